import { mapInSlices, type Watcher } from '@/formats/slices'
import { writeCsv } from '@/formats/table/spreadsheet/csv'
import { tidy } from '@/formats/table/spreadsheet/grid'
import { translatorFor, type Translator } from '@/locales/translator'
import type { Squad } from '@/core/campaign/cast'
import { msg, type Label, type Message } from '@/core/i18n/message'
import { linksIn, withoutLinks } from '@/core/notes/links'
import { plainIfEscaped } from '@/core/notes/plain-text'
import { CHARACTER_PROSE } from '@/core/notes/prose'
import type { Outgoing } from '@/core/secrets/players-view'
import { ofType, type RecordOf } from '@/core/records/records'
import type { Target } from '@/formats/table/games'
import { CHARACTERS, listingOf } from '@/formats/table/listing'
import { planImport } from '@/formats/table/plan'
import { tableOfCells, type Cells } from '@/formats/table/table'
import { personaOf } from '@/core/character/persona'
import { personaCells } from './persona'

type CharacterRecord = RecordOf<'character'>

export interface RosterExport {
  bytes: Uint8Array
  /** What the table does not hold, each with the characters that it concerns. */
  leftOut: Message[]
}

const NAMES_SHOWN = 3

/** A cell holds Markdown, so that styles come back. A text that has none goes as it was typed. */
const asCellText = (text: string): string => plainIfEscaped(withoutLinks(text))

function commonCells({ id, data }: CharacterRecord, squad: Squad | undefined, { t }: Translator): Cells {
  const flag = (value: boolean): string => (value ? t('common.yes') : '')
  return {
    name: tidy(data.name) || t('character.unnamed'),
    role: t(`cast.role.${data.role}`),
    player: data.player,
    squad: squad?.name,
    leader: flag(squad?.leaderId === id),
    tags: data.tags.join(', '),
    favourite: flag(data.favourite),
    archived: flag(data.archived),
    story: asCellText(data.story),
    notes: asCellText(data.notes),
    gmNotes: asCellText(data.gmNotes),
  }
}

function tally(losses: { name: string; labels: Label[] }[]): Message[] {
  const concerned = new Map<string, { what: Label; names: string[] }>()
  for (const { name, labels } of losses) {
    for (const [key, what] of new Map(labels.map((label) => [JSON.stringify(label), label]))) {
      const group = concerned.get(key) ?? { what, names: [] }
      group.names.push(name)
      concerned.set(key, group)
    }
  }
  return [...concerned.values()].map(({ what, names }) =>
    msg('tables.leftOut', {
      what,
      names: names.slice(0, NAMES_SHOWN),
      others: Math.max(0, names.length - NAMES_SHOWN),
    }),
  )
}

/** Writes one campaign's characters for Excel in the target's language, and reads them back to tell what did not fit. */
export async function exportRoster(
  records: readonly Outgoing[],
  target: Target,
  { signal, onProgress }: Watcher = {},
): Promise<RosterExport> {
  const third = (done: number): Watcher => ({
    signal,
    onProgress: (share) => onProgress?.((done + share) / 3),
  })
  const { table, campaign, listings, language } = target
  const characters = ofType(records, 'character')
  const words = translatorFor(language)
  const writer = table.writer(target)
  const squads = new Map(campaign.data.squads.map((squad) => [squad.id, squad]))
  const cells = await mapInSlices(
    characters,
    (record): Cells => ({
      ...commonCells(record, squads.get(record.data.squadId ?? ''), words),
      ...personaCells(personaOf(record.data), words),
      ...writer.cellsOf(record.data.sheet),
    }),
    third(0),
  )
  const columns = listingOf(listings, CHARACTERS).columns.map(({ key, label }): [string, string] => [
    key,
    words.say(label),
  ])
  const written = tableOfCells(CHARACTERS, columns, cells)
  const rows = written.grid.rows as (string | number)[][]

  const grid = { rows: rows.map((row) => row.map((cell) => (typeof cell === 'string' ? tidy(cell) : cell))) }
  const readBack = await planImport([{ ...written, grid }], target, third(1))
  const byNumber = new Map(readBack.characters.map(({ row, record }) => [row.number, record]))
  const losses = await mapInSlices(
    characters,
    ({ data }, index) => {
      const back = byNumber.get(index + 2)
      const labels = back ? table.leftOut(data.sheet, back.data.sheet) : [msg('tables.lost.row')]
      if (CHARACTER_PROSE.some((field) => linksIn(data[field]).length > 0))
        labels.push(msg('tables.lost.links'))
      return {
        name: String(cells[index]?.name),
        labels: data.portraitId ? [msg('character.portrait'), ...labels] : labels,
      }
    },
    third(2),
  )
  return { bytes: writeCsv(rows, language), leftOut: tally(losses) }
}

/** The usual headings, and no row. */
export function blankTable({ listings, language }: Target): Uint8Array {
  const usual = listingOf(listings, CHARACTERS).columns.filter(({ rare }) => !rare)
  return writeCsv([usual.map(({ label }) => translatorFor(language).say(label))], language)
}
