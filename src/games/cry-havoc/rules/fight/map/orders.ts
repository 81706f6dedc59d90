import { union } from 'es-toolkit/array'
import { followedBy } from '@/core/action/plan'
import { event } from '@/core/dice/log'
import { withStatus } from '@/core/fight/fighters'
import type { Label } from '@/core/i18n/message'
import { leaderAmong, staffOf } from '@/games/cry-havoc/rules/fight/command'
import { inWall } from '@/games/cry-havoc/rules/fight/links'
import { planOrder, type OrderId } from '@/games/cry-havoc/rules/fight/orders'
import type { OrderTick, Statement } from '@/games/cry-havoc/rules/fight/orders/order'
import { listed, namesOf, valueOf, type HavocMove, type HavocPlan } from '@/games/cry-havoc/rules/fight/plan'
import {
  hasZoneOfControl,
  idsOf,
  isActive,
  playingSide,
  type Arena,
} from '@/games/cry-havoc/rules/fight/state'
import { strength } from '@/games/cry-havoc/rules/fight/strength'
import { BOOK, words } from '@/games/cry-havoc/rules/fight/words'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import { risingCost } from '@/games/cry-havoc/rules/scores'
import { withState } from '@/games/cry-havoc/rules/sheet'
import { fieldOf, type Field, type Placed } from './field'
import { refugeOf } from './giving-ground'
import { hexesApart, isBehind } from './hexes'
import { leashUnmet } from './leash'
import { marchOf, tooDear } from './march'
import { commands, isAtWallEnd, isStaffGathered, radiusOf } from './ranks'
import { finding, misplaced, SILENT, tickedWith, withUnmet, type Finding, type Reading } from './reading'

interface Scene {
  field: Field
  actors: Placed[]
  actor: Placed
  targets: Placed[]
}

/** Side by side. Its leader may stand apart, within his radius, if the others make up its headcount. */
function inRanks({ field, actors }: Scene, formation: 'shieldWall' | 'pikes' | 'counterCharge'): Label[] {
  const needed = valueOf(field.arena.rules, `headcount.${formation}`)
  const leader = actors.find(({ id }) => id === leaderAmong(actors)?.id)
  const men = actors.filter((it) => it !== leader)
  const isLed =
    leader && men.length >= needed && field.areJoined(men) && men.every((it) => commands(field, leader, it))
  const rank = formation === 'counterCharge' ? [] : men.length >= needed ? men : actors
  return [
    ...misplaced('apart', field.areJoined(actors) || isLed ? [] : actors),
    ...misplaced('facings', new Set(rank.map(({ at }) => at.facing)).size > 1 ? rank : []),
  ]
}

const besideTargets = ({ field, actors, targets }: Scene): Label[] =>
  misplaced(
    'notBeside',
    actors.filter((it) => targets.length > 0 && !targets.some((target) => field.touch(it, target))),
  )

const leashed = ({ field, actors }: Scene): Label[] => actors.flatMap((it) => leashUnmet(field, it))

const UNMET: Partial<Record<OrderId, (scene: Scene) => Label[]>> = {
  shieldWall: (scene) => inRanks(scene, 'shieldWall'),
  pikes: (scene) => inRanks(scene, 'pikes'),
  counterCharge: (scene) => inRanks(scene, 'counterCharge'),
  spearWall(scene) {
    const { field, actors, targets } = scene
    const isInRank = (figure: Placed): boolean =>
      actors.some((it) => field.touch(it, figure) && isBehind(it.at, figure.at))
    return [
      ...inRanks(scene, 'shieldWall'),
      ...misplaced(
        'notSecondRank',
        targets.filter((it) => !isInRank(it)),
      ),
    ]
  },
  loader: besideTargets,
  untie: besideTargets,
  capture: besideTargets,
  climb: leashed,
  recall: leashed,
  rally: ({ field, actor, targets }) =>
    misplaced(
      'outOfRadius',
      targets.filter((it) => it.status.nerve !== 'steady' && !commands(field, actor, it)),
      { hexes: radiusOf(field, actor) ?? 0 },
    ),
  opportunity: ({ field, actor, targets }) =>
    misplaced(
      'noContact',
      targets.filter((it) => hasZoneOfControl(it) && !field.controls(it, actor.at, field.levelOf(actor))),
    ),
  surrender: ({ field, actor, targets }) =>
    misplaced(
      'noContact',
      targets.filter((it) => !field.touch(it, actor) && !field.isUnderPike(it, actor.at)),
    ),
}

const named = (id: OrderTick, figure?: Placed): Finding<OrderTick> | undefined =>
  figure && { id, why: figure.name }

