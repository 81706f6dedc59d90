// Getting in, changing seat and getting out (H186).
import { planned } from '@/core/action/plan'
import { event } from '@/core/dice/log'
import { areEnemies, fighterOf, fightReport, withStatus } from '@/core/fight/fighters'
import { SEAT_ROLES, type Seat } from '@/core/fight/seat'
import { carrierOf, occupantsOf, seated, unseated } from '@/core/fight/seats'
import { msg, type Label } from '@/core/i18n/message'
import { act } from '@/games/halo/rules/fight/actions'
import { actionUnmet, spend } from '@/games/halo/rules/fight/budget'
import { isFighting } from '@/games/halo/rules/fight/figures'
import { contactUnmet, engageInContact } from '@/games/halo/rules/fight/map/contact'
import { radiusOf } from '@/games/halo/rules/fight/map/sizes'
import { disengage, isEngaged } from '@/games/halo/rules/fight/melee'
import type { FightingPlan, HaloFight, HaloFighter, HaloMove } from '@/games/halo/rules/fight/state'
import { inUse, stateOf } from '@/games/halo/rules/items'
import { isVehicle } from '@/games/halo/rules/machines'
import { reload, reloadUnmet } from '@/games/halo/rules/play/firing'
import type { Rules } from '@/games/halo/rules/ruleset'
import { withFighter } from '@/core/fight/fight'
import { seatsOf } from './crew'
import { gunnedBy } from './mounted'

export const putOut = (fight: HaloFight, id: string): HaloFight =>
  unseated(fight, id, ({ sheet }) => radiusOf(sheet))

/** Who must give way for one more in such a seat: the fallen first. */
function holderOf(fight: HaloFight, { vehicleId, role }: Seat, rules: Rules): HaloFighter | undefined {
  const holders = occupantsOf(fight, vehicleId, role)
  if (holders.length < seatsOf(fighterOf(fight, vehicleId).sheet)[role]) return undefined
  return holders.find((it) => !isFighting(it, rules)) ?? holders.at(-1)
}

/**
 * Seats a figure at no cost. Whoever held the seat takes the one that it leaves in that vehicle, or else is put out.
 * Taking the wheel or the gun sends the stock crew away.
 */
export function takeSeat(start: HaloFight, id: string, seat: Seat, rules: Rules): HaloFight {
  const former = fighterOf(start, id).seat
  const holder = holderOf(start, seat, rules)
  let fight = withStatus(disengage(start, id), id, { installed: null, cover: 0, last: null })
  fight = seated(fight, id, seat)
  if (holder && holder.id !== id)
    fight = former?.vehicleId === seat.vehicleId ? seated(fight, holder.id, former) : putOut(fight, holder.id)
  return seat.role === 'passenger' ? fight : withStatus(fight, seat.vehicleId, { stockCrew: false })
}

function boardingUnmet(fight: HaloFight, own: HaloFighter, seat: Seat, rules: Rules): Label[] {
  const vehicle = fighterOf(fight, seat.vehicleId)
  const holder = holderOf(fight, seat, rules)
  const isHeldByEnemy = vehicle.status.stockCrew && areEnemies(fight, own, vehicle)
  return [
    ...(holder && isFighting(holder, rules) ? [msg('halo.vehicle.taken', { name: holder.name })] : []),
    ...(isHeldByEnemy ? [msg('halo.vehicle.enemyCrew')] : []),
    ...(isEngaged(fight, own.id, rules) ? [msg('halo.vehicle.engaged')] : []),
    ...contactUnmet(fight, own, vehicle, rules),
  ]
}

/** @internal */
export function planBoarding(fight: HaloFight, id: string, seat: Seat, rules: Rules): FightingPlan {
  const [own, vehicle] = [fighterOf(fight, id), fighterOf(fight, seat.vehicleId)]
  const words = { name: vehicle.name, role: msg(`fight.seat.${seat.role}`) }
  const title = msg(
    own.seat?.vehicleId === vehicle.id ? 'halo.vehicle.changeSeat' : 'halo.vehicle.board',
    words,
  )
  const isPossible =
    !isVehicle(own.sheet) && seatsOf(vehicle.sheet)[seat.role] > 0 && !vehicle.sheet.state.dead
  return planned(fight, title, {
    problem: isPossible ? null : msg('halo.vehicle.noSeat'),
    unmet: [...actionUnmet(fight, id, 'misc', rules), ...boardingUnmet(fight, own, seat, rules)],
    play: () => ({
      fight: takeSeat(spend(fight, id, 'misc'), id, seat, rules),
      reports: [fightReport([own, vehicle], title, [event(msg('halo.tracker.action.misc'), 'house')])],
    }),
  })
}

export function planLeaving(fight: HaloFight, id: string, rules: Rules): FightingPlan {
  const own = fighterOf(fight, id)
  const vehicle = carrierOf(fight, own)
  const title = msg('halo.vehicle.leave', { name: vehicle?.name ?? msg('halo.map.vehicle') })
  return planned(fight, title, {
    problem: own.seat ? null : msg('action.stale'),
    unmet: actionUnmet(fight, id, 'misc', rules),
    play: () => ({
      fight: engageInContact(putOut(spend(fight, id, 'misc'), id), rules, [id]),
      reports: [
        fightReport(vehicle ? [own, vehicle] : [own], title, [
          event(msg('halo.tracker.action.misc'), 'house'),
        ]),
      ],
    }),
  })
}

/** The gunner's action, and the vehicle's magazines. */
function reloadPlans(fight: HaloFight, own: HaloFighter, rules: Rules): FightingPlan[] {
  const vehicle = gunnedBy(fight, own)
  if (!vehicle) return []
  return inUse(vehicle.sheet, 'weapon')
    .filter((weapon) => weapon.entry.feed === 'rounds' && stateOf(vehicle.sheet, weapon).spent > 0)
    .map((weapon) =>
      planned(fight, msg('halo.tracker.reload', { weapon: weapon.entry.name }), {
        unmet: [...actionUnmet(fight, own.id, 'misc', rules), ...reloadUnmet(vehicle.sheet, weapon)],
        play(): HaloMove {
          const { sheet, events } = reload(vehicle.sheet, weapon)
          const title = msg('halo.tracker.reloads', { weapon: weapon.entry.name })
          return act(withFighter(fight, vehicle.id, { sheet }), own.id, 'misc', title, {
            sheet: own.sheet,
            events,
          })
        },
      }),
    )
}

/** All that a figure could do with the fight's vehicles. Once aboard, it gets out before it boards another. */
export function vehiclePlans(fight: HaloFight, own: HaloFighter, rules: Rules): FightingPlan[] {
  if (isVehicle(own.sheet)) return []
  const seats = fight.fighters
    .filter(
      ({ id, sheet, status }) => isVehicle(sheet) && !status.withdrawn && id === (own.seat?.vehicleId ?? id),
    )
    .flatMap(({ id }) =>
      SEAT_ROLES.filter((it) => it !== own.seat?.role).map((role) => ({ vehicleId: id, role })),
    )
    .map((seat) => planBoarding(fight, own.id, seat, rules))
    .filter(({ problem }) => problem === null)
    .sort((a, b) => a.unmet.length - b.unmet.length)
  return own.seat ? [...reloadPlans(fight, own, rules), ...seats, planLeaving(fight, own.id, rules)] : seats
}
