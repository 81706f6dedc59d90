import { copyPathOf, linesOf, passageOf, type ChangeLine, type Versions, type Wording } from './change-lines'
import { applyDifference, differences, type Difference } from '@/core/data/differences'
import type { Game } from '@/core/game/game'
import { sameData } from '@/core/data/hash'
import { isMessage, msg, type Label, type MessageKey } from '@/core/i18n/message'
import { asTyped } from '@/core/notes/links'
import { CHARACTER_PROSE } from '@/core/notes/prose'
import type { Character } from './character'
import { BLANK_PERSONA } from './persona'

/** The least that can be accepted or refused: an item with its ammunition, an advance with its cost. */
export interface Change {
  /** Unique within one comparison. */
  id: string
  lines: ChangeLine[]
  differences: Difference[]
}

/** Gives the name of a campaign or a squad, if it still has one. */
export type Namer = (id: string) => Label | undefined

const FIELD_NAMES = new Map<string, MessageKey>(
  Object.entries({
    game: 'change.game',
    campaignId: 'change.campaign',
    name: 'character.name',
    player: 'character.player',
    portraitId: 'character.portrait',
    story: 'character.story',
    notes: 'character.notes',
    role: 'cast.role',
    squadId: 'cast.squad',
    tags: 'cast.tags',
    favourite: 'cast.favourite',
    archived: 'cast.archived',
    gmNotes: 'character.gmNotes',
    persona: 'persona.title',
  } satisfies Record<Exclude<keyof Character, 'sheet'>, MessageKey>),
)

function characterWording(nameOf: Namer): Wording {
  return {
    name([field = '', inner]) {
      if (field === 'persona' && inner === undefined) return null
      if (field === 'persona' && inner && inner in BLANK_PERSONA) return msg(`persona.${inner}` as MessageKey)
      const key = inner === undefined ? FIELD_NAMES.get(field) : undefined
      return key && msg(key)
    },
    absent: ([field, inner]) => (field === 'persona' && inner === undefined ? BLANK_PERSONA : undefined),
    value([field, inner], value) {
      if (field === 'persona' && (inner === 'attitude' || inner === 'status'))
        return msg(`persona.${inner}.${String(value)}` as MessageKey)
      if (field === 'role') return msg(`cast.role.${value as Character['role']}`)
      if (field !== 'squadId' && field !== 'campaignId') return undefined
      return typeof value === 'string' ? (nameOf(value) ?? msg('change.unknown')) : msg('cast.noSquad')
    },
  }
}

function characterLines(versions: Versions, difference: Difference): ChangeLine[] {
  const [field = ''] = difference.path
  const lines = linesOf(versions, difference)
  const { before, after } = difference as { before: string | null; after: string | null }
  const subject = lines[0]?.subject ?? []
  if (CHARACTER_PROSE.some((it) => it === field))
    return [{ subject, kind: 'edited', passage: passageOf(asTyped(before ?? ''), asTyped(after ?? '')) }]
  // A persona that comes or goes with nothing in it has no line of its own to name.
  if (field === 'persona' && subject.length === 0)
    return [{ subject: [msg('persona.title')], kind: 'edited' }]
  if (field !== 'portraitId') return lines
  return [{ subject, kind: before ? (after ? 'edited' : 'removed') : 'added', portraits: [before, after] }]
}

function isAboutSources({ subject }: ChangeLine): boolean {
  const last = subject.at(-1)
  return last !== undefined && isMessage(last) && last.key === 'change.sources'
}

/** That a figure's source changed with it goes without saying, and nothing is said twice. */
function worthSaying(lines: ChangeLine[]): ChangeLine[] {
  const others = lines.filter((line) => !isAboutSources(line))
  return others.length > 0
    ? others
    : lines.filter((line, index) => lines.findIndex((other) => sameData(line, other)) === index)
}

/** What turns one version of a character into another of the same game, in the user's words. */
export function compareCharacters(
  game: Game,
  before: Character,
  after: Character,
  nameOf: Namer = () => undefined,
): Change[] {
  if (before.game !== game.id || after.game !== game.id) throw new RangeError('Not characters of one game')
  const changes = new Map<string, Change>()
  function add(id: string, difference: Difference, lines: ChangeLine[]): void {
    const change = changes.get(id) ?? { id, lines: [], differences: [] }
    change.lines.push(...lines)
    change.differences.push(difference)
    changes.set(id, change)
  }

  const outer = { game, wording: characterWording(nameOf), before, after }
  for (const difference of differences({ ...before, sheet: null }, { ...after, sheet: null }))
    add(JSON.stringify(difference.path), difference, characterLines(outer, difference))

  const wording = game.changeWording?.(before.sheet, after.sheet) ?? {}
  const inner = { game, wording, before: before.sheet, after: after.sheet }
  for (const difference of differences(before.sheet, after.sheet)) {
    const place = copyPathOf(before.sheet, difference.path) ?? difference.path
    const id = wording.unit?.(difference) ?? JSON.stringify(['sheet', ...place])
    add(id, { ...difference, path: ['sheet', ...difference.path] }, linesOf(inner, difference))
  }
  return [...changes.values()].map((change) => ({ ...change, lines: worthSaying(change.lines) }))
}

/** Any of a comparison's changes, in any order. With all of them, its older version becomes the newer. */
export function applyChanges<Sheet>(
  character: Character<Sheet>,
  changes: readonly Change[],
): Character<Sheet> {
  return changes
    .flatMap((change) => change.differences)
    .reduce<unknown>((value, difference) => applyDifference(value, difference), character) as Character<Sheet>
}

/** What the rules have against taking these changes. The table may overrule it. */
export function unmetByChanges(game: Game, character: Character, changes: readonly Change[]): Label[] {
  return game.unmetByChanges?.(character.sheet, applyChanges(character, changes).sheet) ?? []
}
