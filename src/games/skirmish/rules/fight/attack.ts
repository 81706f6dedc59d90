import { sourceOf } from '@/core/catalogue/entry'
import { explain, term, type Term } from '@/core/explain/explained'
import { areEnemies, fighterOf, findFighter } from '@/core/fight/fighters'
import { carrierOf } from '@/core/fight/seats'
import { msg, type Label, type Message } from '@/core/i18n/message'
import type { Point } from '@/core/map/plane'
import { tableTerm } from '@/core/explain/ruleset'
import { tickedTerms } from '@/core/explain/ticks'
import { ammunitionOf, weaponState } from '@/games/skirmish/rules/ammunition'
import { mountOf } from '@/games/skirmish/rules/build'
import { facingsOf, scoreOf } from '@/games/skirmish/rules/figures'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import type { Carried } from '@/games/skirmish/rules/sheet'
import type { Phase, Shelter } from './charts'
import { isUnderArmor, ableBodies, behind, inability, isEngaged, isGone, isVehicle } from './figures'
import { knownMeleeTicks, knownShotTicks, ticksOf, type AttackKind, type TickId } from './modifiers'
import { untimely } from './sequence'
import { isThrown, nextRangingShot, throwingRange, type RangingShot } from './shells'
import type { SkirmishFight, SkirmishFighter } from './state'
import { ownModifier, type Test } from './test'
import type { Impact } from './vehicle-damage'

/** A shot, a throw or a blow, as the table states it. `Impact` matters against a vehicle. */
export interface Attack extends Impact {
  attackerId: string
  /** A grenade or a shell may be aimed at a point on the ground. */
  targetId: string | null
  /** Null for bare hands. */
  weaponUid: string | null
  ticks: TickId[]
  extra: number
  /** Centimetres; 0 if it was not measured. */
  distance: number
  /** What the table's own magazine die showed for a long burst. */
  burstCost: number | null
  /** How many floors up a grenade is thrown. */
  floors: number
  shot: RangingShot
  /** Without a test, a grenade or a shell goes straight to the deviation dice. */
  tested: boolean
  /** On a map, the target's cover against this attack. */
  shelter?: Shelter
  /** On a map, where a shell with no target is aimed. */
  point?: Point
}

export type AttackIds = Pick<Attack, 'attackerId' | 'targetId' | 'weaponUid'>

/** An attack with its figures and its weapon looked up. */
export interface AttackSetup {
  attack: Attack
  attacker: SkirmishFighter
  target: SkirmishFighter | undefined
  weapon: Carried | undefined
  kind: AttackKind
  rules: Rules
}

export function kindOf(weapon: Carried | undefined): AttackKind {
  const category = weapon?.entry.category ?? 'melee'
  if (category === 'melee') return 'melee'
  return category === 'firearm' || category === 'bow' ? 'shot' : 'shell'
}

export function setupOf(fight: SkirmishFight, attack: Attack, rules: Rules): AttackSetup {
  const attacker = fighterOf(fight, attack.attackerId)
  const weapon = attacker.sheet.weapons.find(({ uid }) => uid === attack.weaponUid)
  const target = findFighter(fight, attack.targetId)
  return {
    attack,
    attacker,
    target: target && behind(target, attack.shelter),
    weapon,
    kind: kindOf(weapon),
    rules,
  }
}

export const nameWeapon = (weapon: Carried | undefined): Label =>
  weapon?.entry.name ?? msg('skirmish.table.damage.unarmed')

/** The attack as far as the fight's own state tells it. */
export function plainAttack(
  fight: SkirmishFight,
  { attackerId, targetId, weaponUid }: AttackIds,
  rules: Rules,
  distance = 0,
  shelter?: Shelter,
): Attack {
  const attacker = fighterOf(fight, attackerId)
  const found = findFighter(fight, targetId)
  const target = found && behind(found, shelter)
  const weapon = attacker.sheet.weapons.find(({ uid }) => uid === weaponUid)
  const ranged = weapon && kindOf(weapon) !== 'melee'
  return {
    ...{ attackerId, targetId, weaponUid, distance },
    ...(shelter && { shelter }),
    ticks: ranged
      ? knownShotTicks(attacker, target, weapon, distance, rules, target && carrierOf(fight, target))
      : knownMeleeTicks(attacker, target),
    extra: 0,
    burstCost: null,
    floors: 0,
    shot: nextRangingShot(attacker.status, targetId),
    tested: weapon?.entry.category !== 'mortar',
    facing: weapon?.entry.category === 'mortar' ? 'top' : 'front',
    angle: 'square',
  }
}

