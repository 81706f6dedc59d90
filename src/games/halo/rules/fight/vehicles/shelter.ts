// What being aboard changes in an attack (H187, H188).
import { explain, term, type Explained } from '@/core/explain/explained'
import { fighterOf } from '@/core/fight/fighters'
import { carrierOf } from '@/core/fight/seats'
import { msg, type Label } from '@/core/i18n/message'
import { armorClass } from '@/games/halo/rules/armor'
import { score } from '@/games/halo/rules/characteristics'
import { isFighting } from '@/games/halo/rules/fight/figures'
import { isMelee, weaponOf, type DeclaredAttack, type Target } from '@/games/halo/rules/fight/attack/attack'
import type { Covered } from '@/games/halo/rules/fight/map/cover'
import type { HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import { isVehicle } from '@/games/halo/rules/machines'
import { hasTrait } from '@/games/halo/rules/modifiers'
import { COVERS } from '@/games/halo/rules/play/blow'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Sheet, Subject } from '@/games/halo/rules/sheet'
import { driverOf, gunnerOf, moverOf } from './crew'
import { armed } from './mounted'

/** A military vehicle is the book's heaviest cover (I.3.1). An open seat's figure is brought down to one of its five. */
export function seatCover(
  vehicle: Sheet,
  { tables }: Rules,
): Required<Pick<Covered, 'cover' | 'coverSource'>> {
  if (!hasTrait(vehicle, 'openSeats')) return { cover: 10, coverSource: 'book:I.3.1' }
  const { value, source } = tables['vehicle.openCover']
  return { cover: COVERS.findLast((it) => it <= value) ?? 0, coverSource: source }
}

export function explainSeatCover({ sheet, rules }: Subject): Explained {
  const { cover, coverSource } = seatCover(sheet, rules)
  const label = msg(hasTrait(sheet, 'openSeats') ? 'halo.trait.openSeats' : 'halo.machine.vehicle')
  return explain({ label: msg('halo.vehicle.seatCover'), topic: 'vehicles' }, [
    term(label, cover, coverSource),
  ])
}

/** The better of a figure's cover and its vehicle's, which is none against a shot from another seat. */
export function coverAboard(
  fight: HaloFight,
  attackerId: string,
  target: HaloFighter,
  outside: Covered,
  isBlast: boolean,
  rules: Rules,
): Covered {
  const vehicle = carrierOf(fight, target)
  if (!vehicle) return outside
  if (!isBlast && fighterOf(fight, attackerId).seat?.vehicleId === vehicle.id) return { cover: 0 }
  const own = seatCover(vehicle.sheet, rules)
  const name = vehicle.hidden ? msg('halo.map.vehicle') : vehicle.name
  return outside.cover > own.cover ? outside : { ...own, coverReason: msg('halo.vehicle.aboard', { name }) }
}

/** A vehicle dodges with its driver's Dexterity, and not at all when nobody can drive it (H187). */
export function handlingOf(
  fight: HaloFight,
  vehicle: HaloFighter,
  rules: Rules,
): Partial<Pick<Target, 'aware' | 'handling'>> {
  const { sheet, status } = vehicle
  if (!isVehicle(sheet)) return {}
  const driver = driverOf(fight, vehicle)
  if (!driver) return status.stockCrew ? {} : { aware: false }
  if (!isFighting(driver, rules)) return { aware: false }
  const gain = score(driver.sheet, 'dexterity').value - score(sheet, 'dexterity').value
  const scores = { ...sheet.build.scores, dexterity: sheet.build.scores.dexterity + gain }
  const amount = armorClass({ ...sheet, build: { ...sheet.build, scores } }).value - armorClass(sheet).value
  return amount === 0
    ? {}
    : { handling: term(msg('halo.vehicle.atTheWheel', { name: driver.name }), amount, 'house') }
}

/** Whose action an attack takes. A vehicle rams with its driver's. */
export function payerOf(fight: HaloFight, { attackerId, weaponUid }: DeclaredAttack): string {
  return weaponUid === null ? moverOf(fight, fighterOf(fight, attackerId)).id : attackerId
}

/** What seats and crews have against an attack. */
export function aboardUnmet(fight: HaloFight, order: DeclaredAttack): Label[] {
  const [attacker, target] = [armed(fight, order.attackerId), fighterOf(fight, order.targetId)]
  const weapon = weaponOf(attacker.sheet, order)
  const gunner = weapon && isVehicle(attacker.sheet) && gunnerOf(fight, attacker)
  if (gunner) return [msg('halo.vehicle.hasGunner', { name: gunner.name })]
  if (!isMelee(weapon) || attacker.seat?.vehicleId === target.seat?.vehicleId) return []
  return [attacker, target].flatMap((it) => {
    const vehicle = carrierOf(fight, it)
    return vehicle && !hasTrait(vehicle.sheet, 'openSeats')
      ? msg('halo.vehicle.closedIn', { name: it.name })
      : []
  })
}
