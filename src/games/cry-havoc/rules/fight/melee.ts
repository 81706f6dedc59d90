import { msg, type Label } from '@/core/i18n/message'
import type { Source } from '@/core/explain/source'
import type { Step } from '@/core/dice/step'
import { planned } from '@/core/action/plan'
import { isMounted } from '@/games/cry-havoc/rules/figure'
import { concluded } from './aftermath'
import {
  engage,
  FALCON_TACTICS,
  hasReach,
  holdsPike,
  inPikes,
  meleeOf,
  bracedIn,
  type Engagement,
  type Melee,
  type MeleeTactic,
  type MeleeTick,
} from './engagement'
import { BLOWS, CASUALTIES, chanceAmong, fateOf, inflict, outcomeOf, type Blow, type Harm } from './harm'
import { interruptLoading, leaveFormation, stepOutOfWall } from './links'
import { closeMelee } from './map/giving-ground'
import { meleeReminders, meleeUnmet } from './melee-checks'
import { attackOf, meleeOdds, type MeleeOdds } from './melee-odds'
import {
  absent,
  d10,
  FACES,
  cannot,
  namesOf,
  overFaces,
  rolled,
  type HavocMove,
  type HavocPlan,
} from './plan'
import { cellAt, ODDS, resultsIn, type Result } from './results'
import { MoveBuilder } from './move-builder'
import { idsOf, isActive, isOnTable, type Arena, type HavocFighter } from './state'
import { BOOK, words } from './words'

export const tacticName = (tactic: MeleeTactic): Label =>
  tactic === 'plain' ? words('tactic.plain') : msg(`cry-havoc.tactic.${tactic}`)

/** A charge has no tactic of its own, yet the log must say why ATT was doubled. */
function actionName({ melee, countering, has }: Engagement): Label {
  if (countering) return words('order.counterCharge')
  if (melee.tactic !== 'plain' || !has('charge')) return tacticName(melee.tactic)
  return words(has('ferocious') ? 'tick.ferocious' : 'tick.charge')
}

/** What a tactic makes of a result, if it changes it. */
function byTactic(tactic: MeleeTactic, blow: Blow): [Blow, Source] | null {
  const { on, harm, mount } = blow
  const hurts = mount !== undefined || (harm !== 'none' && harm !== 'fallBack')
  if (tactic === 'unbalance') return hurts ? [{ on, harm: 'prone' }, BOOK.unbalance] : null
  if (on === 'attacker') {
    if (tactic === 'dive') return [BLOWS['-'], BOOK.falconry]
    return tactic === 'polearmReach' ? [BLOWS['-'], BOOK.polearm] : null
  }
  if (tactic === 'push' && hurts)
    return [{ on, harm: harm === 'kill' ? 'prone' : 'fallBack' }, mount ? 'house' : BOOK.push]
  if (harm !== 'wound' && harm !== 'kill') return null
  if (tactic === 'stun') return [{ ...blow, harm: 'knockOut' }, BOOK.stun]
  if (tactic !== 'hamstring') return null
  return harm === 'wound' && !mount
    ? [{ on, harm: 'none', mount: 'wounded' }, BOOK.hamstring]
    : [BLOWS.MA, 'house']
}

function blowOf(it: Engagement, result: Result): [Blow, Source | null] {
  const [blow, source] = byTactic(it.melee.tactic, BLOWS[result]) ?? [BLOWS[result], null]
  const hitsPike = blow.on === 'defender' && blow.harm !== 'none' && inPikes(it.defender) && !it.has('flank')
  return hitsPike ? [{ on: 'defender', harm: 'losePike' }, BOOK.pikes] : [blow, source]
}

/** All of a side fall back together; anything worse falls on its first figure. */
function victimsOf(it: Engagement, { on, harm }: Blow): HavocFighter[] {
  const side = on === 'attacker' ? it.attackers : it.defenders
  return harm === 'fallBack' ? side : side.slice(0, 1)
}

