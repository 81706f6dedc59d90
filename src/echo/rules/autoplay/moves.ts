// A card's movement as a move on the map (ECHO 3).
import { isAllowed, planned } from '@/core/action/plan'
import type { Fight, FightPlan, Move } from '@/core/fight/fight'
import { msg, type Label } from '@/core/i18n/message'
import { ahead, distance, type Point } from '@/core/map/plane'
import { fighterOf } from '@/core/fight/fighters'
import { isOpposingHero } from '@/echo/rules/in-fight'
import { doorOnTheWay, opening } from './doors'
import type { Choice, Pace } from './game'
import type { Landmark, Neighbour, Outlook } from './outlook'
import { coverSpots, levelSpots, nearestSpots } from './spots'
import { strikesFor } from './strikes'

/** A movement, with the icons that qualify it. */
export interface March {
  towards: 'opponent' | 'hero' | 'cover' | 'friend' | 'objective' | 'edge'
  pace: Pace
  /** Any other move stops short of an opponent. */
  intoContact?: boolean
  /** ECHO 3.8. */
  untilSight?: boolean
  /** ECHO 3.9. */
  changesLevel?: boolean
  /** A shot comes next, which a change of level must not rule out. */
  shootsNext?: boolean
  /** Only a goal within one move will do. */
  arrives?: boolean
  /** In place of the nearest friend. */
  friendId?: string
}

/** A move as a choice. Opening a door on the way is one too, and leaves the move to be made. */
export type MoveChoice<F extends Fight> = Choice<F> & { isPrelude?: boolean; end?: Point; quarryId?: string }

const MOST_GOALS = 4
const MOST_SPOTS_TRIED = 60
/** Where its farthest stop is taken or forbidden, the shares of the way at which it tries again. */
const FALLBACKS = [1, 0.92, 0.8, 0.6, 0.35]
const AROUND = [0, 60, 120, 180, 240, 300]

function* shelters<F extends Fight>(outlook: Outlook<F>): Generator<Landmark<F>> {
  const { game, fight, figure, geometry, at } = outlook
  if (outlook.coverAt(at)) return
  const others = [...outlook.friends(), ...outlook.opponents()]
  const room = game.contact(fight, figure, figure) / 2
  const offered = new Set<Label>()
  for (const spot of nearestSpots(coverSpots(geometry), at).slice(0, MOST_SPOTS_TRIED)) {
    const isTaken = others.some((it) => distance(it.at, spot) < room)
    if (isTaken || offered.has(spot.name) || !outlook.coverAt(spot)) continue
    offered.add(spot.name)
    yield { name: spot.name, at: spot, gap: distance(at, spot) }
  }
}

/** The four edges, first the one that leads farthest from the nearest opponent. */
export function edgesOf<F extends Fight>(outlook: Outlook<F>): Landmark<F>[] {
  const { width, height, grid } = outlook.geometry.map
  const { x, y } = outlook.at
  const margin = grid.size / 2
  const threat = outlook.opponents()[0]?.at ?? outlook.at
  const lead = (point: Point): number => distance(point, outlook.at) - distance(point, threat)
  return [
    { x: margin, y },
    { x: width - margin, y },
    { x, y: margin },
    { x, y: height - margin },
  ]
    .sort((a, b) => lead(a) - lead(b))
    .map((at) => ({ name: msg('echo.edge'), at, gap: distance(at, outlook.at) }))
}

/** A charge passes over what it could not harm, while there is anything else. */
function quarriesOf<F extends Fight>(outlook: Outlook<F>, { intoContact }: March): Neighbour<F>[] {
  const { game, fight } = outlook
  const all = outlook.opponents()
  const open = intoContact ? all.filter(({ figure }) => !game.isBeyondBlows?.(fight, figure)) : all
  return open.length > 0 ? open : all
}

function goalsOf<F extends Fight>(outlook: Outlook<F>, march: March): Iterable<Landmark<F>> {
  const { towards, friendId } = march
  switch (towards) {
    case 'opponent':
      return quarriesOf(outlook, march)
    case 'hero': {
      const game = outlook.game.echoOf(outlook.fight)
      const isHero = ({ figure }: { figure: F['fighters'][number] }): number =>
        Number(isOpposingHero(game, figure))
      return quarriesOf(outlook, march).toSorted((a, b) => isHero(b) - isHero(a))
    }
    case 'cover':
      return shelters(outlook)
    case 'friend': {
      const friends = friendId
        ? outlook.comrades().filter((it) => it.figure.id === friendId)
        : outlook.friends()
      return friends[0] && outlook.touches(friends[0]) ? [] : friends
    }
    case 'objective':
      return outlook.objectives()
    case 'edge':
      return edgesOf(outlook)
  }
}

/** The spots within its move that are on another level, the nearest to its goal first. */
function otherLevels<F extends Fight>(
  outlook: Outlook<F>,
  march: March,
  goal: Point,
  reach: number,
): Point[] {
  const { geometry, at } = outlook
  const near = levelSpots(geometry).filter(
    (it) => distance(it, at) <= reach && geometry.levelAt(it) !== geometry.levelAt(at),
  )
  return nearestSpots(near, goal)
    .slice(0, MOST_GOALS)
    .filter((it) => !march.shootsNext || outlook.spotsFrom(it))
}

