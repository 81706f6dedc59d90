import type { Term } from '@/core/explain/explained'
import type { Tick } from '@/core/explain/ticks'
import type { Label } from '@/core/i18n/message'
import { featureName } from '@/core/map/feature-name'
import type { Weapon } from '@/games/cry-havoc/rules/entries'
import { leaderAmong } from '@/games/cry-havoc/rules/fight/command'
import { inWall } from '@/games/cry-havoc/rules/fight/links'
import { listed, valueOf } from '@/games/cry-havoc/rules/fight/plan'
import {
  planShot,
  RANGES,
  rangeTerm,
  type Range,
  type Shot,
  type ShotPlan,
  type ShotTick,
} from '@/games/cry-havoc/rules/fight/shot'
import { isActive, isFighting, type Arena } from '@/games/cry-havoc/rules/fight/state'
import {
  bowOf,
  planVolley,
  type Volley,
  type VolleyPlan,
  type VolleyTick,
} from '@/games/cry-havoc/rules/fight/volley'
import { words } from '@/games/cry-havoc/rules/fight/words'
import { isLeader, missileWeapons } from '@/games/cry-havoc/rules/figure'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import { fieldOf, flies, type Field, type Placed } from './field'
import { coverAgainst } from './ground'
import { hexesApart, isAhead, linesBetween } from './hexes'
import { hexesMoved, marchOf } from './march'
import { commands, isAtWallEnd, isOutflanked } from './ranks'
import { finding, misplaced, SILENT, tickedWith, withUnmet, type Finding, type Reading } from './reading'

/** What the map measures in place of a field of the panel. Waived, the field counts again. */
type Measure = 'range' | 'cover'

export interface FireReading<Id extends string> extends Reading<Id> {
  measures: Tick<Measure>[]
  range?: Range
  /** By the target's id. */
  covers?: Record<string, Term>
}
const UNMEASURED: FireReading<never> = { ...SILENT, measures: [] }

/** Its index among `RANGES`, or past them when out of range. Null for a weapon with no ranges. */
function bandOf(weapon: Weapon | undefined, hexes: number, rules: Rules): number | null {
  const limits = RANGES.map((it, at) =>
    weapon ? weapon[`${it}Range`] : (at + 1) * valueOf(rules, 'map.stone'),
  )
  if (limits.some((it) => !it)) return null
  return limits.filter((it) => hexes > (it ?? 0)).length
}

function measured(
  rules: Rules,
  band: number | null,
  hexes: number,
  covers: Record<string, Term>,
): Omit<FireReading<never>, 'found' | 'unmet'> {
  const range = band === null ? undefined : (RANGES[band] ?? 'long')
  const [only, other] = Object.values(covers)
  const heading = words('map.heading')
  const measures = listed<Tick<Measure>>(
    range && {
      ...{ id: 'range', heading, source: 'house', amount: (rangeTerm(range, rules) || { amount: 0 }).amount },
      label: words('map.because', { what: words(`range.${range}`), why: words('map.why.hexes', { hexes }) }),
    },
    {
      id: 'cover',
      heading,
      source: 'house',
      ...(only && !other ? { label: only.label, amount: only.amount } : { label: words('map.eachCover') }),
    },
  )
  return { range, covers, measures }
}

const stands = (figure: Placed): boolean => figure.status.posture === 'standing' && !flies(figure)

function sightUnmet(field: Field, shooter: Placed, target: Placed): Label[] {
  const screen = field.geometry.screenBetween(field.eyeOf(shooter), field.eyeOf(target))
  return listed(screen && words('map.unmet.noSight', { feature: featureName(screen) }))
}

/** Who is on a line of fire. A shot passes over those who stand lower than either of its ends. */
function lineOf(
  field: Field,
  shooter: Placed,
  target: Placed,
): { found: Finding<ShotTick>[]; blocking: Placed[] } {
  const height = Math.max(field.levelOf(shooter), field.levelOf(target))
  const sides = linesBetween(shooter.at, target.at).map((line) =>
    line.flatMap((hex) => field.on(hex)).filter((it) => field.levelOf(it) >= height),
  )
  const isRank = (it: Placed): boolean => it.sideId === shooter.sideId && hexesApart(it.at, shooter.at) === 1
  const rank = field.knownTo(shooter, sides.flat()).filter(isRank)
  const standing = rank.find(stands)
  const kneeling = rank.find(({ status }) => status.posture === 'kneeling')
  const isByEdge = !rank.some((it) => stands(it) && sides.every((side) => side.includes(it)))
  const screens = sides.map((side) => side.filter((it) => stands(it) && !isRank(it)))
  return {
    found: listed<Finding<ShotTick>>(
      standing
        ? { id: 'behindAlly', why: standing.name }
        : kneeling && { id: 'overKneeling', why: kneeling.name },
      standing && isByEdge && isAhead(shooter.at, target.at) && finding('onAxis', 'edge'),
    ),
    blocking: screens.every((side) => side.length > 0) ? [...new Set(screens.flat())] : [],
  }
}

/** A direct shot would pass. */
function isClear(field: Field, shooter: Placed, target: Placed): boolean {
  const { found, blocking } = lineOf(field, shooter, target)
  const has = (tick: ShotTick): boolean => found.some(({ id }) => id === tick)
  return blocking.length === 0 && (!has('behindAlly') || has('onAxis'))
}

