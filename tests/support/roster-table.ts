import { loadGameTable } from '@/formats/table/games'
import { rosterColumns, rostersIn } from '@/formats/table/roster/columns'
import { planRosterImport } from '@/formats/table/roster/import'
import { readGrids } from '@/formats/table/spreadsheet/read'
import { catalogue, sequentialIds } from './halo'
import { campaignRecord, encode, game } from './records'

export const table = await loadGameTable('halo')

export const targetOf = (changes = {}) => ({
  table,
  campaign: campaignRecord(),
  catalogue,
  newId: sequentialIds(),
  language: 'en',
  ...changes,
})

export async function planOf(file, target = targetOf(), dialect = {}) {
  const columns = rosterColumns(table)
  const grids = await readGrids(typeof file === 'string' ? encode(file) : file, columns, dialect)
  return planRosterImport(rostersIn(grids, game, columns), target)
}