/** The points at which to end the move, the best first. */
function endsOf<F extends Fight>(
  outlook: Outlook<F>,
  march: March,
  goal: Landmark<F>,
  reach: number,
): Point[] {
  const { game, fight, figure, at } = outlook
  const near = outlook
    .opponents()
    .filter((it) => distance(it.at, at) <= reach + game.contact(fight, figure, it.figure))
  const isContact = (point: Point): boolean => near.some((it) => outlook.touches(it, point))
  let stops = game.way(fight, figure, goal.at, march.pace)
  const met = stops.findIndex(isContact)
  if (met >= 0) stops = stops.slice(0, march.intoContact ? met + 1 : met)
  const spotted = march.untilSight ? stops.findIndex((it) => outlook.spotsFrom(it)) : -1
  if (spotted >= 0) stops = stops.slice(0, spotted + 1)
  const [farthest, ...nearer] = FALLBACKS.flatMap((share) => stops[Math.ceil(stops.length * share) - 1] ?? [])

  const { figure: quarry } = goal
  const closes = quarry && spotted < 0 && (march.intoContact || march.towards === 'friend')
  const flanks = closes
    ? AROUND.map((angle) => ahead(goal.at, angle, 0.9 * game.contact(fight, figure, quarry)))
        .filter((it) => distance(it, at) <= reach && !outlook.geometry.wallBetween(goal.at, it))
        .sort((a, b) => distance(a, at) - distance(b, at))
    : []
  const arrives = farthest && quarry && outlook.touches({ ...goal, figure: quarry }, farthest)
  const levels = march.changesLevel
    ? otherLevels(outlook, march, goal.at, reach).filter((it) => !isContact(it))
    : []
  const ends = arrives
    ? [farthest, ...flanks, ...nearer]
    : [...flanks, ...(farthest ? [farthest] : []), ...nearer]
  return [...new Set([...levels, ...ends])]
}

function verbOf({
  towards,
  pace,
  intoContact,
}: March): 'advance' | 'run' | 'charge' | 'cover' | 'join' | 'flee' {
  if (towards === 'cover') return 'cover'
  if (towards === 'friend') return 'join'
  if (towards === 'edge') return 'flee'
  return pace === 'charge' && intoContact ? 'charge' : pace === 'walk' ? 'advance' : 'run'
}

function moveTo<F extends Fight>(
  outlook: Outlook<F>,
  march: March,
  goal: Landmark<F>,
  reach: number,
): MoveChoice<F> | null {
  const { game, figure, geometry } = outlook
  const ends = endsOf(outlook, march, goal, reach)
  // It keeps its goal if it runs into someone hidden, and stops where it can.
  const blindly = (fight: F, from: number): FightPlan<F> => {
    for (const end of ends.slice(from)) {
      const plan = game.move(fight, fighterOf(fight, figure.id), end, march.pace)?.plan
      if (plan && isAllowed(plan)) return plan
    }
    return planned<F, Move<F>>(fight, msg('echo.blocked'), { play: () => ({ fight, reports: [] }) })
  }
  for (const [place, end] of ends.entries()) {
    const stride = game.move(outlook.fight, figure, end, march.pace)
    if (!stride || !isAllowed(stride.plan)) continue
    const move = msg(`echo.does.${verbOf(march)}`, { name: goal.name })
    const climbs = march.changesLevel && geometry.levelAt(end) !== geometry.levelAt(outlook.at)
    return {
      end,
      label: climbs ? msg('echo.does.changeLevel', { move }) : move,
      marks: [
        { kind: 'path', points: stride.points, tone: 'shield' },
        {
          kind: 'arc',
          at: stride.points.at(-1) ?? end,
          radius: geometry.map.grid.size / 3,
          tone: 'shield',
        },
      ],
      quarryId: march.intoContact ? goal.figure?.id : undefined,
      plan: (fight) => (fight === outlook.fight ? stride.plan : blindly(fight, place)),
    }
  }
  return null
}

/** The ways to make a movement, each to a goal of its own, the one that the text asks for first. */
export function* movesFor<F extends Fight>(outlook: Outlook<F>, wanted: March): Generator<MoveChoice<F>> {
  const { game, fight, figure } = outlook
  const reach = game.reach(fight, figure, wanted.pace)
  if (reach <= 0 || (wanted.towards !== 'edge' && outlook.inContact().length > 0)) return
  // With an opponent already in sight, "Contact!" holds back only a figure that can shoot from here (house).
  const isInSight = wanted.untilSight && outlook.hostile()
  if (isInSight && !game.fightsByHand(fight, figure) && strikesFor(outlook, 'ranged').length > 0) return
  const march = isInSight ? { ...wanted, untilSight: false } : wanted
  const armsLength = game.contact(fight, figure, figure)
  let tried = 0
  for (const goal of goalsOf(outlook, march)) {
    if (tried++ === MOST_GOALS || (march.arrives && distance(goal.at, outlook.at) > reach)) return
    const door = game.opensDoors(figure) ? doorOnTheWay(outlook, goal.at, armsLength / 2) : null
    if (door && door.length <= 1.5 * armsLength) yield { ...opening(outlook, door), isPrelude: true }
    else {
      const move = moveTo(outlook, march, door ? { ...goal, at: door.step, figure: undefined } : goal, reach)
      if (move) yield move
    }
  }
}
