import { NOTHING, replaced, type ChangeLine } from '@/core/character/change-lines'
import type { Change } from '@/core/character/changes'
import type { Difference } from '@/core/data/differences'
import type { Entry } from '@/core/catalogue/entry'
import type { Field } from '@/core/catalogue/fields'
import type { Game } from '@/core/game/game'
import { sameData } from '@/core/data/hash'
import { differingFields } from '@/core/catalogue/layers'
import { msg, type Label, type MessageKey, type Param } from '@/core/i18n/message'
import type { Pack } from '@/core/catalogue/pack'
import type { TableFigure } from '@/core/explain/ruleset'
import { CONDITIONS, ROWS, type Card, type Deck, type Row } from '@/core/echo/deck'
import { nameAction } from '@/echo/rules/wording'
import { fieldLabel, fieldsOfKind, kindLabel } from './table/catalogue-columns'

/** A field of an entry, in words. */
export type FieldWriter = (entry: Entry, field: Field) => string | number

const PARTS = ['entries', 'tables', 'decks'] as const

/** A pack's entries, figures and decks, each by its id. */
function partsOf({ entries, tables, decks = [] }: Pack): {
  entries: Map<string, Entry>
  tables: Map<string, TableFigure>
  decks: Map<string, Deck>
} {
  return {
    entries: new Map(entries.map((it) => [it.id, it])),
    tables: new Map(Object.entries(tables)),
    decks: new Map(decks.map((it) => [it.id, it])),
  }
}

function changedLine(subject: Label[], before: Param, after: Param): ChangeLine {
  // Texts may differ only in the other language.
  if (sameData(before, after)) return { subject, kind: 'edited' }
  return replaced(subject, before === '' ? NOTHING : before, after === '' ? NOTHING : after)
}

function entryLines(
  game: Game,
  write: FieldWriter,
  subject: Label[],
  ours: Entry,
  theirs: Entry,
): ChangeLine[] {
  if (ours.kind !== theirs.kind)
    return [changedLine(subject, kindLabel(game, ours.kind), kindLabel(game, theirs.kind))]
  const differing = differingFields(ours, theirs)
  return fieldsOfKind(game, ours.kind)
    .filter(({ name }) => differing.includes(name))
    .map((field) =>
      changedLine([...subject, fieldLabel(game, field.name)], write(ours, field), write(theirs, field)),
    )
}

function rowWords(row: Row): Param {
  const actions = row.map((it) =>
    typeof it === 'string'
      ? nameAction(it)
      : msg('library.review.either', {
          one: it.either[0].map(nameAction),
          other: it.either[1].map(nameAction),
        }),
  )
  return actions.length > 0 ? actions : ''
}

const conditionWords = (wanted: boolean | null): Label =>
  msg(`echo.condition.${wanted === null ? 'ignored' : wanted ? 'holds' : 'fails'}`)

function cardLines(subject: Label[], ours?: Card, theirs?: Card): ChangeLine[] {
  if (!ours || !theirs) return [{ subject, kind: ours ? 'removed' : 'added' }]
  return [
    ...CONDITIONS.filter((it) => ours.conditions[it] !== theirs.conditions[it]).map((it) =>
      changedLine(
        [...subject, msg(`echo.condition.${it}`)],
        conditionWords(ours.conditions[it]),
        conditionWords(theirs.conditions[it]),
      ),
    ),
    ...ROWS.filter((it) => !sameData(ours[it], theirs[it])).map((it) =>
      changedLine([...subject, msg(`echo.row.${it}`)], rowWords(ours[it]), rowWords(theirs[it])),
    ),
  ]
}

function deckLines(subject: Label[], ours: Deck, theirs: Deck): ChangeLine[] {
  const words = (['name', 'credit'] as const)
    .filter((it) => !sameData(ours[it], theirs[it]))
    .map((it) => changedLine([...subject, msg(`echo.decks.${it}`)], ours[it], theirs[it]))
  const cards = Array.from({ length: Math.max(ours.cards.length, theirs.cards.length) }, (_, index) =>
    cardLines([...subject, msg('echo.card', { number: index + 1 })], ours.cards[index], theirs.cards[index]),
  )
  return [...words, ...cards.flat()]
}

interface PartWording<Item> {
  subject(item: Item, id: string): Label[]
  /** Said of one that only one side has. */
  value?(item: Item): Param
  lines(subject: Label[], ours: Item, theirs: Item): ChangeLine[]
}

function changesIn<Item>(
  part: (typeof PARTS)[number],
  ours: Map<string, Item>,
  theirs: Map<string, Item>,
  wording: PartWording<Item>,
): Change[] {
  return [...new Map([...theirs, ...ours])].flatMap(([id, item]): Change[] => {
    const [before, after] = [ours.get(id), theirs.get(id)]
    if (sameData(before, after)) return []
    const subject = wording.subject(item, id)
    const lines: ChangeLine[] =
      before && after
        ? wording.lines(subject, before, after)
        : [
            {
              subject,
              kind: before ? 'removed' : 'added',
              [before ? 'before' : 'after']: wording.value?.(item),
            },
          ]
    if (lines.length === 0) lines.push({ subject: [...subject, msg('change.sources')], kind: 'edited' })
    return [{ id: `${part}/${id}`, lines, differences: [{ path: [part, id], before, after }] }]
  })
}

/** What another version of a pack would change: its name, and each entry, table figure and deck whole. */
export function comparePacks(game: Game, here: Pack, sent: Pack, write: FieldWriter): Change[] {
  const [ours, theirs] = [partsOf(here), partsOf(sent)]
  const tableName = (key: string): Label => msg(`${game.id}.table.${key}` as MessageKey)
  const renaming: Change = {
    id: 'name',
    lines: [changedLine([msg('library.pack.name')], here.name, sent.name)],
    differences: [{ path: ['name'], before: here.name, after: sent.name }],
  }
  return [
    ...(sameData(here.name, sent.name) ? [] : [renaming]),
    ...changesIn('tables', ours.tables, theirs.tables, {
      subject: (_, key) => [...new Set([key.replace(/\..*/, ''), key])].map(tableName),
      value: ({ value }) => value,
      lines: (subject, { value: before }, { value: after }) =>
        before === after ? [] : [changedLine(subject, before, after)],
    }),
    ...changesIn('decks', ours.decks, theirs.decks, {
      subject: ({ name }) => [msg('library.review.decks'), name],
      lines: deckLines,
    }),
    ...changesIn('entries', ours.entries, theirs.entries, {
      subject: ({ kind, name }) => [kindLabel(game, kind), name],
      lines: (subject, before, after) => entryLines(game, write, subject, before, after),
    }),
  ]
}

/** Whether taking it loses nothing of the pack that is here. */
export const isAddition = ({ differences }: Change): boolean =>
  differences.every(({ before }) => before === undefined)

/** The pack with these differences from `comparePacks`. `applyChanges` would copy a long list for each one. */
export function withDifferences(pack: Pack, differences: readonly Difference[]): Pack {
  const parts = partsOf(pack)
  let { name } = pack
  for (const { path, after } of differences) {
    const [key, id = ''] = path
    const part = PARTS.find((it) => it === key)
    if (!part) name = after as Pack['name']
    else if (after === undefined) parts[part].delete(id)
    else (parts[part] as Map<string, unknown>).set(id, after)
  }
  const { decks, ...rest } = pack
  return {
    ...rest,
    name,
    entries: [...parts.entries.values()],
    tables: Object.fromEntries(parts.tables),
    ...((parts.decks.size > 0 || decks?.length === 0) && { decks: [...parts.decks.values()] }),
  }
}
