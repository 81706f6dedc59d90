import { uniqBy } from 'es-toolkit/array'
import { msg, type Label } from '@/core/i18n/message'
import { everyAbility, type Held } from '@/games/halo/rules/abilities/held'
import type { HaloFight } from '@/games/halo/rules/fight/state'

/** A reaction takes a choice, and a written rule a reader. A limited action is used on a ground, if it says what it gives. */
function nameIfUnused({ ability, name }: Held, hasGround: boolean): Label[] {
  if (ability.kind === 'action' && hasGround && (ability.heals || ability.recharges || ability.condition))
    return []
  if (ability.kind === 'rule' || ability.kind === 'action') return [ability.name === '' ? name : ability.name]
  return ability.kind === 'extra' && ability.what === 'reaction' ? [name] : []
}

/** Says which of the figures' abilities the simulator does not use; null if it uses them all. */
export function describeUnused({ fighters }: HaloFight, hasGround = false): Label | null {
  const held = fighters.flatMap(({ sheet }) => everyAbility(sheet))
  const names = uniqBy(
    held.flatMap((it) => nameIfUnused(it, hasGround)),
    (name) => JSON.stringify(name),
  )
  return names.length > 0 ? msg('halo.simulator.unused', { names }) : null
}
