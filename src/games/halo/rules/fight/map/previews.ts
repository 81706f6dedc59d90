// What the map shows before a choice is made. Every figure comes from the rules that would then be played.
import { preview } from '@/core/action/plan'
import { areEnemies, fighterOf } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import { geometryOf, placeOf } from '@/core/map/placement'
import { distance, lengthOf, toTenth, type Point } from '@/core/map/plane'
import { percentOf, type Mark, type Note, type Preview } from '@/core/map/preview'
import {
  armsOf,
  attacksWith,
  isMelee,
  weaponName,
  type Attack,
  type DeclaredAttack,
} from '@/games/halo/rules/fight/attack/attack'
import type { Odds } from '@/games/halo/rules/fight/attack/odds'
import { situationOf } from '@/games/halo/rules/fight/attack/orders'
import { enemiesOf } from '@/games/halo/rules/fight/figures'
import { opponentsOf } from '@/games/halo/rules/fight/melee'
import type { Arena, HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import { unitsLeft } from '@/games/halo/rules/items'
import { spreadOf } from './areas'
import { keptOdds } from './kept-odds'
import { aimUnmet, FIXED_ARC, lineOfFire, positionUnmet } from './line-of-fire'
import type { Route } from './route'
import { takesTurns } from '@/games/halo/rules/fight/vehicles/crew'
import { armed } from '@/games/halo/rules/fight/vehicles/mounted'

/** Of the enemies in sight, the nearest have their odds worked out. The others are counted. */
const MOST_WEIGHED = 3
const ARC_SHOWN = 10

const warnings = (unmet: readonly Label[]): Note[] => unmet.map((text) => ({ text, tone: 'bad' }))
const withChance = (name: string, { hit }: Odds): Label =>
  msg('halo.map.named', { name, chance: percentOf(hit) })

function oddsFor(fight: HaloFight, order: DeclaredAttack, arena: Arena): Odds {
  const { attacker, attack, targets } = situationOf(fight, order, arena.rules)
  return keptOdds(attacker.sheet, attack, targets[0], arena)
}

function oddsText(weapon: Label, { hit, wound, down }: Odds): Label {
  const chances = { hit: percentOf(hit), wound: percentOf(wound), down: percentOf(down) }
  return msg('halo.map.odds', { weapon, ...chances })
}

/** The half circle of a fixed weapon that is set up (I.5.1). */
export function arcOf(fight: HaloFight, fighter: HaloFighter): Mark[] {
  const at = placeOf(fight, fighter)
  if (!at || fighter.status.installed === null) return []
  return [
    { kind: 'arc', at, radius: ARC_SHOWN, facing: at.facing, spread: FIXED_ARC, tone: 'muted', dashed: true },
  ]
}

/** Distance, sight, cover and the exact odds of an attack, with everyone in its area. */
export function attackPreview(fight: HaloFight, order: DeclaredAttack, arena: Arena): Preview {
  const { rules } = arena
  const line = lineOfFire(fight, order, rules)
  if (!line) return { notes: [], marks: [] }
  const { attacker, attack, figures, targets, suppressed } = situationOf(fight, order, rules)
  const [mark] = targets
  const unmet = positionUnmet(fight, order, rules)
  const tone = unmet.length > 0 ? 'bad' : 'good'
  const radius = spreadOf(attacker, order, rules)
  const odds = targets.map((it) => keptOdds(attacker.sheet, attack, it, arena))
  const isFriend = (it: HaloFighter): boolean => !areEnemies(fight, attacker, it)
  const friends = [...figures, ...suppressed].filter(isFriend).map(({ name }) => name)
  const cover = mark.cover
    ? msg('halo.map.cover', { cover: mark.cover, why: mark.coverReason ?? msg('halo.map.byHand') })
    : msg('halo.map.noCover')
  const caught = figures.flatMap(({ name }, at) => (odds[at] ? withChance(name, odds[at]) : []))
  const notes: (Note | false | undefined)[] = [
    {
      text: msg('halo.map.at', {
        name: line.atGround ? msg('halo.map.ground') : (mark.name ?? ''),
        metres: line.metres,
      }),
    },
    ...(unmet.length > 0 ? warnings(unmet) : [{ text: msg('halo.map.inSight') }]),
    { text: cover },
    ...(attack.circumstances ?? []).map((it): Note => ({
      text: msg(`halo.table.attack.${it}`),
      tone: 'warn',
    })),
    line.tooClose && { text: msg('halo.map.tooClose'), tone: 'warn' },
    odds[0] && {
      text:
        figures.length > 1
          ? msg('halo.map.caught', { caught })
          : oddsText(weaponName(attacker.sheet, order), odds[0]),
      tone: unmet.length > 0 ? 'muted' : 'good',
    },
    suppressed.length > 0 && {
      text: msg('halo.map.suppressed', { names: suppressed.map(({ name }) => name) }),
    },
    radius > 0 && friends.length > 0 && { text: msg('halo.map.friends', { names: friends }), tone: 'bad' },
  ]
  const badges = figures.map((it, at): [string, Note] => [
    it.id,
    { text: percentOf(odds[at]?.hit ?? 0), tone: isFriend(it) ? 'bad' : tone },
  ])
  return {
    notes: notes.filter((it) => !!it),
    marks: [
      { kind: 'path', points: [line.from, line.to], tone, dashed: unmet.length > 0 },
      ...(radius > 0 ? [{ kind: 'arc', at: line.to, radius, tone: 'warn' } as const] : []),
    ],
    badges: Object.fromEntries(badges),
  }
}

/** A template over ground where nobody stands. */
export function emptyBlastPreview(
  fight: HaloFight,
  attacker: HaloFighter,
  way: Attack,
  point: Point,
  { rules }: Arena,
): Preview {
  const from = placeOf(fight, attacker) ?? point
  const radius = spreadOf(attacker, way, rules)
  const unmet = aimUnmet(fight, attacker, way, point)
  return {
    notes: [
      { text: msg('halo.map.at', { name: msg('halo.map.ground'), metres: toTenth(distance(from, point)) }) },
      ...warnings(unmet),
      { text: msg('halo.map.nobody') },
    ],
    marks: [
      { kind: 'path', points: [from, point], tone: unmet.length > 0 ? 'bad' : 'muted', dashed: true },
      { kind: 'arc', at: point, radius, tone: 'warn', dashed: true },
    ],
  }
}

/** The gun that a figure would answer with: the first at hand that is not spent. */
function gunOf({ sheet }: HaloFighter): Attack | null {
  const gun = armsOf(sheet).find(
    (it) => it && !isMelee(it) && it.entry.category !== 'thrown' && unitsLeft(sheet, it) > 0,
  )
  return gun ? attacksWith(gun)[0] : null
}

/** A route and its cost, the odds from its end, and who could shoot back. The chosen target is weighed first. */
export function routePreview(
  { points, isOpen, cost, extent, speed, allowed, plan }: Route,
  { attackerId: id, targetId, ...way }: Attack & { attackerId: string; targetId: string | null },
  arena: Arena,
): Preview {
  const { rules } = arena
  const { fight } = preview(plan)
  const own = fighterOf(fight, id)
  const end = placeOf(fight, own)
  const enemies = enemiesOf(fight, own, rules)
    .flatMap((enemy) => {
      const place = placeOf(fight, enemy)
      return place && end && geometryOf(fight)?.canSee(end, place)
        ? { enemy, place, rank: enemy.id === targetId ? -1 : distance(place, end) }
        : []
    })
    .sort((a, b) => a.rank - b.rank)
  const isPossible = (order: DeclaredAttack): boolean => positionUnmet(fight, order, rules).length === 0

  const shots: { enemy: HaloFighter; odds: Odds }[] = []
  for (const { enemy } of enemies) {
    const order = { ...way, attackerId: id, targetId: enemy.id }
    if (shots.length < MOST_WEIGHED && isPossible(order))
      shots.push({ enemy, odds: oddsFor(fight, order, arena) })
  }
  const threats = enemies.flatMap(({ enemy, place }) => {
    const gun = takesTurns(fight, enemy) && gunOf(armed(fight, enemy.id))
    const order = gun && { ...gun, attackerId: enemy.id, targetId: id }
    return order && isPossible(order) ? { enemy, place, order } : []
  })
  const weighed = threats
    .slice(0, MOST_WEIGHED)
    .map((it) => withChance(it.enemy.name, oddsFor(fight, it.order, arena)))

  const metres = toTenth(lengthOf(points))
  const move = { extent: msg(`halo.tracker.action.${extent}`), speed: msg(`halo.speed.${speed}`), allowed }
  const opponents = opponentsOf(fight, id, rules).map(({ name }) => name)
  const notes: (Note | false)[] = [
    {
      text: msg(cost.value > metres ? 'halo.map.routeCosting' : 'halo.map.route', {
        metres,
        cost: cost.value,
        ...move,
      }),
    },
    ...warnings(plan.unmet),
    opponents.length > 0 && { text: msg('halo.tracker.engagedWith', { names: opponents }), tone: 'warn' },
    shots.length > 0
      ? {
          text: msg('halo.map.fromThere', { shots: shots.map((it) => withChance(it.enemy.name, it.odds)) }),
          tone: 'good',
        }
      : { text: msg('halo.map.noShot'), tone: 'muted' },
    threats.length > 0
      ? { text: msg('halo.map.threats', { weighed, others: threats.length - weighed.length }), tone: 'warn' }
      : { text: msg('halo.map.noThreat'), tone: 'muted' },
  ]
  return {
    notes: notes.filter((it) => !!it),
    marks: [
      ...threats.map(({ place }): Mark => ({
        kind: 'path',
        points: [place, end ?? place],
        tone: 'warn',
        dashed: true,
      })),
      { kind: 'path', points, tone: plan.unmet.length > 0 ? 'bad' : 'shield', dashed: !isOpen },
    ],
    badges: Object.fromEntries(
      shots.map(({ enemy, odds }) => [enemy.id, { text: percentOf(odds.hit), tone: 'good' }]),
    ),
  }
}
