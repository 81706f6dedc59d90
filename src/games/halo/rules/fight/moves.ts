import { bringTo, explain, type Explained } from '@/core/explain/explained'
import { about, fighterOf, fightReport, withStatus } from '@/core/fight/fighters'
import { event, type RuleEvent } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import type { Step } from '@/core/dice/step'
import { geometryOf, movedAlong, placeOf } from '@/core/map/placement'
import { bearing, centreOf } from '@/core/map/plane'
import { chanceOfWinning } from '@/games/halo/rules/rolls'
import { characteristicCheck, type Check } from '@/games/halo/rules/checks'
import { distance } from '@/games/halo/rules/movement'
import { contest } from '@/games/halo/rules/play/attempts'
import { hasStatus } from '@/games/halo/rules/play/conditions'
import type { Rules } from '@/games/halo/rules/ruleset'
import { SPEEDS, type Speed } from '@/games/halo/rules/vocabulary'
import { actionUnmet, spend } from './budget'
import { engageInContact } from './map/contact'
import { costsFor } from './map/costs'
import { disengage, opponentsOf } from './melee'
import type { Achieved, HaloFight, HaloFighter, HaloMove } from './state'
import { moverOf } from './vehicles/crew'

export const EXTENTS = ['halfMove', 'fullMove'] as const
export type Extent = (typeof EXTENTS)[number]

/** The most metres that a move covers. */
export function reach({ sheet }: HaloFighter, extent: Extent, speed: Speed, rules: Rules): Explained {
  const full = distance({ sheet, rules }, speed)
  if (extent === 'fullMove' || full.value === 0) return full
  const half = bringTo(full.value / 2, full.terms, msg('halo.tracker.action.halfMove'), 'book:I.4.3')
  return explain(full, [...full.terms, half])
}

function heldBy({ sheet }: HaloFighter, ...statuses: string[]): Label[] {
  return sheet.state.conditions.flatMap(({ entry }) => (statuses.includes(entry.status) ? [entry.name] : []))
}

export function moveUnmet(fight: HaloFight, id: string, extent: Extent, speed: Speed, rules: Rules): Label[] {
  const fighter = fighterOf(fight, id)
  const { value, terms } = reach(fighter, extent, speed, rules)
  return [
    ...actionUnmet(fight, moverOf(fight, fighter).id, extent, rules),
    ...(fighter.seat ? [msg('halo.vehicle.cannotWalk')] : []),
    ...(speed === 'slow' ? heldBy(fighter, 'grabbed') : heldBy(fighter, 'grabbed', 'prone')),
    // The last term is the one that brought the distance to nothing.
    ...(value === 0 ? terms.slice(-1).map(({ label }) => label) : []),
  ]
}

/** Moving takes a figure out of any melee, and takes down its fixed weapon. A vehicle's move is its driver's too. */
export function moved(fight: HaloFight, id: string, extent: Extent, speed: Speed): HaloFight {
  const movers = new Set([id, moverOf(fight, fighterOf(fight, id)).id])
  const paid = [...movers].reduce(
    (so, it) => withStatus(spend(so, it, extent), it, { speed, installed: null }),
    fight,
  )
  return disengage(paid, id)
}

function covers(fighter: HaloFighter, extent: Extent, speed: Speed, rules: Rules): RuleEvent {
  const metres = reach(fighter, extent, speed, rules).value
  return event(msg('halo.tracker.event.moved', { metres, speed: msg(`halo.speed.${speed}`) }), 'house')
}

export function move(fight: HaloFight, id: string, extent: Extent, speed: Speed, rules: Rules): HaloMove {
  const fighter = fighterOf(fight, id)
  return {
    fight: moved(fight, id, extent, speed),
    reports: [
      fightReport([fighter], msg(`halo.tracker.action.${extent}`), [covers(fighter, extent, speed, rules)]),
    ],
  }
}

export function flightUnmet(fight: HaloFight, id: string, rules: Rules): Label[] {
  return [...actionUnmet(fight, id, 'flight', rules), ...heldBy(fighterOf(fight, id), 'prone', 'grabbed')]
}

function pursuers(fight: HaloFight, id: string, rules: Rules): HaloFighter[] {
  return opponentsOf(fight, id, rules).filter(({ sheet }) => !hasStatus(sheet, 'prone'))
}

const agilityOf = ({ sheet }: HaloFighter, rules: Rules): Check =>
  characteristicCheck({ sheet, rules }, 'agility')

export function chanceOfFlight(fight: HaloFight, id: string, rules: Rules): number {
  const others = pursuers(fight, id, rules).map((it) => agilityOf(it, rules))
  return chanceOfWinning(agilityOf(fighterOf(fight, id), rules), ...others)
}

/** On the map a figure runs straight away from its opponents, until something stops it (I.4.6). */
function ranOff(fight: HaloFight, fighter: HaloFighter, metres: number, rules: Rules): HaloFight {
  const [geometry, from] = [geometryOf(fight), placeOf(fight, fighter)]
  const threats = opponentsOf(fight, fighter.id, rules).flatMap((it) => placeOf(fight, it) ?? [])
  if (!geometry || !from || threats.length === 0) return fight
  const paths = geometry.paths(costsFor(fighter.sheet, rules))
  return movedAlong(
    fight,
    fighter.id,
    paths.straightOn(from, bearing(centreOf(threats), from), metres).points,
  )
}

/** Breaking away is a full move, as fast as the figure can go (H106). */
export function breakAway(fight: HaloFight, id: string, rules: Rules): Achieved {
  const fighter = fighterOf(fight, id)
  const speed = SPEEDS.findLast((it) => reach(fighter, 'fullMove', it, rules).value > 0) ?? 'slow'
  const away = ranOff(fight, fighter, reach(fighter, 'fullMove', speed, rules).value, rules)
  return {
    fight: engageInContact(moved(away, id, 'fullMove', speed), rules, [id]),
    events: [
      event(msg('halo.tracker.event.brokeAway'), 'book:I.4.6'),
      covers(fighter, 'fullMove', speed, rules),
    ],
  }
}

/** Agility against every engaged enemy on its feet (I.4.6). */
export function* flee(start: HaloFight, id: string, rules: Rules): Step<HaloMove> {
  const fighter = fighterOf(start, id)
  const title = msg('halo.tracker.flightTest')
  const opponents = pursuers(start, id, rules)
  const others = opponents.map((it) => ({ ...agilityOf(it, rules), label: it.name }))
  const test =
    others.length > 0
      ? yield* contest({ ...agilityOf(fighter, rules), label: title }, others, 'flight')
      : null
  const tried = spend(start, id, 'flight')
  const { fight, events } =
    !test || test.roll.success ? breakAway(tried, id, rules) : { fight: tried, events: [] }
  const report = { roll: null, ...test, title, events: [...(test?.events ?? []), ...events] }
  return { fight, reports: [about([fighter, ...opponents], report)] }
}
