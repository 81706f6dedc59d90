import { columnsOf, fieldLabel, tabularFields, traitsOf } from '@/formats/table/catalogue-columns'
import { column, rare } from '@/formats/table/roster/columns'
import type { Column } from '@/formats/table/listing'
import type { Field } from '@/core/catalogue/fields'
import { BAGGAGE_FIELDS } from '@/games/cry-havoc/rules/entries'
import { cryHavoc } from '@/games/cry-havoc/rules/game'

const USUAL = ['status', 'grade', 'morale', 'attack', 'defence', 'movement', 'armour', 'specialRules']

/** The fields of a figure's own profile, each in a column of its own. */
export const PROFILE_FIELDS: Field[] = tabularFields(cryHavoc, 'profile').filter(
  ({ name, type }) => type !== 'text' && !BAGGAGE_FIELDS.includes(name),
)

export function columns(): Column[] {
  const spelled = new Map(columnsOf(cryHavoc, 'profile').map(({ key, headings }) => [key, headings]))
  const cost = column('cost', 'cry-havoc.sheet.cost', ['Points', 'Pts'])
  return [
    column('profile', 'cry-havoc.kind.profile', ['Type'], { names: ['profile'] }),
    ...PROFILE_FIELDS.map((field) => ({
      ...traitsOf(cryHavoc, field),
      ...(field.name === 'specialRules' && ({ joins: 'list' } as const)),
      key: field.name,
      label: fieldLabel(cryHavoc, field.name),
      // In a band's table, "Cost" is the total that the app works out.
      headings: (spelled.get(field.name) ?? []).filter((heading) => !cost.headings.includes(heading)),
      rare: !USUAL.includes(field.name),
    })),
    column('weapons', 'cry-havoc.field.weapons', ['Arme', 'Weapon'], { names: ['weapon'], joins: 'list' }),
    column('marksmanship', 'cry-havoc.sheet.marksmanship', ['Habilité', 'MDF']),
    column('mount', 'cry-havoc.field.mount', ['Cheval', 'Horse'], { names: ['mount'] }),
    rare(column('companionMount', 'cry-havoc.sheet.companionMount')),
    column('animals', 'cry-havoc.sheet.animals', ['Animal'], { names: ['profile'], joins: 'list' }),
    rare(cost),
  ]
}
