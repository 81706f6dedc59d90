import type { Label } from '@/core/i18n/message'
import { featureName } from '@/core/map/feature-name'
import { holdsPike, inPikes, type Melee, type MeleeTick } from '@/games/cry-havoc/rules/fight/engagement'
import { bondOf, inWall } from '@/games/cry-havoc/rules/fight/links'
import { planMelee, type MeleePlan } from '@/games/cry-havoc/rules/fight/melee'
import { listed, namesOf, valueOf } from '@/games/cry-havoc/rules/fight/plan'
import type { Arena } from '@/games/cry-havoc/rules/fight/state'
import { fieldOf, flies, PIKE_REACH, type Field, type Placed } from './field'
import { sheltersOf } from './ground'
import { beside, DIRECTIONS, directionTo, hexesApart, isBehind } from './hexes'
import { leashUnmet, masterOn } from './leash'
import { marchOf, runOf, tooDear, trailOf } from './march'
import { commands, hasRankBehind, isAtWallEnd, isOutflanked } from './ranks'
import { finding, misplaced, SILENT, tickedWith, withUnmet, type Finding, type Reading } from './reading'

interface Clash {
  field: Field
  melee: Melee
  attackers: Placed[]
  defenders: Placed[]
  attacker: Placed
  defender: Placed
}

const inContact = (field: Field, figure: Placed): Placed[] =>
  field.engaging(figure).filter((it) => field.touch(it, figure))

/** Each hex around it holds an enemy in contact, or is next to one. */
function isEncircled(field: Field, figure: Placed): boolean {
  const enemies = inContact(field, figure)
  return DIRECTIONS.every((side) => enemies.some(({ at }) => hexesApart(at, beside(figure.at, side)) <= 1))
}

/** Far enough in a straight line, at a defender. A passing charge strikes beside its path. */
function charges({ field, melee, defenders }: Clash, figure: Placed): boolean {
  const isAimed = ({ at }: Placed): boolean => directionTo(figure.at, at) === marchOf(figure).steps.at(-1)
  const isLongEnough = runOf(figure) >= valueOf(field.arena.rules, 'map.charge')
  return isLongEnough && (melee.tactic === 'passingCharge' || defenders.some(isAimed))
}

function isFlank({ field, attackers, defenders }: Clash): boolean {
  const formed = defenders.filter((it) => inWall(it) || holdsPike(it))
  if (formed.length === 0)
    return attackers.some((it) => inPikes(it) && !defenders.some(({ at }) => field.isUnderPike(it, at)))
  return formed.some((it) =>
    attackers.some((by) => hexesApart(by.at, it.at) <= PIKE_REACH && isOutflanked(it, by)),
  )
}

function findings(clash: Clash): Finding<MeleeTick>[] {
  const { field, attackers, defenders, attacker, defender } = clash
  const difficult = (id: MeleeTick, figure: Placed): Finding<MeleeTick> | false => {
    const ground = field.geometry.groundAt(field.pointOf(figure.at))
    return ground?.going === 'difficult' && !flies(figure) && { id, why: featureName(ground) }
  }
  const [shelter] = sheltersOf(field, defender, attacker.at)
  const pressing = [...new Set(defenders.flatMap((it) => inContact(field, it)))]
  const isCommanded = (animal: Placed): boolean => {
    const master = masterOn(field, animal)
    return bondOf(field.arena.fight, animal) === 'huntMaster' && !!master && commands(field, master, animal)
  }
  return listed<Finding<MeleeTick>>(
    attackers.every((it) => charges(clash, it)) && finding('charge', 'run', { hexes: runOf(attacker) }),
    isEncircled(field, defender) &&
      finding('encircled', 'by', { names: namesOf(inContact(field, defender)) }),
    pressing.length > defenders.length && finding('outnumbered', 'pressed', { count: pressing.length }),
    difficult('attackerDifficult', attacker),
    difficult('defenderDifficult', defender) ||
      (shelter && finding('defenderFavoured', 'behind', { feature: featureName(shelter) })),
    hasRankBehind(field, attacker) && finding('attackerRanks', 'rank'),
    hasRankBehind(field, defender) && finding('defenderRanks', 'rank'),
    isFlank(clash) && finding('flank', 'flank'),
    attackers.some(inWall) &&
      attackers.filter(inWall).every((it) => isAtWallEnd(field, it)) &&
      finding('wallEnd', 'end'),
    [...attackers, ...defenders].some(isCommanded) && finding('inRadius', 'master'),
  )
}

