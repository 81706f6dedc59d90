// Soldiers who ride in a vehicle. Its crew is part of its own sheet, and takes no seat. The sheet has no rule for them.
import { event } from '@/core/dice/log'
import { areEnemies, fighterOf, fightReport, withFlow } from '@/core/fight/fighters'
import { carrierOf, occupantsOf, seated, unseated, type SeatCounts } from '@/core/fight/seats'
import { msg } from '@/core/i18n/message'
import { vehicleOf } from '@/games/skirmish/rules/sheet'
import { acted, isEngaged, isFighting, isVehicle } from './figures'
import { baseOf, gapBetween } from './map/measure'
import { radiusOf } from './map/sizes'
import { planMove } from './movement'
import type { SkirmishFight, SkirmishFighter, SkirmishPlan } from './state'

export const seatsOf = ({ sheet }: SkirmishFighter): SeatCounts => ({
  driver: 0,
  gunner: 0,
  passenger: vehicleOf(sheet)?.passengers ?? 0,
})

/** At no cost. A passenger touches no base. */
export function takeSeat(fight: SkirmishFight, id: string, vehicleId: string): SkirmishFight {
  const contacts = fight.flow.contacts.filter((pair) => !pair.includes(id))
  return seated(withFlow(fight, { contacts }), id, { vehicleId, role: 'passenger' })
}

export const putOut = (fight: SkirmishFight, id: string): SkirmishFight =>
  unseated(fight, id, ({ sheet }) => radiusOf(sheet))

/** On a map, in centimetres. */
const BOARDING_REACH = 5
const MANOEUVRE = [event(msg('skirmish.seat.manoeuvre'), 'house')]

/** @internal */
export function planEmbark(fight: SkirmishFight, id: string, vehicleId: string): SkirmishPlan {
  const [soldier, vehicle] = [fighterOf(fight, id), fighterOf(fight, vehicleId)]
  const { name } = vehicle
  const [from, to] = [baseOf(fight, soldier), baseOf(fight, vehicle)]
  const title = msg('skirmish.seat.embark', { name })
  return planMove(fight, { id, distance: 0 }, title, {
    broken: [
      occupantsOf(fight, vehicleId).length >= seatsOf(vehicle).passenger &&
        msg('skirmish.seat.full', { name }),
      isEngaged(fight, id) && msg('skirmish.unmet.engaged', { name: soldier.name }),
      areEnemies(fight, soldier, vehicle) && msg('skirmish.seat.enemy', { name }),
      !!from &&
        !!to &&
        gapBetween(from, to) > BOARDING_REACH &&
        msg('skirmish.map.unmet.board', { name, cm: BOARDING_REACH }),
    ],
    reminders: [],
    play: () => ({
      fight: takeSeat(acted(fight, id, 'movement'), id, vehicleId),
      reports: [fightReport([soldier, vehicle], title, MANOEUVRE)],
    }),
  })
}

export function planDisembark(fight: SkirmishFight, id: string): SkirmishPlan {
  const soldier = fighterOf(fight, id)
  const vehicle = carrierOf(fight, soldier)
  const title = msg('skirmish.seat.disembark')
  return planMove(fight, { id, distance: 0 }, title, {
    broken: [],
    reminders: [],
    play: () => ({
      fight: putOut(acted(fight, id, 'movement'), id),
      reports: [fightReport(vehicle ? [soldier, vehicle] : [soldier], title, MANOEUVRE)],
    }),
  })
}

/** What a soldier could do with the fight's vehicles, as the turn's manoeuvre. */
export function seatPlans(fight: SkirmishFight, soldier: SkirmishFighter): SkirmishPlan[] {
  if (soldier.seat) return [planDisembark(fight, soldier.id)]
  if (isVehicle(soldier)) return []
  return fight.fighters
    .filter((it) => seatsOf(it).passenger > 0 && isFighting(it))
    .map(({ id }) => planEmbark(fight, soldier.id, id))
    .sort((a, b) => a.unmet.length - b.unmet.length)
}
