import { listedOfKind } from '@/core/catalogue/pack'
import { PERSONA_LINES } from '@/core/character/persona'
import { linesIn, type Suggestions } from '@/core/character/persona-dealer'
import { recordOf } from '@/core/data/objects'
import type { Language } from '@/core/i18n/text'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import { isVehicle } from '@/games/halo/rules/machines'
import type { Sheet } from '@/games/halo/rules/sheet'

/** Of a line written for its species or its faction, against one for anyone. */
const FITTED_WEIGHT = 3

const admits = (ids: readonly string[], id = ''): boolean => ids.length === 0 || ids.includes(id)

/** What the campaign's tables offer for someone of this species and faction. A vehicle needs a table that names it. */
export function suggestionsFor(sheet: Sheet, catalogue: HaloCatalogue, language: Language): Suggestions {
  const { species, faction } = sheet.build
  const fitting = listedOfKind(catalogue, 'personaTable')
    .map(({ entry }) => entry)
    .filter((it) => admits(it.species, species?.entry.id) && admits(it.factions, faction?.entry.id))
    .filter((it) => it.species.length > 0 || !isVehicle(sheet))
  return recordOf(PERSONA_LINES, (line) => {
    const tables = fitting.filter(({ gives }) => gives === line)
    const exclusive = tables.filter((it) => it.exclusive)
    return (exclusive.length > 0 ? exclusive : tables).flatMap((table) => {
      const weight = table.species.length + table.factions.length > 0 ? FITTED_WEIGHT : 1
      return linesIn(table.lines, language).map((text) => ({ text, weight }))
    })
  })
}