export const canStrike = (field: Field, figure: Placed, target: Placed): boolean =>
  field.touch(figure, target) || field.isUnderPike(figure, target.at)

function tacticUnmet({ field, melee: { tactic }, attackers, defenders, defender }: Clash): Label[] {
  const { rules } = field.arena
  const those = (fails: (figure: Placed) => boolean): Placed[] => attackers.filter(fails)
  const above = (it: Placed, target = defender): number => field.levelOf(it) - field.levelOf(target)
  if (tactic === 'jump')
    return misplaced(
      'notAbove',
      those((it) => above(it) !== 1),
    )
  if (tactic === 'polearmReach')
    return misplaced(
      'notNextLevel',
      those((it) => Math.abs(above(it)) !== 1),
    )
  const isSeen = (it: Placed): boolean =>
    trailOf(it).some(
      (hex) =>
        field.isInView(defender, hex) && field.geometry.canSee(field.eyeOf(defender), field.pointOf(hex)),
    )
  return [
    ...misplaced(
      'otherLevel',
      those((it) => !flies(it) && defenders.every((target) => above(it, target) !== 0)),
    ),
    ...misplaced(
      'notAtRear',
      those((it) => tactic === 'hamstring' && !isBehind(defender.at, it.at)),
    ),
    ...misplaced(
      'seen',
      those((it) => tactic === 'hamstring' && isBehind(defender.at, it.at) && isSeen(it)),
    ),
    ...misplaced(
      'noRunUp',
      those((it) => tactic === 'push' && marchOf(it).steps.length === 0),
    ),
    ...those(() => tactic === 'unbalance').flatMap((it) =>
      tooDear(it, valueOf(rules, 'map.unbalance'), rules),
    ),
  ]
}

/** A second rank is beside the first and not engaged itself, which a companion may be (Agenouillé, Compagnon). */
function supportUnmet({ field, attackers, defenders, attacker }: Clash, support: Placed[]): Label[] {
  const isInPlace = (figure: Placed): boolean =>
    figure.sideId === attacker.sideId
      ? attackers.some((it) => field.touch(it, figure)) &&
        defenders.some(({ at }) => hexesApart(at, figure.at) <= PIKE_REACH)
      : defenders.some((it) => field.touch(it, figure))
  const isBusy = (figure: Placed): boolean =>
    bondOf(field.arena.fight, figure) !== 'companion' &&
    inContact(field, figure).some((it) => ![...attackers, ...defenders].includes(it))
  return [
    ...misplaced(
      'notSecondRank',
      support.filter((it) => !isInPlace(it)),
    ),
    ...misplaced('engaged', support.filter(isBusy)),
  ]
}

export function readMelee(arena: Arena, melee: Melee): Reading<MeleeTick> {
  const field = fieldOf(arena)
  const [attackers, defenders] = [field?.all(melee.attackerIds) ?? [], field?.all(melee.defenderIds) ?? []]
  const [[attacker], [defender]] = [attackers, defenders]
  if (!field || !attacker || !defender) return SILENT
  const clash = { field, melee, attackers, defenders, attacker, defender }
  const support = field.figures.filter(
    (it) => melee.supportIds.includes(it.id) && ![...attackers, ...defenders].includes(it),
  )
  // A pike defends across one hex too, and its zone is where an attacker has to stop.
  const meets = (it: Placed, target: Placed): boolean =>
    canStrike(field, it, target) || field.controls(target, it.at)
  const far = attackers.filter((it) => !defenders.some((target) => meets(it, target)))
  const spared = defenders.filter((target) => !attackers.some((it) => meets(it, target)))
  return {
    found: findings(clash),
    unmet: [
      ...misplaced('noContact', far.length > 0 ? far : spared),
      ...tacticUnmet(clash),
      ...supportUnmet(clash, support),
      ...attackers.flatMap((it) => leashUnmet(field, it)),
    ],
  }
}

/** Without a map, it is `planMelee`. */
export function planMeleeOnMap(arena: Arena, melee: Melee, waived: readonly string[] = []): MeleePlan {
  const reading = readMelee(arena, melee)
  return withUnmet(
    planMelee(arena, { ...melee, ticks: tickedWith(reading, melee.ticks, waived) }),
    reading.unmet,
  )
}