/** What taking part does to each figure, whatever the result. */
function commit(builder: MoveBuilder, it: Engagement): void {
  const { tactic } = it.melee
  // A charge that is countered has been made all the same.
  for (const figure of it.countering ? it.defenders : [...it.attackers, ...it.attackSupport])
    builder.mark(figure, { blows: figure.status.blows + 1 })
  for (const figure of it.attackers) {
    stepOutOfWall(builder, figure, it.has('wallEnd'))
    builder.mark(figure, {
      ferocious: figure.status.ferocious || it.has('ferocious'),
      dive: null,
      away: figure.status.away || tactic === 'dive',
      harassing: tactic === 'harass',
      clingsTo: tactic === 'allOut' ? it.defender.id : null,
    })
  }
  for (const figure of [...it.attackers, ...it.attackSupport, ...it.defenders])
    interruptLoading(builder, figure)
  for (const figure of it.has('flank') ? it.defenders.filter(holdsPike) : []) {
    builder.mark(figure, { pike: 'dropped' })
    if (inPikes(figure)) leaveFormation(builder, figure)
    builder.tell(figure, 'pikeDropped', BOOK.pikes)
  }
}

function tellMoves(builder: MoveBuilder, it: Engagement, blow: Blow): void {
  const { attacker, melee } = it
  if (it.countering) builder.tell(null, 'noAdvance', BOOK.counterCharge)
  if (melee.tactic === 'jump') builder.tell(attacker, 'lands', BOOK.jump)
  if (melee.tactic === 'dive') builder.tell(attacker, 'dived', BOOK.falconry)
  if (melee.tactic === 'harass' && isActive(builder.now(attacker)))
    builder.tell(attacker, 'disengages', BOOK.falconry)
  if (melee.tactic === 'passingCharge')
    builder.tell(attacker, blow.on === 'attacker' ? 'chargeEnds' : 'ridesOn', BOOK.passing)
  if (
    builder.now(attacker).status.clingsTo &&
    isOnTable(builder.now(it.defender)) &&
    isActive(builder.now(attacker))
  )
    builder.tell(it.defender, 'clings', BOOK.falconry, { bird: attacker.name })
  for (const figure of it.has('ferocious') ? it.attackers : [])
    if (isOnTable(builder.now(figure))) builder.tell(figure, 'exposed', BOOK.ferocious)
}

function* fightOut(it: Engagement, odds: MeleeOdds, title: Label): Step<HavocMove> {
  const builder = new MoveBuilder(it)
  const { read } = it.melee
  const face = read ? null : yield* d10(title)
  const { result, source } = read
    ? { result: read, source: 'user' as const }
    : cellAt(it.rules, odds.table, odds.column, (face ?? 0) + odds.die.value)
  const everyone = [...it.attackers, ...it.defenders, ...it.attackSupport, ...it.defenceSupport]
  builder.report(title, everyone, face === null ? null : rolled(face, odds.die))
  if (it.countering) builder.tell(it.attacker, 'countered', BOOK.counterCharge)
  builder.tell(null, 'melee', source, {
    ...{ attack: odds.attack.value, defence: odds.defence.value, shift: odds.shift.value },
    ...{ column: ODDS[odds.column] ?? '', result: words(`result.${result}`) },
  })
  commit(builder, it)
  const [blow, changedBy] = blowOf(it, result)
  if (changedBy && blow.harm === 'none' && !blow.mount) builder.tell(it.attacker, 'spared', changedBy)
  else if (changedBy && blow.harm !== 'losePike') builder.tell(null, 'changed', changedBy)
  for (const victim of victimsOf(it, blow))
    yield* inflict(
      builder,
      victim,
      blow,
      changedBy ?? source,
      blow.on === 'attacker' ? it.defender : it.attacker,
    )
  tellMoves(builder, it, blow)
  closeMelee(builder, it, blow.on === 'attacker')
  return concluded(builder)
}

const MIRRORED: Partial<Record<MeleeTick, MeleeTick>> = {
  attackerDifficult: 'defenderDifficult',
  defenderDifficult: 'attackerDifficult',
  attackerFavoured: 'defenderFavoured',
  defenderFavoured: 'attackerFavoured',
  defenderRanks: 'attackerRanks',
}

