import { uniqBy } from 'es-toolkit/array'
import { msg, type Label } from '@/core/i18n/message'
import { everyAbility, type Held } from '@/games/halo/rules/abilities/held'
import type { HaloFight } from '@/games/halo/rules/fight/state'

/** A limited action takes a judgement, a reaction a choice, and a written rule a reader. */
function nameIfUnused({ ability, name }: Held): Label[] {
  if (ability.kind === 'rule' || ability.kind === 'action') return [ability.name === '' ? name : ability.name]
  return ability.kind === 'extra' && ability.what === 'reaction' ? [name] : []
}

/** Says which of the figures' abilities the simulator does not use; null if it uses them all. */
export function describeUnused({ fighters }: HaloFight): Label | null {
  const held = fighters.flatMap(({ sheet }) => everyAbility(sheet))
  const names = uniqBy(held.flatMap(nameIfUnused), (name) => JSON.stringify(name))
  return names.length > 0 ? msg('halo.simulator.unused', { names }) : null
}
