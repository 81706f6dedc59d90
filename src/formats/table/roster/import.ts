import { checkRecord } from '@/formats/matricule/record-check'
import { reasonOf } from '@/formats/problems'
import { mapInSlices, type Watcher } from '@/formats/slices'
import { choiceParser, flagCell, shown, textCell } from '@/formats/table/spreadsheet/cells'
import { problemAt, type Cell, type Grid } from '@/formats/table/spreadsheet/grid'
import { rowsUnder, type Findings, type Row } from '@/formats/table/spreadsheet/table'
import { MAX_SQUADS, MAX_TAGS, ROLES, tagsIn, type Role, type Squad } from '@/core/campaign/cast'
import { sameData } from '@/core/data/hash'
import { msg, Refusal, type Message } from '@/core/i18n/message'
import type { Catalogue } from '@/core/catalogue/pack'
import { newCharacter, type AnyRecord, type RecordOf } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import { fold, MAX_NAME_LENGTH, MAX_PROSE_LENGTH, type Language } from '@/core/i18n/text'
import type { NewId } from '@/core/data/zod'
import { spelledOut, type MappedGrid } from './columns'
import type { GameTable, RosterRow } from './game-table'

export interface RosterTarget {
  table: GameTable
  campaign: RecordOf<'campaign'>
  catalogue: Catalogue
  newId: NewId
  language: Language
}

export interface PlannedRow {
  sheet?: string
  number: number
  record: RecordOf<'character'>
  /** False if one of its cells was refused: its figures then mean nothing. */
  sound: boolean
}

export interface RosterImport extends Findings {
  rows: PlannedRow[]
  /** The target's own record, unless the table adds squads or leaders to it. */
  campaign: RecordOf<'campaign'>
}

const OTHER_SPELLINGS: Record<Role, string[]> = {
  player: ['PJ', 'PC', 'Joueuse', 'Personnage joueur', 'Player character'],
  npc: ['Personnage non joueur', 'Non-player character'],
  template: [],
}

const roleCell = choiceParser(
  ROLES.map((value) => {
    const label = msg(`cast.role.${value}`)
    return { value, label, spellings: [...spelledOut(label), ...OTHER_SPELLINGS[value]] }
  }),
) as (cell: Cell) => Role

const nameCell = (cell: Cell): string => textCell(cell, MAX_NAME_LENGTH).replace(/ *\n */g, ' ')
const proseCell = (cell: Cell): string => textCell(cell, MAX_PROSE_LENGTH)

function tagsCell(cell: Cell): string[] {
  const tags = tagsIn(textCell(cell)).map(nameCell)
  if (tags.length > MAX_TAGS) throw new Refusal(msg('problem.list.max', { limit: MAX_TAGS }))
  return tags
}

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

  private named(name: string): Squad {
    const known = this.byName.get(fold(name))
    if (known) return known
    if (this.all.length >= MAX_SQUADS) throw new Refusal(msg('tables.tooManySquads', { limit: MAX_SQUADS }))
    const squad = { id: this.newId(), name, leaderId: null }
    this.all.push(squad)
    this.byName.set(fold(name), squad)
    return squad
  }

  /** Gives the id of the row's squad, which the character may lead. */
  join(row: RosterRow, characterId: string): string | null {
    const squad = row.read('squad', (cell) => this.named(nameCell(cell)))
    if (row.read('leader', flagCell)) {
      if (!squad) row.warn('leader', msg('tables.leaderAlone'))
      else if (squad.leaderId) row.warn('leader', msg('tables.leaderTaken', { squad: squad.name }))
      else squad.leaderId = characterId
    }
    return squad?.id ?? null
  }
}

function identityIn(row: RosterRow): Partial<Character> {
  if (row.isEmpty('name')) row.refuse('name', msg('problem.missing'))
  const name = row.read('name', nameCell) ?? ''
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

/** Says which worksheets with something on them are not being read. */
export function skippedSheets(grids: readonly Grid[], read: readonly MappedGrid[]): Message[] {
  return grids
    .filter((grid) => grid.rows.length > 0 && !read.some((it) => it.grid === grid))
    .map(({ sheet = '' }) => msg('tables.sheetSkipped', { sheet }))
}

/** Works out the characters that a table gives. Nothing is stored, and nothing there is replaced. */
export async function planRosterImport(
  tables: readonly MappedGrid[],
  { table, campaign, catalogue, newId, language }: RosterTarget,
  watcher?: Watcher,
): Promise<RosterImport> {
  const findings: Findings = { problems: [], warnings: [] }
  const assumptions = new Map<string, { finding: Message; others: number }>()
  const readSheet = table.reader({ catalogue, rules: campaign.data.ruleset, newId, language })
  const squads = new Squads(campaign.data.squads, newId)
  const blank = newCharacter(campaign.data.game, campaign.id, null)

  const rosterRow = (row: Row): RosterRow => ({
    ...row,
    refuse: (key, cause) => void findings.problems.push(row.at(key, cause)),
    warn(key, cause) {
      const id = JSON.stringify([key, cause])
      const earlier = assumptions.get(id)
      if (earlier) earlier.others++
      else assumptions.set(id, { finding: row.at(key, cause), others: 0 })
    },
  })

  const unread = tables.flatMap(({ grid, header }) => {
    if (header.keys.includes('name'))
      return rowsUnder(grid, header, findings).map((row) => ({ sheet: grid.sheet, row }))
    findings.problems.push(
      problemAt({ sheet: grid.sheet, row: Math.max(1, header.index + 1) }, msg('tables.mapName')),
    )
    return []
  })
  if (unread.length + findings.problems.length === 0) findings.problems.push(msg('tables.noRows'))

  const hasDetails = unread.some(({ row }) => row.given > 1)

  const rows = await mapInSlices(
    unread,
    ({ sheet, row: cells }): PlannedRow => {
      const row = rosterRow(cells)
      const problemsBefore = findings.problems.length
      const id = newId()
      const data = { ...blank, ...identityIn(row), sheet: readSheet(row), squadId: squads.join(row, id) }
      // People head a group of rows with its name, which looks like a character with no figure.
      if (hasDetails && row.given === 1 && data.name)
        row.warn('name', msg('tables.nameAlone', { name: shown(data.name) }))
      const sound = findings.problems.length === problemsBefore
      return { sheet, number: row.number, record: { id, type: 'character', data }, sound }
    },
    watcher,
  )
  const assumed = [...assumptions.values()].map(({ finding, others }) =>
    others > 0 ? msg('tables.repeated', { finding, others }) : finding,
  )
  return {
    rows,
    problems: findings.problems,
    warnings: [...findings.warnings, ...assumed],
    campaign: sameData(squads.all, campaign.data.squads)
      ? campaign
      : { ...campaign, data: { ...campaign.data, squads: squads.all } },
  }
}

/** The campaign, then the characters, validated as any file's records are. */
export async function checkedRecords(
  { campaign, rows }: RosterImport,
  watcher?: Watcher,
): Promise<AnyRecord[]> {
  checkRecord(campaign)
  const characters = await mapInSlices(
    rows,
    ({ sheet, number, record }) => {
      try {
        checkRecord(record)
        return record
      } catch (error) {
        throw new Refusal(problemAt({ sheet, row: number }, reasonOf(error)))
      }
    },
    watcher,
  )
  return [campaign, ...characters]
}
