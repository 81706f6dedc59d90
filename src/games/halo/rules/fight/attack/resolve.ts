import { event, type RuleEvent } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import { relabelled, type Step } from '@/core/dice/step'
import type { Arena } from '@/games/halo/rules/fight/state'
import { setBleeds, type Outcome } from '@/games/halo/rules/health'
import { isMachine } from '@/games/halo/rules/machines'
import { afflict, resist } from '@/games/halo/rules/play/afflictions'
import type { Blow } from '@/games/halo/rules/play/blow'
import { conditionFor, inflict } from '@/games/halo/rules/play/conditions'
import { takeDamage, wearArmor, type DamageOutcome } from '@/games/halo/rules/play/damage'
import { fatedDie, pointsIn, spendPoint, type Lucks, type Tested } from '@/games/halo/rules/play/fate'
import { spendShot } from '@/games/halo/rules/play/firing'
import { isConscious, type WoundOutcome } from '@/games/halo/rules/play/wound'
import { hitPoints } from '@/games/halo/rules/pools'
import type { Sheet } from '@/games/halo/rules/sheet'
import type { BodyPart } from '@/games/halo/rules/vocabulary'
import { weaponOf, type Attack, type Target } from './attack'
import { attackUnmet, exchangeOf, type Exchange } from './exchange'
import { takeStuck } from './sticking'

export const VERDICTS = ['miss', 'hit', 'stuck'] as const
export type Verdict = (typeof VERDICTS)[number]

/** What the table changes in one strike before it counts. */
export interface Amendment {
  verdict?: Verdict
  /** PV lost, in place of the worked figure. */
  dealt?: number
  location?: BodyPart
  luck?: Lucks
  /** The target spends a fate point, and nothing happens to it (I.3.5). */
  cancel?: boolean
  /** The GM has the heat stop a bleed (H20). */
  cauterize?: boolean
}

/** By shot, then by target. Luck on the attack die is read from the shot's first target. */
export type Amendments = (shot: number, target: number) => Amendment | undefined

/** What one shot or blow did to one target. */
export interface Strike {
  shot: number
  /** Its place among the targets. */
  target: number
  exchange: Exchange
  face: number
  /** What a fate point added to the die. */
  boost: number
  verdict: Verdict
  /** The target's sheet on either side of it. */
  before: Sheet
  after: Sheet
  /** The damage that reached the body, even beyond the PV it had left. */
  dealt: number
  tests: Tested[]
  events: RuleEvent[]
}

export interface AttackResult {
  attacker: Sheet
  /** In the order given. */
  targets: Sheet[]
  strikes: Strike[]
  /** What each shot cost in ammunition and heat. */
  costs: RuleEvent[][]
}

export function canCauterize({
  exchange,
  dealt,
  before,
}: Pick<Strike, 'exchange' | 'dealt' | 'before'>): boolean {
  const hot = exchange.blow.types.some((type) => type === 'energy' || type === 'incendiary')
  return hot && dealt > 0 && before.state.bleeds > 0
}

export function verdictAt(
  { hitsFrom, sticksFrom }: Pick<Exchange, 'hitsFrom' | 'sticksFrom'>,
  face: number,
): Verdict {
  if (sticksFrom !== null && face >= sticksFrom) return 'stuck'
  return face >= hitsFrom ? 'hit' : 'miss'
}

/** What a blow does to its target, once the die has given its verdict. */
function* land(target: Target, blow: Blow, verdict: Verdict, arena: Arena): Step<DamageOutcome> {
  const damage = yield* landDamage(target, blow, verdict, arena)
  return hasAftermath(blow, verdict) ? yield* aftermath(damage, blow, verdict, arena) : damage
}

/** A miss can only wear the armour. */
export const canDamage = ({ armorReduction }: Blow, verdict: Verdict): boolean =>
  verdict !== 'miss' || armorReduction !== null

export const hasAftermath = ({ inflicts, pins }: Blow, verdict: Verdict): boolean =>
  Boolean(pins) || (inflicts !== undefined && verdict !== 'miss')