/** Null when no die decides: the opponent is unconscious, or only deviation is rolled. */
export function testOf({ attack, attacker, kind, rules }: AttackSetup): Test | null {
  const { ticks, tested, extra } = attack
  if (kind === 'melee' ? ticks.includes('unconscious') : kind === 'shell' && !tested) return null
  if (kind === 'shot' && ticks.includes('blindFire')) {
    const label = msg('skirmish.fight.blindFire')
    return {
      score: explain({ label, topic: 'shooting' }, [tableTerm(rules, 'firing.blindFire', label)]),
      modifiers: [],
    }
  }
  const score = scoreOf(
    attacker.sheet,
    rules,
    kind === 'melee' ? 'combat' : 'shooting',
    ableBodies(attacker)[0],
  )
  return {
    score: { ...score, topic: kind === 'melee' ? 'melee' : 'shooting' },
    modifiers: [...tickedTerms(ticksOf(kind, rules), ticks), ...ownModifier(extra)],
  }
}

/** Its damage before the target is considered. */
export function blowOf({ attack, weapon, kind, rules }: AttackSetup): Term[] {
  if (!weapon) return [tableTerm(rules, 'damage.unarmed', nameWeapon(weapon))]
  const { entry } = weapon
  const ranges = (['shortRange', 'longRange'] as const).filter(
    (it) => kind === 'shot' && attack.ticks.includes(`shot.${it}`),
  )
  return [
    term(entry.name, entry.damage, sourceOf(entry, 'damage')),
    ...ranges.map((it) => tableTerm(rules, `damage.${it}`, msg(`skirmish.table.shot.${it}`))),
  ]
}

/** The magazine points or rounds that it takes; null for a weapon that never runs down. */
export function costOf({ attack, attacker, weapon, rules }: AttackSetup): Term | null {
  if (!weapon) return null
  const { name, burst } = weapon.entry
  const { feed, capacity } = ammunitionOf(attacker.sheet, weapon)
  if (feed === 'none' || capacity === 0) return null
  if (feed === 'rounds') return term(name, 1, 'house')
  if (burst === 'semiAutomatic') return null
  if (!attack.ticks.includes('shot.longBurst')) return tableTerm(rules, 'firing.shotCost', name)
  return attack.burstCost === null
    ? tableTerm(rules, 'firing.burstCost', name)
    : term(name, attack.burstCost, 'user')
}

/** What a vehicle's weapon, or a soldier, is marked with once it has fired or struck in this phase. */
export function deedOf({ flow }: SkirmishFight, { attacker, weapon }: AttackSetup): string {
  const mark = attackMark(flow.phase)
  return isVehicle(attacker) && weapon ? `${mark}:${weapon.uid}` : mark
}

/** An attack that the table allows out of turn must not pass for that phase's move or morale test. */
export const attackMark = (phase: Phase): string =>
  phase === 'movement' || phase === 'morale' ? `${phase}:attack` : phase

