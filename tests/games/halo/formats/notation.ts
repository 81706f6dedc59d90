import { catalogueOf } from '@/core/catalogue/pack'
import { loadTarget } from '@/formats/table/games'
import { writeCsv } from '@/formats/table/spreadsheet/csv'
import { entrySchema } from '@/games/halo/rules/entries'
import { translatorFor } from '@/locales/translator'
import { sequentialIds } from '@tests/support/halo'
import { planOf, targetOf } from '@tests/support/roster-table'

export const starter = await targetOf()
export const { game } = starter
const { say } = translatorFor('en')
export const blank = (kind, id, name, fields = {}) =>
  entrySchema.parse({ ...game.entryKinds.blank(kind, id, name), ...fields })
export const targetWith = (entries) =>
  loadTarget(
    starter.campaign,
    () => catalogueOf([['p', { game: 'halo', name: 'p', entries, tables: {} }]]),
    sequentialIds(),
    'en',
  )

export async function read(file, target = targetOf()) {
  const plan = await planOf(Array.isArray(file) ? writeCsv(file, 'en') : file, target)
  return {
    ...plan,
    entries: plan.entries.map(({ entry }) => entry),
    problems: plan.problems.map(say),
    warnings: plan.warnings.map(say),
  }
}
export const talent = (heading, cell) =>
  read([
    ['Talent', 'Cost', heading],
    ['Mine', 100, cell],
  ])
