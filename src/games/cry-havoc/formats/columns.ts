import { columnsOf, fieldLabel, tabularFields } from '@/formats/table/catalogue-columns'
import { column, rare } from '@/formats/table/roster/columns'
import type { RosterColumn } from '@/formats/table/roster/game-table'
import type { Field } from '@/core/catalogue/fields'
import { BAGGAGE_FIELDS } from '@/games/cry-havoc/rules/entries'
import { cryHavoc } from '@/games/cry-havoc/rules/game'

const USUAL = ['status', 'grade', 'morale', 'attack', 'defence', 'movement', 'armour', 'specialRules']

/** The fields of a figure's own profile, each in a column of its own. */
export const PROFILE_FIELDS: Field[] = tabularFields(cryHavoc, 'profile').filter(
  ({ name, type }) => type !== 'text' && !BAGGAGE_FIELDS.includes(name),
)

export function columns(): RosterColumn[] {
  const spelled = new Map(columnsOf(cryHavoc, 'profile').map(({ key, headings }) => [key, headings]))
  const cost = column('cost', 'cry-havoc.sheet.cost', ['Points', 'Pts'])
  return [
    column('profile', 'cry-havoc.kind.profile', ['Type']),
    ...PROFILE_FIELDS.map(({ name }) => ({
      key: name,
      label: fieldLabel(cryHavoc, name),
      // In a band's table, "Cost" is the total that the app works out.
      headings: (spelled.get(name) ?? []).filter((heading) => !cost.headings.includes(heading)),
      rare: !USUAL.includes(name),
    })),
    column('weapons', 'cry-havoc.field.weapons', ['Arme', 'Weapon']),
    column('marksmanship', 'cry-havoc.sheet.marksmanship', ['Habilité', 'MDF']),
    column('mount', 'cry-havoc.field.mount', ['Cheval', 'Horse']),
    rare(column('companionMount', 'cry-havoc.sheet.companionMount')),
    column('animals', 'cry-havoc.sheet.animals', ['Animal']),
    rare(cost),
  ]
}