const FOUND: Partial<Record<OrderId, (scene: Scene) => (Finding<OrderTick> | false | undefined)[]>> = {
  leave: ({ field, actors }) => [
    actors.some(inWall) &&
      actors.filter(inWall).every((it) => isAtWallEnd(field, it)) &&
      finding('wallEnd', 'end'),
  ],
  retreat({ field, actor, actors }) {
    // One hex more than contact, since the group has just given ground.
    const count = field
      .enemiesOf(actor)
      .filter((it) => isActive(it) && actors.some(({ at }) => hexesApart(at, it.at) <= 2)).length
    return [count > actors.length && finding('outnumberedGroup', 'near', { count })]
  },
  initiative({ field, actor }) {
    const staff = field.all(idsOf(staffOf(field.arena.fight, actor.sideId))) ?? []
    const engaged = staff.find((it) => field.engaging(it).length > 0)
    return [
      named('staffBusy', engaged) ??
        (!isStaffGathered(field, actor.sideId) && finding('staffBusy', 'scattered')),
    ]
  },
  surrender: ({ field, actor, targets }) => [
    named(
      'allyAdjacent',
      field.alliesOf(actor).find((it) => field.touch(it, actor)),
    ),
    targets.some(({ at }) => refugeOf(field, actor, at)) && finding('canFallBack', 'refuge'),
  ],
  capture({ field, targets }) {
    const rescuers = targets.flatMap((figure) => {
      const awake = { ...figure, sheet: withState(figure.sheet, { stunned: 0 }) }
      const reach =
        figure.status.captivity === 'held' ? 0 : strength(awake, 'movement', field.arena.rules).value
      return field.alliesOf(figure).filter((it) => isActive(it) && hexesApart(it.at, figure.at) < reach)
    })
    return [named('allyNear', rescuers[0])]
  },
  escape({ field, actor }) {
    const guards = field.knownTo(actor, field.all(actor.status.guardIds) ?? [])
    return [
      named(
        'guardAway',
        guards.find((it) => !field.touch(it, actor)),
      ),
      named(
        'guardEngaged',
        guards.find((it) => field.engaging(it).length > 0),
      ),
    ]
  },
}

/** The MP that an order takes from a figure. */
function costOf(id: OrderId, figure: Placed, rules: Rules): number {
  const { posture, pike } = figure.status
  if (id === 'kneel') return posture === 'standing' ? valueOf(rules, 'map.kneel') : 0
  if (id === 'rise') return posture === 'prone' ? risingCost({ sheet: figure.sheet, rules }).value : 0
  if (id === 'pickUpPike') return pike === 'dropped' ? valueOf(rules, 'map.pickUpPike') : 0
  const freed = { ...figure, status: { ...figure.status, immobilised: false } }
  const takesAll = id === 'rally' || (id === 'breakFree' && figure.status.immobilised)
  return takesAll ? strength(freed, 'movement', rules).value : 0
}

function sceneOf(arena: Arena, { actorIds = [], targetIds = [] }: Partial<Statement>): Scene | null {
  const field = fieldOf(arena)
  const [actors, targets] = [field?.all(actorIds), field?.all(targetIds)]
  return field && actors?.[0] && targets ? { field, actors, actor: actors[0], targets } : null
}

/** A rally takes in everyone within the leader's radius (Ralliement). */
function shakenAround(arena: Arena, stated: Partial<Statement>): Placed[] {
  const { field, actor } = sceneOf(arena, stated) ?? {}
  if (!field || !actor) return []
  return field.alliesOf(actor).filter((it) => it.status.nerve !== 'steady' && commands(field, actor, it))
}

/** MP are counted in a side's own turn. */
const payersIn = ({ field, actors }: Scene): Placed[] =>
  actors.filter(({ sideId }) => sideId === playingSide(field.arena.fight))

export function readOrder(arena: Arena, id: OrderId, stated: Partial<Statement>): Reading<OrderTick> {
  const scene = sceneOf(arena, stated)
  if (!scene) return SILENT
  const payers = id === 'breakFree' ? [] : payersIn(scene)
  return {
    found: listed(...(FOUND[id]?.(scene) ?? [])),
    unmet: [
      ...(UNMET[id]?.(scene) ?? []),
      ...payers.flatMap((it) => tooDear(it, costOf(id, it, arena.rules), arena.rules)),
    ],
  }
}

/** Without a map, it is `planOrder`. */
export function planOrderOnMap(
  arena: Arena,
  id: OrderId,
  given: Partial<Statement>,
  waived: readonly string[] = [],
): HavocPlan {
  const rallied = id === 'rally' ? shakenAround(arena, given) : []
  const stated = { ...given, targetIds: union(given.targetIds ?? [], idsOf(rallied)) }
  const [scene, reading] = [sceneOf(arena, stated), readOrder(arena, id, stated)]
  const plan = planOrder(arena, id, { ...stated, ticks: tickedWith(reading, stated.ticks ?? [], waived) })
  if (!scene) return plan
  const payers = payersIn(scene)

  function paidFor(move: HavocMove): HavocMove {
    const fight = payers.reduce((paid, figure) => {
      const [march, cost] = [marchOf(figure), costOf(id, figure, arena.rules)]
      return cost > 0 ? withStatus(paid, figure.id, { march: { ...march, spent: march.spent + cost } }) : paid
    }, move.fight)
    return { ...move, fight }
  }
  const reached = listed(
    rallied.length > 0 && event(words('map.rallies', { names: namesOf(rallied) }), BOOK.rally),
  )
  return withUnmet(
    followedBy({ ...plan, reminders: [...reached, ...plan.reminders] }, paidFor),
    reading.unmet,
  )
}
