import { loadedGame } from '@/core/game/registry'
import { msg, Refusal, type Message } from '@/core/i18n/message'
import type { AnyRecord, RecordOf } from '@/core/records/records'
import { characterChecker } from '@/formats/matricule/check-many'
import { checkRecord } from '@/formats/matricule/record-check'
import { reasonOf } from '@/formats/problems'
import { mapInSlices, type Watcher } from '@/formats/slices'
import { readEntries, type PlannedEntry } from './catalogue-import'
import { namesIn, type Target } from './games'
import { CHARACTERS, listingOf } from './listing'
import { readCharacters, type PlannedCharacter } from './roster/import'
import { Findings, rowsOf, type Row, type Unknown } from './rows'
import type { Table } from './table'

/** What some tables would add to a campaign. Nothing is stored, and no character is replaced. */
export interface ImportPlan {
  /** All of them, in the file's order: those left out and those with problems too. */
  rows: Row[]
  /** Of the rows that can be taken. */
  characters: PlannedCharacter[]
  entries: PlannedEntry[]
  /** The target's own record, unless the tables add squads or leaders to it. */
  campaign: RecordOf<'campaign'>
  /** What stops the whole import. A row's own problems stop that row alone. */
  blockers: Message[]
  /** Both. */
  problems: Message[]
  warnings: Message[]
  unknowns: Unknown[]
  overstated: ReadonlySet<Table>
}

function whyNotTaken({ grid, headingRows, kind }: Table, { listings }: Target): Message {
  const { sheet, hidden } = grid
  if (sheet && hidden) return msg('tables.sheetHidden', { sheet })
  if (sheet) return msg('tables.sheetSkipped', { sheet })
  return msg('tables.tableSkipped', { row: (headingRows[0] ?? 0) + 1, kind: listingOf(listings, kind).label })
}

/** `packId` is the pack that the entries will go to, which the characters may then copy from. */
export async function planImport(
  tables: readonly Table[],
  target: Target,
  watcher?: Watcher,
  packId = 'own',
): Promise<ImportPlan> {
  const findings = new Findings()
  for (const skipped of tables.filter(({ included }) => !included).map((it) => whyNotTaken(it, target)))
    findings.warn([skipped, findings.warnings.length], () => skipped)
  const rows = tables.flatMap((table) =>
    table.included ? rowsOf(table, listingOf(target.listings, table.kind), findings) : [],
  )
  const taken = rows.filter(({ line }) => !line.leftOut)
  if (taken.length + findings.problems.length === 0) findings.problems.push(msg('tables.noRows'))

  const entries = readEntries(
    taken.filter(({ table }) => table.kind !== CHARACTERS),
    target,
  )
  const catalogue = new Map(target.catalogue)
  for (const { entry, fields } of entries)
    if (fields.length > 0) catalogue.set(entry.id, { ...catalogue.get(entry.id), packId, entry })
  const setting =
    entries.length > 0
      ? { ...target, catalogue, names: namesIn(target.game, catalogue, target.newId) }
      : target
  const { characters, campaign } = await readCharacters(
    taken.filter(({ table }) => table.kind === CHARACTERS),
    setting,
    watcher,
  )

  return {
    ...{ rows, characters, entries, campaign },
    blockers: findings.problems,
    problems: [...findings.problems, ...taken.flatMap(({ problems }) => problems)],
    warnings: findings.warnings,
    unknowns: [...findings.unknowns.values()],
    overstated: findings.overstated,
  }
}

/** The campaign, then the characters, validated as any file's records are. */
export async function checkedRecords(
  { campaign, characters }: ImportPlan,
  watcher?: Watcher,
): Promise<AnyRecord[]> {
  checkRecord(campaign)
  const check = characterChecker(loadedGame(campaign.data.game))
  function checked({ row, record }: PlannedCharacter): AnyRecord {
    try {
      check(record)
      return record
    } catch (error) {
      throw new Refusal(row.at('', reasonOf(error)))
    }
  }
  return [campaign, ...(await mapInSlices(characters, checked, watcher))]
}
