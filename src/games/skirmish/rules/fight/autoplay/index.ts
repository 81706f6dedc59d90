import { planned } from '@/core/action/plan'
import { fighterOf, fightReport, withFlow, withStatus } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { geometryOf } from '@/core/map/placement'
import type { Autoplay, Stage } from '@/echo/rules/autoplay/game'
import type { Phase } from '@/games/skirmish/rules/fight/charts'
import { isArmed, skirmishEcho } from '@/games/skirmish/rules/fight/echo'
import {
  canAct,
  isFighting,
  isUnderArmor,
  isVehicle,
  opponentsOf,
} from '@/games/skirmish/rules/fight/figures'
import { baseOf, CONTACT, gapBetween } from '@/games/skirmish/rules/fight/map/measure'
import { isInSight, obstacleBetween } from '@/games/skirmish/rules/fight/map/obstacles'
import { mapRules, radiusOf } from '@/games/skirmish/rules/fight/map/sizes'
import { playOrder, waiting } from '@/games/skirmish/rules/fight/sequence'
import type { SkirmishFight, SkirmishFighter, SkirmishMove } from '@/games/skirmish/rules/fight/state'
import { planNextPhase, planStart } from '@/games/skirmish/rules/fight/turn'
import { canReload } from '@/games/skirmish/rules/ammunition'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { choreOf, dutyOf } from './chores'
import { reachAt, strideTo, wayTo } from './moves'
import { strikesOf } from './strikes'

/** Nobody is due in the morale phase. */
const STAGES: Record<Phase, Stage> = {
  orders: 'orders',
  firstFire: 'ranged',
  movement: 'move',
  secondFire: 'ranged',
  melee: 'melee',
  morale: 'melee',
}

/** A vehicle that has fired one weapon may still have another. */
function due(fight: SkirmishFight): SkirmishFighter[] {
  const { phase } = fight.flow
  if (phase === 'orders') return playOrder(fight).filter(canAct)
  const ready = waiting(fight)
  const isFiring = (it: SkirmishFighter): boolean =>
    STAGES[phase] === 'ranged' && isVehicle(it) && canAct(it) && it.status.acted.includes(phase)
  return playOrder(fight).filter((it) => ready.includes(it) || isFiring(it))
}

export function skirmishAutoplay(rules: Rules): Autoplay<SkirmishFight> {
  return {
    unit: mapRules.unit,
    echoOf: (fight) => skirmishEcho(fight, rules),
    suits: (fight) => geometryOf(fight) !== null,
    start: planStart,
    pass: (fight) => planNextPhase(fight, rules),
    phase: ({ flow }) => flow.phase,
    stage: ({ flow }) => STAGES[flow.phase],
    due,
    holders: ({ fighters }) => fighters.filter(isFighting).map(({ sideId }) => sideId),
    duty: (fight, plays) => dutyOf(fight, plays, rules),
    isFighting,
    holdsField: isFighting,

    gap(fight, figure, to) {
      const [a, b] = [baseOf(fight, figure), 'id' in to ? baseOf(fight, to) : { ...to, radius: 0 }]
      return a && b ? gapBetween(a, b) : Infinity
    },
    sees(fight, figure, other) {
      const [a, b] = [baseOf(fight, figure), baseOf(fight, other)]
      return !!a && !!b && isInSight(fight, a, b)
    },
    // A vehicle holds nobody in melee, and nobody holds it.
    contact: (_, figure, other) =>
      radiusOf(figure.sheet) +
      radiusOf(other.sheet) +
      (isVehicle(figure) || isVehicle(other) ? -CONTACT : CONTACT),
    isBeyondBlows: (fight, it) => isVehicle(it) || isUnderArmor(fight, it),
    engagedWith: (fight, { id }) => opponentsOf(fight, id),
    coverAt(fight, figure, at, from) {
      const origin = baseOf(fight, from)
      const obstacle =
        origin && obstacleBetween(fight, origin, { ...at, radius: radiusOf(figure.sheet) }, rules)
      return obstacle && obstacle.cover !== 'none' ? obstacle.why : null
    },

    reach: (fight, figure, pace) => reachAt(fight, figure, pace, rules),
    way: (fight, figure, goal, pace) => wayTo(fight, figure, goal, pace, rules),
    opensDoors: (it) => !isVehicle(it),
    move: (fight, figure, to) => strideTo(fight, figure, to, rules),

    strikes: (fight, figure, action, targets) =>
      action === 'support' ? [] : strikesOf(fight, figure, action === 'melee', targets, rules),
    chore: (fight, figure, action) => choreOf(fight, figure, action, rules),
    fightsByHand: (fight, figure) =>
      !isVehicle(figure) &&
      !isArmed(fight, figure, rules) &&
      !figure.sheet.weapons.some((it) => canReload(figure.sheet, it)),
    needsHelp: () => false,
    lacksOrders: ({ status }) => !status.order && status.stress < 2,
    rehearsal: (fight, { id }) => withStatus(withFlow(fight, { phase: 'movement' }), id, { order: 'move' }),
    flight: {
      flees: ({ status }) => status.stress === 2,
      leave(fight, { id }) {
        const title = msg('skirmish.fight.fled')
        return planned<SkirmishFight, SkirmishMove>(fight, title, {
          play: () => ({
            fight: withStatus(fight, id, { withdrawn: 'fled' }),
            reports: [fightReport([fighterOf(fight, id)], title)],
          }),
        })
      },
    },
  }
}
