import { MAX_SQUADS, MAX_TAGS, tagsIn, type Squad } from '@/core/campaign/cast'
import type { Character } from '@/core/character/character'
import { sameData } from '@/core/data/hash'
import { remembered } from '@/core/data/remembered'
import type { NewId } from '@/core/data/zod'
import { msg, Refusal } from '@/core/i18n/message'
import { fold, MAX_NAME_LENGTH, MAX_PROSE_LENGTH } from '@/core/i18n/text'
import { newCharacter, type RecordOf } from '@/core/records/records'
import { PostedLines } from '@/formats/post/posted'
import { mapInSlices, type Watcher } from '@/formats/slices'
import type { Target } from '@/formats/table/games'
import type { Row } from '@/formats/table/rows'
import { flagCell, shown, textCell } from '@/formats/table/spreadsheet/cells'
import type { Cell } from '@/formats/table/spreadsheet/grid'
import { folded, isBlank } from '@/formats/table/spreadsheet/words'
import { roleCell } from './columns'
import { personaIn } from './persona'

export interface PlannedCharacter {
  row: Row
  record: RecordOf<'character'>
}

const nameCell = (cell: Cell): string => textCell(cell, MAX_NAME_LENGTH).replace(/ *\n */g, ' ')
const proseCell = (cell: Cell): string =>
  cell instanceof Date ? shown(cell) : textCell(cell, MAX_PROSE_LENGTH)

const tagsCell = remembered((cell: Cell): string[] => {
  const tags = tagsIn(textCell(cell)).map(nameCell)
  if (tags.length > MAX_TAGS) throw new Refusal(msg('problem.list.max', { limit: MAX_TAGS }))
  return tags
})

/** The campaign's squads, with those that the rows add. */
class Squads {
  readonly all: Squad[]
  private readonly byName: Map<string, Squad>

  constructor(
    known: readonly Squad[],
    private readonly newId: NewId,
  ) {
    this.all = known.map((squad) => ({ ...squad }))
    this.byName = new Map(this.all.toReversed().map((squad) => [fold(squad.name), squad]))
  }

  /** Gives the id of the row's squad, which the character may lead. A row with a problem makes none. */
  join(row: Row, characterId: string): string | null {
    const name = row.read('squad', nameCell) ?? row.line.section?.slice(0, MAX_NAME_LENGTH)
    const leads = row.read('leader', flagCell)
    let squad = name ? this.byName.get(folded(name)) : undefined
    if (name && !squad && this.all.length >= MAX_SQUADS)
      row.refuse('squad', msg('tables.tooManySquads', { limit: MAX_SQUADS }))
    if (row.problems.length > 0) return null
    if (name && !squad) {
      this.all.push((squad = { id: this.newId(), name, leaderId: null }))
      this.byName.set(fold(name), squad)
    }
    if (leads) {
      if (!squad) row.warn('leader', msg('tables.leaderAlone'))
      else if (squad.leaderId) row.warn('leader', msg('tables.leaderTaken', { squad: squad.name }))
      else squad.leaderId = characterId
    }
    return squad?.id ?? null
  }
}

function identityIn(row: Row): Partial<Character> {
  if (row.isEmpty('name') && row.isEmpty('firstName')) row.refuse('name', msg('problem.missing'))
  const name = ['firstName', 'name'].flatMap((key) => row.read(key, nameCell) ?? []).join(' ')
  if (name.length > MAX_NAME_LENGTH) row.refuse('name', msg('problem.text.max', { limit: MAX_NAME_LENGTH }))
  if (/\ufffd|Ã[\u00a0-\u00bf‰ˆ]/.test(name)) row.warn('name', msg('tables.garbled', { found: shown(name) }))
  const player = row.read('player', nameCell) ?? ''
  return {
    name,
    player,
    role: row.read('role', roleCell) ?? (player ? 'player' : 'npc'),
    tags: row.read('tags', tagsCell) ?? [],
    favourite: row.read('favourite', flagCell) ?? false,
    archived: row.read('archived', flagCell) ?? false,
    story: row.read('story', proseCell) ?? '',
    notes: row.read('notes', proseCell) ?? '',
    gmNotes: row.read('gmNotes', proseCell) ?? '',
  }
}

/** A posted stat block's figures all come back, or the row says which did not. */
function asPosted(row: Row, read: unknown, target: Target): unknown {
  const lines = row.read('posted', (cell) => new PostedLines(textCell(cell, MAX_PROSE_LENGTH)))
  if (!lines || row.problems.length > 0) return read
  const sheet = target.table.posts.fitted(read, lines, target)
  const missing = lines.missingFrom(target.game.statBlock(sheet, target.rules))
  if (missing.length > 0) row.warn('', msg('tables.notAsPosted', { found: missing.map(shown) }))
  return sheet
}

/** The characters of the sound rows, and the campaign with their squads. */
export async function readCharacters(
  rows: readonly Row[],
  target: Target,
  watcher?: Watcher,
): Promise<{ characters: PlannedCharacter[]; campaign: RecordOf<'campaign'> }> {
  const { table, campaign, newId } = target
  const readSheet = table.reader(target)
  const squads = new Squads(campaign.data.squads, newId)
  const blank = newCharacter(campaign.data.game, campaign.id, null)
  function isAlone({ line: { cells }, table: { keys } }: Row): boolean {
    const isGiven = (cell: Cell, at: number): boolean => !!keys[at] && !isBlank(cell)
    const first = cells.findIndex(isGiven)
    return first >= 0 && first === cells.findLastIndex(isGiven)
  }
  const hasDetails = !rows.every(isAlone)
  const seen = new Set<string>()

  function read(row: Row): PlannedCharacter {
    const id = newId()
    const data = {
      ...blank,
      ...identityIn(row),
      ...personaIn(row),
      sheet: asPosted(row, readSheet(row), target),
      squadId: squads.join(row, id),
    }
    const name = shown(data.name)
    if (hasDetails && name && isAlone(row)) row.warn('name', msg('tables.nameAlone', { name }))
    if (seen.size === seen.add(fold(data.name)).size) row.warn('name', msg('tables.nameTwice'))
    return { row, record: { id, type: 'character', data } }
  }

  const characters = (await mapInSlices(rows, read, watcher)).filter(({ row }) => row.problems.length === 0)
  const isSame = sameData(squads.all, campaign.data.squads)
  return {
    characters,
    campaign: isSame ? campaign : { ...campaign, data: { ...campaign.data, squads: squads.all } },
  }
}
