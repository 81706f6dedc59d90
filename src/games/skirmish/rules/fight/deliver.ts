import type { Roll } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import type { Step } from '@/core/dice/step'
import { blowOf, nameWeapon, testOf, type AttackSetup } from './attack'
import { isVehicle } from './figures'
import { strike, type Injury } from './injury'
import { deviate, deviationStep, isOnPoint } from './shells'
import type { Deviation } from './state'
import { rollTest } from './test'
import { strikeVehicle, type VehicleHit } from './vehicle-damage'

/** What the dice decide of an attack, before anything is written down. */
export interface Delivery {
  roll: Roll | null
  deviation: Deviation | null
  hit: boolean
  injury?: Injury
  vehicleHit?: VehicleHit
}

export function* deliver(setup: AttackSetup): Step<Delivery> {
  const { attack, target, weapon, kind, rules } = setup
  const test = testOf(setup)
  const roll = test && (yield* rollTest(test, msg('skirmish.die.attack', { weapon: nameWeapon(weapon) })))
  const strays = weapon && kind === 'shell' && !roll?.success
  const deviation = strays ? yield* deviate(deviationStep(weapon.entry, attack.shot, rules).value) : null
  const hit = deviation ? isOnPoint(deviation) : (roll?.success ?? true)
  const delivery = { roll, deviation, hit }
  if (!hit || !target) return delivery
  if (isVehicle(target))
    return { ...delivery, vehicleHit: yield* strikeVehicle(target, attack, blowOf(setup), rules) }
  return { ...delivery, injury: yield* strike(target, blowOf(setup), kind !== 'melee', rules) }
}