/** The conditions that a blow leaves after its damage. */
export function* aftermath(
  damage: DamageOutcome,
  blow: Blow,
  verdict: Verdict,
  arena: Arena,
): Step<DamageOutcome> {
  const { rules } = arena
  let outcome = damage
  const add = ({ sheet, events, tests }: WoundOutcome): DamageOutcome => ({
    ...outcome,
    sheet,
    events: [...outcome.events, ...events],
    tests: [...outcome.tests, ...tests],
  })
  if (blow.inflicts && verdict !== 'miss' && !outcome.sheet.state.dead)
    outcome = add(yield* afflict({ sheet: outcome.sheet, rules }, blow, outcome.dealt > 0, arena))
  const { sheet } = outcome
  if (!blow.pins || isMachine(sheet) || !isConscious({ sheet, rules })) return outcome
  const pinned = conditionFor(arena.catalogue, 'pinned')
  const { resisted, events, tests } = yield* resist({ sheet, rules }, blow, pinned)
  if (resisted) return add({ sheet, events, tests })
  const line = event(msg('halo.attack.event.pinned'), 'house')
  return add({ sheet: inflict(sheet, pinned, arena.newId), events: [...events, line], tests })
}

export function* landDamage(target: Target, blow: Blow, verdict: Verdict, arena: Arena): Step<DamageOutcome> {
  const { sheet, hero } = target
  const subject = { sheet, rules: arena.rules }
  if (!canDamage(blow, verdict)) return { sheet, events: [], dealt: 0, tests: [] }
  if (verdict === 'miss') {
    const worn = yield* wearArmor(subject, blow, false)
    return { sheet: worn.sheet, events: worn.events, dealt: 0, tests: [] }
  }
  const stakes = { hero, level: arena.level, catalogue: arena.catalogue, newId: arena.newId }
  if (verdict === 'hit') return yield* takeDamage(subject, blow, stakes)
  return yield* takeStuck(subject, blow, stakes, blow.aware && target.canReact !== false && !isMachine(sheet))
}

/** The target's own fate points, and the GM's offer to cauterise. */
function afterthoughts(strike: Strike, { luck, cancel, cauterize }: Amendment, { rules }: Arena): Outcome {
  const events = [...strike.events]
  let sheet = cancel ? strike.before : strike.after
  if (cancel) events.push(event(msg('halo.event.fate.cancel'), 'book:I.3.5'))
  else if (cauterize && canCauterize(strike)) {
    sheet = setBleeds(sheet, sheet.state.bleeds - 1)
    events.push(event(msg('halo.event.cauterized'), 'book:I.4.5'))
  }
  const points = strike.tests.reduce(
    (sum, { test }) => sum + (test === 'secondTest' ? 0 : pointsIn(luck?.[test])),
    Number(cancel ?? 0),
  )
  return { sheet: points > 0 ? spendPoint({ sheet, rules }, points) : sheet, events }
}

/** What a die that is already rolled does to one target, whose own dice go by `name`. Adds to `result`. */
function* strikeOne(
  result: AttackResult,
  target: Target,
  shown: Pick<Strike, 'shot' | 'target' | 'exchange' | 'face' | 'boost'>,
  name: string | null,
  arena: Arena,
  amendment?: Amendment,
): Step<Strike> {
  const { exchange, face, boost } = shown
  const rolled = verdictAt(exchange, face + boost)
  const verdict = amendment?.verdict ?? rolled
  const step = land(target, amendment ? amended(exchange.blow, amendment) : exchange.blow, verdict, arena)
  const landed = yield* name === null
    ? step
    : relabelled(step, (purpose) => msg('halo.attack.die.of', { purpose, name }))
  const { sheet: after, dealt, tests, events } = landed
  if (verdict !== rolled) events.unshift(event(msg(`halo.attack.ruled.${verdict}`), 'user'))
  const strike: Strike = { ...shown, verdict, before: target.sheet, after, dealt, tests, events }
  if (amendment) {
    const kept = afterthoughts(strike, amendment, arena)
    strike.after = kept.sheet
    strike.events = kept.events
  }
  result.strikes.push(strike)
  result.targets[shown.target] = strike.after
  if (target.self) result.attacker = strike.after
  return strike
}