/** Braced defenders whose ATT beats the charge's are the ones who attack. */
function counterAttack(it: Engagement): Engagement | null {
  if (bracedIn(it).length < it.defenders.length) return null
  const supportIds = idsOf(it.defenceSupport.filter(hasReach))
  const ticks = it.melee.ticks.flatMap((tick) => MIRRORED[tick] ?? [])
  // The user's ATT belongs to the charge, and decides who strikes. The rest adjusts the roll that is made.
  const extra = { ...it.melee.extra, attack: 0 }
  const melee = meleeOf(idsOf(it.defenders), idsOf(it.attackers), {
    supportIds,
    ticks,
    extra,
    read: it.melee.read,
  })
  // A ferocious charge lays its makers open to this very attack.
  const builder = new MoveBuilder(it)
  if (it.has('ferocious')) for (const figure of it.attackers) builder.mark(figure, { ferocious: true })
  const counter = engage(builder, melee, true)
  return counter && attackOf(counter).value > attackOf(it).value ? counter : null
}

/** Each is made on one figure, so adding up several DEFs would give wrong odds. */
const ONE_TARGET: readonly MeleeTactic[] = ['passingCharge', 'hamstring', 'jump', ...FALCON_TACTICS]

export interface MeleePlan extends HavocPlan {
  /** Missing when the melee is impossible. */
  reading?: MeleeOdds
  /** Whose odds these are, when a counter-charge has swapped the sides. */
  reversal?: Label | null
  /** The chance that the first defender is stunned, wounded or killed. */
  casualtyChance?: number
  /** What each face of the die does to that defender. */
  harms?: Harm[]
}

export function planMelee(arena: Arena, melee: Melee): MeleePlan {
  const stated = engage(arena, melee)
  if (!stated) return cannot(arena, 'chooseBoth')
  const { attackers, defenders, attackSupport, defenceSupport, rules } = stated
  const gone = absent(arena, [...attackers, ...defenders, ...attackSupport, ...defenceSupport])
  if (gone) return gone
  if (attackers.some((it) => defenders.includes(it))) return cannot(arena, 'bothSides')
  if (defenders.length > 1 && ONE_TARGET.includes(melee.tactic))
    return cannot(arena, 'oneAtATime', { tactic: tacticName(melee.tactic) })
  if (melee.tactic === 'hamstring' && !isMounted(stated.defender.sheet))
    return cannot(arena, 'noMount', { name: stated.defender.name })

  const it = counterAttack(stated) ?? stated
  const reading = meleeOdds(it)
  const { attack, defence, shift, die, table, column } = reading
  const numbers = [attack, defence, shift, die]
  if (defence.value <= 0) return { ...cannot(arena, 'noDefence', { value: defence.value }), numbers }
  if (attack.value <= 0) return { ...cannot(arena, 'noAttack', { value: attack.value }), numbers }
  if (melee.read && !resultsIn(table).includes(melee.read))
    return cannot(arena, 'noMount', { name: it.defender.name })

  const title = words('title.attack', { action: actionName(it), targets: namesOf(it.defenders) })
  const blowAt = (face: number): Blow =>
    blowOf(it, melee.read ?? cellAt(rules, table, column, face + die.value).result)[0]
  const harms = FACES.map(blowAt).map((blow) =>
    blow.on === 'defender' && !it.countering ? fateOf(it.defender, blow.harm, rules).harm : 'none',
  )
  return {
    ...planned(arena.fight, title, {
      unmet: meleeUnmet(stated),
      reminders: meleeReminders(it),
      numbers,
      odds: overFaces((face) => {
        const blow = blowAt(face)
        return outcomeOf(blow.on === 'attacker' ? it.attacker : it.defender, blow, rules)
      }),
      play: () => fightOut(it, reading, title),
    }),
    reading,
    harms,
    casualtyChance: chanceAmong(harms, CASUALTIES),
    reversal: it.countering
      ? words('title.reversed', { braced: namesOf(it.attackers), charging: namesOf(it.defenders) })
      : null,
  }
}
