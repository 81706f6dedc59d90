import { sumBy } from 'es-toolkit/math'
import { areEnemies, fighterOf, withFlow, withStatus } from '@/core/fight/fighters'
import { carrierOf } from '@/core/fight/seats'
import { msg, type Label } from '@/core/i18n/message'
import { isOutOfAction } from '@/games/skirmish/rules/figures'
import { crewOf, vehicleOf, type Body } from '@/games/skirmish/rules/sheet'
import type { Shelter } from './charts'
import type { SkirmishFight, SkirmishFighter } from './state'

export const isVehicle = ({ sheet }: SkirmishFighter): boolean => vehicleOf(sheet) !== undefined
export const isArmor = ({ sheet }: SkirmishFighter): boolean => vehicleOf(sheet)?.armored ?? false

/** A passenger of an armoured vehicle. */
export function isUnderArmor(fight: SkirmishFight, fighter: SkirmishFighter): boolean {
  const vehicle = carrierOf(fight, fighter)
  return vehicle !== undefined && isArmor(vehicle)
}

export function isFighting({ sheet, status }: SkirmishFighter): boolean {
  return !status.withdrawn && !isOutOfAction(sheet) && sheet.state.fire !== 'burning'
}

/** Nothing more can happen to it. */
export function isGone({ sheet: { state } }: SkirmishFighter): boolean {
  return state.destroyed || state.condition === 'dead'
}

/** The soldier, or those of a crew who can act, the least hurt first. */
export function ableBodies(fighter: SkirmishFighter): Body[] {
  const { sheet, status } = fighter
  const [bodies, shocks] = isVehicle(fighter)
    ? [crewOf(sheet), status.crewShock]
    : [[sheet.state], [status.shock]]
  const harm = ({ wounds }: Body): number => sumBy(wounds, ({ damage }) => 100 + damage)
  return bodies
    .filter((it, seat) => it.condition === 'conscious' && !shocks[seat])
    .sort((a, b) => harm(a) - harm(b))
}

export const isShocked = (fighter: SkirmishFighter): boolean =>
  !isOutOfAction(fighter.sheet) && ableBodies(fighter).length === 0

export const canAct = (fighter: SkirmishFighter): boolean => isFighting(fighter) && !isShocked(fighter)

/** Conscious, not in shock and not fleeing. Armour need only be in working order. */
export function isSteady(fighter: SkirmishFighter): boolean {
  return isVehicle(fighter) ? isFighting(fighter) : canAct(fighter) && fighter.status.stress < 2
}

/** Why it cannot act, if it cannot. */
export function inability(fighter: SkirmishFighter): Label[] {
  if (canAct(fighter)) return []
  return [msg(`skirmish.unmet.${isFighting(fighter) ? 'shocked' : 'out'}`, { name: fighter.name })]
}

/** The enemy soldiers in base contact with it who still fight. A friend or a vehicle holds nobody in melee. */
export function opponentsOf(fight: SkirmishFight, id: string): SkirmishFighter[] {
  const ids = fight.flow.contacts.filter((pair) => pair.includes(id)).flat()
  return fight.fighters.filter(
    (it) =>
      ids.includes(it.id) && isFighting(it) && !isVehicle(it) && areEnemies(fight, fighterOf(fight, id), it),
  )
}

export const isEngaged = (fight: SkirmishFight, id: string): boolean => opponentsOf(fight, id).length > 0

export function setContact(fight: SkirmishFight, a: string, b: string, touching: boolean): SkirmishFight {
  const others = fight.flow.contacts.filter((pair) => !(pair.includes(a) && pair.includes(b)))
  return withFlow(fight, { contacts: touching ? [...others, [a, b]] : others })
}

export function acted(fight: SkirmishFight, id: string, deed: string): SkirmishFight {
  return withStatus(fight, id, { acted: [...new Set([...fighterOf(fight, id).status.acted, deed])] })
}

/** The figure behind some cover, in place of the one that it keeps from one attack to the next. */
export function behind(fighter: SkirmishFighter, shelter: Shelter | undefined): SkirmishFighter {
  if (!shelter) return fighter
  return { ...fighter, status: { ...fighter.status, cover: shelter.cover, material: shelter.material } }
}