/** Those whom a stray blast catches meet the die that missed (H177). Adds to `result`. */
export function* strikeStrays(
  result: AttackResult,
  attacker: Sheet,
  attack: Attack,
  strays: readonly Target[],
  arena: Arena,
  amendments?: Amendments,
): Step<void> {
  const last = result.strikes.at(-1)
  if (!last) return
  for (const given of strays) {
    const target = given.self ? { ...given, sheet: result.attacker } : given
    const index = result.targets.length
    const exchange = exchangeOf({ sheet: attacker, rules: arena.rules }, attack, target)
    const shown = { shot: last.shot, target: index, exchange, face: last.face, boost: last.boost }
    yield* strikeOne(result, target, shown, target.name ?? '', arena, amendments?.(last.shot, index))
  }
}

/** One die against every target's armour class (H124). Adds to `result`. */
function* shoot(
  result: AttackResult,
  attack: Attack,
  targets: readonly Target[],
  arena: Arena,
  amendments?: Amendments,
): Step<void> {
  const { rules } = arena
  const shot = result.costs.length
  const attacker = { sheet: result.attacker, rules }
  const facing = targets.map((given, index) => {
    const sheet = result.targets[index] ?? given.sheet
    const reacted = result.strikes.some((it) => it.target === index && hasReacted(it))
    const target = shot === 0 ? given : { ...given, sheet, canReact: given.canReact !== false && !reacted }
    return { target, exchange: exchangeOf(attacker, attack, target) }
  })
  const first = facing[0]?.exchange
  if (!first) return
  const needed: number[] = []
  for (const { exchange } of facing) needed.push(exchange.hitsFrom, exchange.sticksFrom ?? 0)
  const luck = amendments?.(shot, 0)?.luck?.attack
  const { face, boost, events: lucky } = yield* fatedDie(first.check.label, needed, luck, first.second)
  let points = pointsIn(luck)

  for (const [index, { target, exchange }] of facing.entries()) {
    const amendment = amendments?.(shot, index)
    const shown = { shot, target: index, exchange, face, boost }
    const name = targets.length > 1 ? (target.name ?? String(index + 1)) : null
    const { tests, events } = yield* strikeOne(result, target, shown, name, arena, amendment)
    if (index === 0) events.unshift(...lucky)
    if (tests.some(({ test }) => test === 'secondTest')) points += pointsIn(amendment?.luck?.secondTest)
  }

  const weapon = weaponOf(attacker.sheet, attack)
  const cost = weapon
    ? spendShot(result.attacker, weapon, attack.mode)
    : { sheet: result.attacker, events: [] }
  result.attacker = points > 0 ? spendPoint({ sheet: cost.sheet, rules }, points) : cost.sheet
  result.costs.push(cost.events)
  const own = targets.findIndex(({ self }) => self)
  if (own >= 0) result.targets[own] = result.attacker
}

function amended(blow: Blow, { location, dealt, luck }: Amendment): Blow {
  const aimed = blow.aimed && (location ?? blow.location) === blow.location
  return { ...blow, location: location ?? blow.location, aimed, ruled: dealt, luck }
}

/** The target spent its reaction on a stuck grenade. */
export function hasReacted({ tests }: Strike): boolean {
  return tests.some(({ test }) => test === 'unstick')
}

/** The PV that a strike really took. */
export function lostTo(
  { before, after }: Pick<Strike, 'before' | 'after'>,
  { rules }: Pick<Arena, 'rules'>,
): number {
  return before === after
    ? 0
    : hitPoints({ sheet: before, rules }).current - hitPoints({ sheet: after, rules }).current
}

/**
 * One attack action, from the die to the ammunition: the only copy of the rule, which the tracker, the odds and the
 * simulator all drive. Its plan says what the rules have against it.
 */
export function* resolveAttack(
  attacker: Sheet,
  attack: Attack,
  targets: readonly Target[],
  arena: Arena,
  amendments?: Amendments,
): Step<AttackResult> {
  const { rules } = arena
  const result: AttackResult = {
    attacker,
    targets: targets.map(({ sheet }) => sheet),
    strikes: [],
    costs: [],
  }
  yield* shoot(result, attack, targets, arena, amendments)
  // The second shot is kept if it has no round, or nobody left to stop (H123).
  if (
    attack.twice &&
    result.targets.some((sheet) => isConscious({ sheet, rules })) &&
    attackUnmet({ sheet: result.attacker, rules }, attack).length <=
      attackUnmet({ sheet: attacker, rules }, attack).length
  ) {
    const second = shoot(result, attack, targets, arena, amendments)
    yield* relabelled(second, (purpose) => msg('halo.attack.die.secondShot', { purpose }))
  }
  return result
}
