// Which abilities a character has now, and what is known of its circumstances.
import { sourceOf } from '@/core/catalogue/entry'
import type { Source } from '@/core/explain/source'
import type { Text } from '@/core/i18n/text'
import { bearersOf, type Bearer } from '@/games/halo/rules/bearers'
import { attachmentsOf, inUse } from '@/games/halo/rules/items'
import { perOutfit } from '@/games/halo/rules/outfit'
import type { Item, Sheet } from '@/games/halo/rules/sheet'
import type { Ability, AbilityOf } from './ability'
import { holds, type Facts } from './when'

type Kind = Ability['kind']

export interface Held<Own = Ability> {
  ability: Own
  /** An action's is stored with its uses, so it counts only actions: adding a bonus moves no counter. */
  key: string
  /** Its entry's. */
  name: Text
  source: Source
}

export type HeldOf<Of extends Kind> = Held<AbilityOf<Of>>

export function abilitiesIn(bearer: Bearer): Held[] {
  let actions = 0
  return bearer.abilities.map((ability, index) => ({
    ability,
    key: `${bearer.id}/${ability.kind === 'action' ? actions++ : `${ability.kind}/${index}`}`,
    name: bearer.name,
    source: sourceOf(bearer, 'abilities'),
  }))
}

export const ofKind = <Of extends Kind>(all: readonly Held[], kind: Of): HeldOf<Of>[] =>
  all.filter(({ ability }) => ability.kind === kind) as HeldOf<Of>[]

/** On a weapon or its attachment, these are for that weapon alone. */
function isAboutAttacks({ ability }: Held): boolean {
  if ('target' in ability) return ability.target === 'attack' || ability.target === 'damage'
  return ability.kind === 'inflict' || ability.kind === 'rule'
}

const onWeapon = (sheet: Sheet, weapon: Item<'weapon'>): Held[] =>
  [weapon, ...attachmentsOf(sheet, weapon)].flatMap(({ entry }) => abilitiesIn(entry))

export const weaponAbilities = (sheet: Sheet, weapon: Item<'weapon'> | null): Held[] =>
  weapon ? onWeapon(sheet, weapon).filter(isAboutAttacks) : []

/** The character's own. Two of one item give their abilities once. */
export const abilitiesOf = perOutfit((sheet: Sheet): Held[] => {
  const all = [
    ...bearersOf(sheet).flatMap((bearer) => (bearer.kind === 'weapon' ? [] : abilitiesIn(bearer))),
    ...inUse(sheet, 'weapon').flatMap((weapon) =>
      onWeapon(sheet, weapon).filter((it) => !isAboutAttacks(it)),
    ),
  ]
  return all.length < 2 ? all : [...new Map(all.map((it) => [it.key, it])).values()]
})

/** Those of a kind whose circumstances are known to hold. */
export const holding = <Of extends Kind>(all: readonly Held[], kind: Of, facts: Facts): HeldOf<Of>[] =>
  ofKind(all, kind).filter(({ ability }) => holds((ability as Ability).when, facts))

export const isWounded = ({ state }: Sheet): boolean => state.hitPointsLost > 0

/** With those of each of its weapons. */
export const everyAbility = (sheet: Sheet): Held[] => [
  ...abilitiesOf(sheet),
  ...inUse(sheet, 'weapon').flatMap((weapon) => weaponAbilities(sheet, weapon)),
]

/** Whether a first wound changes what the character can do. */
export const mindsWounds = perOutfit((sheet: Sheet): boolean =>
  everyAbility(sheet).some(({ ability }) => ability.when?.wounded),
)

/** What a weapon says of an attack with it. Null is bare hands. */
export function weaponFacts(weapon: Item<'weapon'> | null): Facts {
  const { category = 'melee', damageTypes = ['blunt'] as const } = weapon?.entry ?? {}
  return { categories: [category], damageTypes, ...(category === 'melee' && { inMelee: true }) }
}

/** Outside an attack, a weapon or a type of damage is that of what is in hand. */
export function turnFacts(sheet: Sheet, inMelee: boolean | undefined): Facts {
  const held = inUse(sheet, 'weapon').flatMap(({ place, entry }) => (place === 'equipped' ? entry : []))
  return {
    wounded: isWounded(sheet),
    inMelee,
    categories: held.map(({ category }) => category),
    damageTypes: held.flatMap(({ damageTypes }) => damageTypes),
  }
}

export function extraOf(sheet: Sheet, what: AbilityOf<'extra'>['what'], inMelee: boolean): number {
  const extras = ofKind(abilitiesOf(sheet), 'extra').filter(({ ability }) => ability.what === what)
  if (extras.length === 0) return 0
  return holding(extras, 'extra', turnFacts(sheet, inMelee)).reduce((sum, it) => sum + it.ability.count, 0)
}

/** The strongest guard against a type of damage or a condition. Two resistances make no immunity (H155). */
export function resistanceTo(
  sheet: Sheet,
  what: { damageType: string } | { condition: string },
  facts: Facts,
): HeldOf<'resistance'> | undefined {
  const guards = holding(abilitiesOf(sheet), 'resistance', facts).filter(({ ability }) =>
    'condition' in what ? ability.condition === what.condition : ability.damageType === what.damageType,
  )
  return guards.find(({ ability }) => ability.level === 'immune') ?? guards[0]
}
