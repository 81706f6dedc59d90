import { findListed } from '@/core/catalogue/pack'
import { msg, type Label } from '@/core/i18n/message'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import { describeEffects } from '@/games/halo/rules/modifiers'
import type { Sheet } from '@/games/halo/rules/sheet'
import { entryNamer } from '@/games/halo/rules/skills'
import { describeAbility, type Ability } from './ability'

/** For whoever is about to use it: an action also says what its condition does. */
export function describeInFull(ability: Ability, sheet: Sheet | null, catalogue: HaloCatalogue): Label {
  const nameOf = entryNamer(sheet, catalogue)
  const gained =
    ability.kind === 'action' && findListed(catalogue, ability.condition ?? null, 'condition')?.entry
  if (!gained) return describeAbility(ability, nameOf)
  const { name, rounds } = gained
  const details = [
    ...describeEffects(gained, nameOf),
    ...(rounds > 0 ? [msg('halo.ability.lasts', { rounds })] : []),
  ]
  return describeAbility(ability, () =>
    details.length > 0 ? msg('halo.ability.lineWhen', { line: name, when: details }) : name,
  )
}
