import { isAllowed } from '@/core/action/plan'
import type { Action } from '@/core/echo/deck'
import type { Language } from '@/core/i18n/text'
import type { Point } from '@/core/map/plane'
import type { Autoplay, Duty, Planner } from '@/echo/rules/autoplay/game'
import { havocEcho } from '@/games/cry-havoc/rules/fight/echo'
import { planEndTurn } from '@/games/cry-havoc/rules/fight/end-turn'
import { fieldOf, type Field, type Placed } from '@/games/cry-havoc/rules/fight/map/field'
import { coverAgainst } from '@/games/cry-havoc/rules/fight/map/ground'
import { hexesApart, keyOf } from '@/games/cry-havoc/rules/fight/map/hexes'
import { mapRules } from '@/games/cry-havoc/rules/fight/map/map-rules'
import { pointsLeft } from '@/games/cry-havoc/rules/fight/map/march'
import { planOrderOnMap } from '@/games/cry-havoc/rules/fight/map/orders'
import { moveUnmet, routeTo, type Way } from '@/games/cry-havoc/rules/fight/map/route'
import type { OrderId } from '@/games/cry-havoc/rules/fight/orders'
import { listed } from '@/games/cry-havoc/rules/fight/plan'
import {
  figuresIn,
  idsOf,
  isFighting,
  isOnTable,
  playingSide,
  type HavocFight,
  type HavocFighter,
} from '@/games/cry-havoc/rules/fight/state'
import { planLeaving, planStart, planWaive } from '@/games/cry-havoc/rules/fight/turns'
import { isLeader, isPerson, missileWeapons } from '@/games/cry-havoc/rules/figure'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import { strikesOf } from './strikes'
import { hexesTowards, waysTowards } from './ways'

/** A test is made as the map finds it, or passed over if the rules would not allow it. */
function owedBy(
  fight: HavocFight,
  plays: (it: HavocFighter) => boolean,
  rules: Rules,
): Duty<HavocFight> | null {
  for (const owed of fight.flow.owed) {
    const figures = figuresIn(fight, owed.ids).filter(isOnTable)
    const [figure] = figures
    if (!figure || !plays(figure)) continue
    const test: Planner<HavocFight> = (now) =>
      planOrderOnMap({ fight: now, rules }, owed.kind, { actorIds: idsOf(figures) })
    return { figure, plan: isAllowed(test(fight)) ? test : (now) => planWaive({ fight: now, rules }, owed) }
  }
  return null
}

function choreOf(
  fight: HavocFight,
  { id, status }: HavocFighter,
  action: Action | null,
  rules: Rules,
): Planner<HavocFight> | null {
  const orders = listed<OrderId>(
    status.immobilised && 'breakFree',
    (status.posture === 'prone' || (status.posture === 'kneeling' && !!action && action !== 'ranged')) &&
      'rise',
    status.pike === 'dropped' && 'pickUpPike',
  )
  const chores = orders.map(
    (order): Planner<HavocFight> =>
      (now) =>
        planOrderOnMap({ fight: now, rules }, order, { actorIds: [id] }),
  )
  // Breaking free is a test, which it tries once: it takes all its MP.
  return (status.march?.spent ?? 0) > 0 ? null : (chores.find((it) => isAllowed(it(fight))) ?? null)
}

const flees = ({ status }: HavocFighter): boolean => status.nerve !== 'steady' || status.conduct === 'flees'

export function havocAutoplay(rules: Rules, language: Language): Autoplay<HavocFight> {
  const lastWays = new WeakMap<Placed, Map<number, Way>>()

  const fieldIn = (fight: HavocFight): Field | null => fieldOf({ fight, rules })

  /** Gives `otherwise` for a figure that is not on the hexes. */
  function on<Answer>(
    fight: HavocFight,
    figure: HavocFighter,
    otherwise: Answer,
    ask: (field: Field, placed: Placed) => Answer,
  ): Answer {
    const field = fieldIn(fight)
    const placed = field?.figures.find(({ id }) => id === figure.id)
    return field && placed ? ask(field, placed) : otherwise
  }

  const reach = (fight: HavocFight, figure: HavocFighter): number =>
    on(fight, figure, 0, (field, it) =>
      moveUnmet(field, it).length > 0 ? 0 : pointsLeft(it, rules) * field.geometry.map.grid.size,
    )

  return {
    unit: mapRules.unit,
    echoOf: (fight) => havocEcho({ fight, rules }),
    suits: (fight) => fieldIn(fight) !== null,
    start: (fight) => planStart({ fight, rules }, language),
    pass: (fight) => planEndTurn({ fight, rules }),
    stage: () => 'all',
    due(fight) {
      const sideId = playingSide(fight)
      return fight.fighters.filter((it) => it.sideId === sideId && isFighting(it))
    },
    holders: (fight) => [playingSide(fight) ?? ''],
    duty: (fight, plays) => owedBy(fight, plays, rules),
    isFighting,
    holdsField: isFighting,

    gap: (fight, figure, to) =>
      on(fight, figure, Infinity, (field, { at }) => {
        const point: Point | undefined = 'id' in to ? to.place : to
        return point ? hexesApart(at, field.hexAt(point)) : Infinity
      }),
    sees: (fight, figure, other) =>
      on(fight, figure, false, (field, own) => on(fight, other, false, (_, it) => field.sees(own, it))),
    contact: (fight) => 1.1 * (fieldIn(fight)?.geometry.map.grid.size ?? 1),
    coverAt: (fight, figure, at, from) =>
      on(fight, figure, null, (field, own) =>
        on(fight, from, null, (_, shooter) => {
          const cover = coverAgainst(field, { ...own, at: { ...own.at, ...field.hexAt(at) } }, shooter.at)
          return cover.amount > 0 ? cover.label : null
        }),
      ),

    reach,
    way: (fight, figure, point) =>
      on(fight, figure, [], (field, own) => {
        const goal = field.hexAt(point)
        const ways = waysTowards(field, own, goal)
        lastWays.set(own, ways)
        return hexesTowards(field, own, goal, ways).map((it) => field.pointOf(it))
      }),
    opensDoors: ({ sheet }) => isPerson(sheet),
    move: (fight, figure, point) =>
      on(fight, figure, null, (field, own) => {
        const to = field.hexAt(point)
        if (field.on(to).length > 0) return null
        const known = lastWays.get(own)
        const { plan, hexes } = routeTo(
          field,
          own,
          to,
          known?.has(keyOf(to)) ? known : waysTowards(field, own, to),
        )
        return { plan, points: hexes.map((it) => field.pointOf(it)) }
      }),

    strikes: (fight, figure, action, targets) => strikesOf({ fight, rules }, figure, action, targets),
    chore: (fight, figure, action) => choreOf(fight, figure, action, rules),
    fightsByHand: (_, { sheet }) => missileWeapons(sheet).every((it) => it.category === 'thrown'),
    needsHelp: (fight, figure, friend) =>
      friend.status.nerve !== 'steady' &&
      isLeader(figure.sheet) &&
      strikesOf({ fight, rules }, figure, 'support', [friend]).length > 0,
    flight: {
      flees,
      leave: (fight, { id }) => planLeaving({ fight, rules }, id),
    },
  }
}
