import { bringTo, explain, type Explained } from '@/rules/core/explained'
import { event, type RuleEvent } from '@/rules/core/log'
import { msg, type Label } from '@/rules/core/message'
import { chance, type Step } from '@/rules/core/step'
import { characteristicCheck, type Check } from '@/rules/halo/checks'
import { distance } from '@/rules/halo/movement'
import { hasStatus } from '@/rules/halo/play/conditions'
import { rollCheck, winsOpposed } from '@/rules/halo/rolls'
import type { Rules } from '@/rules/halo/ruleset'
import { SPEEDS, type Speed } from '@/rules/halo/vocabulary'
import { actionObstacles, spend } from './budget'
import { about, fighterOf, told, withStatus } from './figures'
import { disengage, opponentsOf } from './melee'
import type { HaloFight, HaloFighter, HaloMove } from './state'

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

export function moveObstacles(
  fight: HaloFight,
  id: string,
  extent: Extent,
  speed: Speed,
  rules: Rules,
): Label[] {
  const fighter = fighterOf(fight, id)
  const { value, terms } = reach(fighter, extent, speed, rules)
  return [
    ...actionObstacles(fight, id, extent, rules),
    ...(speed === 'slow' ? heldBy(fighter, 'grabbed') : heldBy(fighter, 'grabbed', 'prone')),
    // The last term is the one that brought the distance to nothing.
    ...(value === 0 ? terms.slice(-1).map(({ label }) => label) : []),
  ]
}

/** Moving takes a figure out of any melee, and takes down its fixed weapon. */
function moved(fight: HaloFight, id: string, extent: Extent, speed: Speed): HaloFight {
  return disengage(withStatus(spend(fight, id, extent), id, { speed, installed: null }), id)
}

function covers(fighter: HaloFighter, extent: Extent, speed: Speed, rules: Rules): RuleEvent {
  const metres = reach(fighter, extent, speed, rules).value
  return event(msg('halo.tracker.event.moved', { metres, speed: msg(`halo.speed.${speed}`) }), 'house')
}

export function move(fight: HaloFight, id: string, extent: Extent, speed: Speed, rules: Rules): HaloMove {
  const fighter = fighterOf(fight, id)
  return {
    fight: moved(fight, id, extent, speed),
    reports: [told([fighter], msg(`halo.tracker.action.${extent}`), [covers(fighter, extent, speed, rules)])],
  }
}

export function flightObstacles(fight: HaloFight, id: string, rules: Rules): Label[] {
  return [...actionObstacles(fight, id, 'flight', rules), ...heldBy(fighterOf(fight, id), 'prone', 'grabbed')]
}

function pursuers(fight: HaloFight, id: string, rules: Rules): HaloFighter[] {
  return opponentsOf(fight, id, rules).filter(({ sheet }) => !hasStatus(sheet, 'prone'))
}

const agilityOf = ({ sheet }: HaloFighter, rules: Rules): Check =>
  characteristicCheck({ sheet, rules }, 'agility')

/** For each face of the runner's die, every pursuer's own roll has to fall short. */
export function chanceOfFlight(fight: HaloFight, id: string, rules: Rules): number {
  const own = agilityOf(fighterOf(fight, id), rules)
  const others = pursuers(fight, id, rules).map((it) => agilityOf(it, rules))
  let sum = 0
  for (let total = own.value + 1; total <= own.value + 20; total++) {
    const chances = others.map((other) =>
      chance(
        () => rollCheck(other, null),
        (roll) => winsOpposed(total, own.score, roll.total, other.score) === true,
      ),
    )
    sum += chances.reduce((all, next) => all * next, 1)
  }
  return sum / 20
}

/** Agility against every engaged enemy on its feet. Success is a full move, as fast as it can go (I.4.6, H106). */
export function* flee(fight: HaloFight, id: string, rules: Rules): Step<HaloMove> {
  const fighter = fighterOf(fight, id)
  const own = agilityOf(fighter, rules)
  const title = msg('halo.tracker.flightTest')
  const opponents = pursuers(fight, id, rules)
  const roll = opponents.length > 0 ? yield* rollCheck({ ...own, label: title }, null) : null
  const events: RuleEvent[] = []
  const totals: number[] = []
  let success = true
  for (const opponent of opponents) {
    const check = agilityOf(opponent, rules)
    const { face, total } = yield* rollCheck({ ...check, label: opponent.name }, null)
    totals.push(total)
    success &&= winsOpposed(roll?.total ?? 0, own.score, total, check.score) === true
    events.push(
      event(
        msg('halo.event.opponent', { name: opponent.name, face, bonus: check.value, total }),
        'book:I.4.6',
      ),
    )
    if (total === roll?.total)
      events.push(event(msg('halo.event.tieBreak', { own: own.score, other: check.score }), 'book:I.2.4'))
  }
  const speed = SPEEDS.findLast((it) => reach(fighter, 'fullMove', it, rules).value > 0) ?? 'slow'
  events.push(event(msg(`halo.tracker.event.${success ? 'brokeAway' : 'heldBack'}`), 'book:I.4.6'))
  if (success) events.push(covers(fighter, 'fullMove', speed, rules))
  const tried = spend(fight, id, 'flight')
  const report = { title, roll: roll && { ...roll, target: Math.max(...totals), success }, events }
  return {
    fight: success ? moved(tried, id, 'fullMove', speed) : tried,
    reports: [about([fighter, ...opponents], report)],
  }
}