export function readShot(arena: Arena, shot: Shot): FireReading<ShotTick> {
  const field = fieldOf(arena)
  const [shooter, target] = field?.all([shot.shooterId, shot.targetId]) ?? []
  if (!field || !shooter || !target || shooter === target) return UNMEASURED
  const hexes = hexesApart(shooter.at, target.at)
  const band = bandOf(missileWeapons(shooter.sheet)[shot.weapon], hexes, arena.rules)
  const line = lineOf(field, shooter, target)
  const nearer = field
    .enemiesOf(shooter)
    .find((it) => isFighting(it) && hexesApart(shooter.at, it.at) < hexes && field.sees(shooter, it))
  const leader = field
    .alliesOf(shooter)
    .find((it) => isLeader(it.sheet) && isActive(it) && commands(field, it, shooter))
  const moved = hexesMoved(marchOf(target))
  return {
    ...measured(arena.rules, band, hexes, { [target.id]: coverAgainst(field, target, shooter.at) }),
    found: listed<Finding<ShotTick>>(
      ...line.found,
      moved > 0 && finding('moving', 'hexes', { hexes: moved }),
      !field.isInView(shooter, target.at) && finding('outOfView', 'view'),
      nearer && finding('notNearest', 'nearer', { name: nearer.name }),
      nearer && leader && { id: 'directed', why: leader.name },
      ['shieldWall', 'spearWall'].includes(target.status.formation ?? '') &&
        isOutflanked(target, shooter) &&
        finding('flank', 'flank'),
      isAtWallEnd(field, shooter) && finding('wallEnd', 'end'),
    ),
    unmet: [
      ...sightUnmet(field, shooter, target),
      ...misplaced('outOfRange', band === RANGES.length ? [shooter] : []),
      ...misplaced('inTheWay', shot.ticks.includes('indirect') ? [] : line.blocking),
    ],
  }
}

/** The action as the map completes it. */
function completed<Id extends string>(
  stated: { range: Range; ticks: readonly Id[] },
  reading: FireReading<Id>,
  waived: readonly string[],
): Pick<Shot, 'range' | 'covers'> & { ticks: Id[] } {
  return {
    ticks: tickedWith(reading, stated.ticks, waived),
    range: (!waived.includes('range') && reading.range) || stated.range,
    covers: waived.includes('cover') ? undefined : reading.covers,
  }
}

/** Without a map, it is `planShot`. */
export function planShotOnMap(arena: Arena, shot: Shot, waived: readonly string[] = []): ShotPlan {
  const reading = readShot(arena, shot)
  return withUnmet(planShot(arena, { ...shot, ...completed(shot, reading, waived) }), reading.unmet)
}

/** The leader points out the targets. The range is the longest that any shooter has to the nearest of them. */
export function readVolley(arena: Arena, volley: Volley): FireReading<VolleyTick> {
  const field = fieldOf(arena)
  const [company, targets] = [field?.all(volley.companyIds) ?? [], field?.all(volley.targetIds) ?? []]
  const leader = company.find(({ id }) => id === leaderAmong(company)?.id) ?? company[0]
  if (!field || !leader || targets.length === 0) return UNMEASURED
  const shots = company.filter(bowOf).map((shooter) => {
    const hexes = Math.min(...targets.map(({ at }) => hexesApart(shooter.at, at)))
    return { shooter, hexes, band: bandOf(bowOf(shooter), hexes, arena.rules) }
  })
  const [longest] = shots.toSorted((a, b) => (b.band ?? -1) - (a.band ?? -1) || b.hexes - a.hexes)
  const covers = Object.fromEntries(targets.map((it) => [it.id, coverAgainst(field, it, leader.at)]))
  const walled = targets.filter(inWall)
  const masked = shots.find(({ shooter }) => !targets.some((it) => isClear(field, shooter, it)))
  const isLoose = (target: Placed): boolean =>
    field.knownTo(target).filter((it) => field.touch(it, target)).length < 2
  return {
    ...measured(arena.rules, longest?.band ?? null, longest?.hexes ?? 0, covers),
    found: listed<Finding<VolleyTick>>(
      masked && finding('indirect', 'masked', { name: masked.shooter.name }),
      walled.length > 0 && walled.every((it) => isOutflanked(it, leader)) && finding('flank', 'flank'),
    ),
    unmet: [
      ...misplaced('apart', field.areJoined(company) ? [] : company),
      ...misplaced('loose', targets.filter(isLoose)),
      ...misplaced(
        'unseen',
        targets.filter((it) => !field.sees(leader, it)),
      ),
      ...misplaced(
        'outOfRange',
        shots.flatMap(({ shooter, band }) => (band === RANGES.length ? shooter : [])),
      ),
    ],
  }
}

/** Without a map, it is `planVolley`. */
export function planVolleyOnMap(arena: Arena, volley: Volley, waived: readonly string[] = []): VolleyPlan {
  const reading = readVolley(arena, volley)
  return withUnmet(planVolley(arena, { ...volley, ...completed(volley, reading, waived) }), reading.unmet)
}