/** Why the attack makes no sense at all. Nobody can overrule this. */
export function problemOf({ attack, attacker, target, weapon, kind, rules }: AttackSetup): Message | null {
  const { extra, distance, floors, burstCost, ticks } = attack
  if (attack.weaponUid !== null && !weapon) return msg('skirmish.problem.weapon')
  if (!target && (kind !== 'shell' || attack.targetId !== null)) return msg('skirmish.problem.noTarget')
  if (target?.id === attacker.id) return msg('skirmish.problem.self')
  if (target && isGone(target)) return msg('skirmish.problem.dead', { name: target.name })
  if (target && isVehicle(target) && !facingsOf(target.sheet).includes(attack.facing))
    return msg('skirmish.problem.noTurret', { name: target.name })
  if (
    ![extra, floors, burstCost ?? 0].every(Number.isInteger) ||
    ![distance, floors, burstCost ?? 0].every((it) => it >= 0)
  )
    return msg('skirmish.problem.number')
  const chosen = ticksOf(kind, rules).filter(({ id, group }) => group && ticks.includes(id))
  const rivals = chosen.filter((it) => chosen.some((other) => other !== it && other.group === it.group))
  return rivals.length > 0
    ? msg('skirmish.problem.exclusive', { ticks: rivals.map(({ label }) => label) })
    : null
}

/** In centimetres; null for no limit. */
function reachOf({ attack, attacker, weapon, rules }: AttackSetup): number | null {
  if (!weapon) return null
  const { entry } = weapon
  if (isThrown(entry)) return throwingRange(entry, attacker.status.posture, attack.floors, rules).value
  return entry.maxRange || null
}

function unmetByWeapon(setup: AttackSetup, carried: Carried): (Label | false)[] {
  const { attack, attacker, target, kind } = setup
  const { sheet } = attacker
  const { name: weapon, burst, magazines } = carried.entry
  const { left } = ammunitionOf(sheet, carried)
  const [bursts, blind, spread] = (['shot.longBurst', 'blindFire', 'shot.group'] as const).map(
    (id) => kind === 'shot' && attack.ticks.includes(id),
  )
  const reach = reachOf(setup)
  const turretless = mountOf(sheet, carried) === 'turret' && sheet.state.turret === 'destroyed'
  return [
    (turretless || weaponState(sheet, carried.uid).repair !== 'working') &&
      msg('skirmish.unmet.broken', { weapon }),
    (magazines === 0 || left === 0) && msg('skirmish.unmet.empty', { weapon }),
    reach !== null &&
      (reach === 0 || attack.distance > reach) &&
      msg('skirmish.unmet.range', { weapon, reach }),
    !!bursts && burst === 'none' && msg('skirmish.unmet.noBurst', { weapon }),
    !!bursts &&
      burst === 'semiAutomatic' &&
      !!(blind || spread) &&
      msg('skirmish.unmet.oneTarget', { weapon }),
    !!blind && !bursts && msg('skirmish.unmet.blindNeedsBurst'),
    kind === 'shot' &&
      !blind &&
      target?.status.cover === 'invisible' &&
      msg('skirmish.unmet.unseen', { name: target.name }),
  ]
}

/** What keeps its weapon from being used so, whatever the phase and the order. */
export function weaponFaults(setup: AttackSetup): Label[] {
  const { weapon, kind } = setup
  return weapon && kind !== 'melee' ? unmetByWeapon(setup, weapon).filter((label) => label !== false) : []
}

/** The prerequisites that it lacks. The table may overrule them. */
export function unmetOf(fight: SkirmishFight, setup: AttackSetup): Label[] {
  const { attacker, target, weapon, kind } = setup
  const { name, status } = attacker
  const melee = kind === 'melee'
  return [
    ...inability(attacker),
    status.stress === 2 && msg('skirmish.unmet.fleeing', { name }),
    ...untimely(fight, attacker, melee ? ['melee'] : ['firstFire', 'secondFire']),
    status.acted.includes(deedOf(fight, setup)) && msg('skirmish.unmet.acted', { name }),
    ...[attacker, target].map(
      (it) => !!it && isUnderArmor(fight, it) && msg('skirmish.seat.underArmor', { name: it.name }),
    ),
    !!target && !areEnemies(fight, attacker, target) && msg('skirmish.unmet.friend', { name: target.name }),
    ...(weapon && !melee
      ? [
          !isVehicle(attacker) && isEngaged(fight, attacker.id) && msg('skirmish.unmet.engaged', { name }),
          ...unmetByWeapon(setup, weapon),
        ]
      : [[attacker, target].some((it) => it && isVehicle(it)) && msg('skirmish.unmet.vehicleMelee')]),
  ].filter((label) => label !== false)
}
