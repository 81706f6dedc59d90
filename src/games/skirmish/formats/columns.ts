import { fieldsOfKind, traitsOf } from '@/formats/table/catalogue-columns'
import { column, rare } from '@/formats/table/roster/columns'
import type { Column } from '@/formats/table/listing'
import type { Field } from '@/core/catalogue/fields'
import type { MessageKey } from '@/core/i18n/message'
import { entryKinds, type EntryKind } from '@/games/skirmish/rules/entries'
import { skirmish } from '@/games/skirmish/rules/game'
import { SCORES, type Mount } from '@/games/skirmish/rules/vocabulary'

/** The column that lists the weapons of each mount. */
export const LISTS = { hand: 'weapons', turret: 'turretWeapons', hull: 'hullWeapons' } satisfies Record<
  Mount,
  string
>

/** Exported even when they are the profile's, and offered in a blank table. */
export const USUAL: readonly string[] = [...SCORES, 'rank', 'armorClass']

/** The figures that have a column. A weapon's are those of the row's first weapon. */
export function figuresOf(kind: EntryKind): Field[] {
  return fieldsOfKind(skirmish, kind).filter(({ type }) => type !== 'text' && type !== 'references')
}

/** A profile and a weapon each have a cost. */
export const keyOf = (kind: EntryKind, { name }: Field): string =>
  kind === 'weapon' && name === 'cost' ? 'weaponCost' : name

export function columns(): Column[] {
  const named = (
    key: string,
    others: readonly string[] = entryKinds.notations[key]?.headings ?? [],
  ): Column => {
    const field = (['soldier', 'vehicle', 'weapon'] as const)
      .flatMap(figuresOf)
      .filter(({ name }) => name === key)
    // A soldier and a vehicle have different sizes.
    const traits = field[0] && key !== 'size' ? traitsOf(skirmish, field[0]) : {}
    return column(key, `skirmish.field.${key}` as MessageKey, [...others], traits)
  }
  const weapons = { names: ['weapon'], joins: 'list' } as const
  const profile = new Set([...figuresOf('soldier'), ...figuresOf('vehicle')].map(({ name }) => name))
  return [
    column('profile', 'skirmish.sheet.profile', ['Modèle', 'Model'], {
      names: ['soldier', 'vehicle'],
      vague: ['Type'],
    }),
    rare(column('kind', 'skirmish.import.kind')),
    ...USUAL.map((key) =>
      named(key, key === 'armorClass' ? ['CA', 'AC', 'Armure', 'Armour', 'Armor', 'Armor class'] : undefined),
    ),
    column(LISTS.hand, 'skirmish.import.weapons', ['Arme', 'Weapon', 'Armement'], weapons),
    rare({ ...named(LISTS.turret), ...weapons }),
    rare({ ...named(LISTS.hull), ...weapons }),
    ...[...profile].filter((key) => !USUAL.includes(key)).map((key) => rare(named(key))),
    ...figuresOf('weapon').map((field) => {
      const key = keyOf('weapon', field)
      const own =
        key === 'weaponCost'
          ? column(key, 'skirmish.import.weaponCost')
          : named(key, key === 'magazines' ? ['Chargeurs', 'Magazines'] : undefined)
      return { ...rare(own), detail: true }
    }),
  ]
}
