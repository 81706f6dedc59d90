import type { Label } from '@/core/i18n/message'
import type { Source } from '@/core/explain/source'
import { die, type Step } from '@/core/dice/step'
import type { Chance } from '@/core/action/plan'
import { isAlive, isMounted } from '@/games/cry-havoc/rules/figure'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import { dropGuard, interruptLoading, unitOf } from './links'
import { fallBack } from './map/giving-ground'
import { listed, valueOf } from './plan'
import type { Result } from './results'
import type { MoveBuilder } from './move-builder'
import { isStunned, playingSide, type HavocFighter } from './state'
import { BOOK, words } from './words'

export type Harm = 'none' | 'fallBack' | 'prone' | 'stun' | 'knockOut' | 'wound' | 'kill' | 'losePike'

/** What a result inflicts, before the state of whoever takes it is looked at. */
export interface Blow {
  on: 'attacker' | 'defender'
  harm: Harm
  mount?: 'wounded' | 'dead'
}

export const BLOWS: Record<Result, Blow> = {
  AB: { on: 'attacker', harm: 'wound' },
  AR: { on: 'attacker', harm: 'fallBack' },
  '-': { on: 'defender', harm: 'none' },
  DR: { on: 'defender', harm: 'fallBack' },
  DA: { on: 'defender', harm: 'stun' },
  DB: { on: 'defender', harm: 'wound' },
  DF: { on: 'defender', harm: 'kill' },
  DX: { on: 'defender', harm: 'kill' },
  MT: { on: 'defender', harm: 'none', mount: 'dead' },
  MA: { on: 'defender', harm: 'stun', mount: 'dead' },
  MB: { on: 'defender', harm: 'wound', mount: 'dead' },
}

/** What a harm comes to on this figure, with the rule that made it worse if one did. */
export function fateOf(figure: HavocFighter, harm: Harm, rules: Rules): { harm: Harm; source?: Source } {
  const { posture } = figure.status
  const weakened = figure.sheet.state.health === 'wounded' || isStunned(figure)
  if (posture === 'prone' && harm === 'wound') return { harm: 'kill', source: BOOK.prone }
  if (posture === 'prone' && (harm === 'fallBack' || harm === 'stun'))
    return weakened ? { harm: 'kill', source: 'house' } : { harm: 'wound', source: BOOK.prone }
  if (posture === 'kneeling' && harm === 'fallBack')
    return {
      source: BOOK.kneel,
      ...(rules.options.kneelingFallsStunned ? fateOf(figure, 'stun', rules) : { harm: 'prone' }),
    }
  if (weakened && (harm === 'wound' || harm === 'stun')) return { harm: 'kill', source: 'house' }
  return { harm }
}

const mountFate = ({ sheet }: HavocFighter, { mount }: Blow): Blow['mount'] =>
  mount && (sheet.state.mountHealth === 'healthy' ? mount : 'dead')

/** How a blow reads among the odds. */
export function outcomeOf(figure: HavocFighter, blow: Blow, rules: Rules): Omit<Chance, 'chance'> {
  const { harm } = fateOf(figure, blow.harm, rules)
  const mount = mountFate(figure, blow)
  if (harm === 'none' && !mount) return { label: words('harm.none'), tone: 'muted' }
  const own = harm !== 'none' && words(`harm.${harm}`)
  const parts = mount
    ? listed<Label>(words(`harm.mount.${mount}`), own && words('harm.rider', { harm: own }))
    : listed<Label>(own)
  const mild = !mount && (harm === 'fallBack' || harm === 'prone' || harm === 'losePike')
  const tones = blow.on === 'defender' ? (['shield', 'good'] as const) : (['warn', 'bad'] as const)
  return { label: words(`harm.on.${blow.on}`, { parts }), tone: tones[mild ? 0 : 1] }
}

export const CASUALTIES: readonly Harm[] = ['stun', 'knockOut', 'wound', 'kill']

/** `harms` has one for each face of a die. */
export function chanceAmong(harms: readonly Harm[], wanted: readonly Harm[]): number {
  return harms.filter((it) => wanted.includes(it)).length / harms.length
}

function unhorse(builder: MoveBuilder, figure: HavocFighter): void {
  if (!isMounted(builder.now(figure).sheet)) return
  builder.turnCounter(figure, { dismounted: true })
  builder.tell(figure, 'unhorsed', 'house')
}

function giveGround(builder: MoveBuilder, figure: HavocFighter): void {
  dropGuard(builder, figure)
  interruptLoading(builder, figure)
}

/** Applies a blow to one figure. `by` is remembered for the animals that may avenge it. */
export function* inflict(
  builder: MoveBuilder,
  target: HavocFighter,
  blow: Blow,
  source: Source,
  by?: HavocFighter,
): Step<void> {
  const figure = builder.now(target)
  if (!isAlive(figure.sheet)) return
  yield* suffer(builder, figure, blow, source, by)
  if (blow.harm === 'fallBack') giveGround(builder, figure)
}

function* suffer(
  builder: MoveBuilder,
  figure: HavocFighter,
  blow: Blow,
  source: Source,
  by?: HavocFighter,
): Step<void> {
  const mount = mountFate(figure, blow)
  if (mount) {
    builder.turnCounter(figure, { mountHealth: mount })
    builder.tell(figure, `mount.${mount}`, mount === blow.mount ? source : 'house')
  }
  const { harm, source: why = source } = fateOf(figure, blow.harm, builder.rules)
  if (harm !== blow.harm && (harm === 'kill' || harm === 'wound'))
    builder.tell(figure, figure.status.posture === 'prone' ? 'worseProne' : 'worseWeakened', why)
  if (harm === 'kill' || harm === 'stun' || harm === 'knockOut')
    builder.mark(figure, { felledBy: by?.id ?? null })
  switch (harm) {
    case 'none':
      return
    case 'fallBack':
      builder.owe('retreat', figure, unitOf(builder.fight, figure))
      break
    case 'prone':
      builder.mark(figure, { posture: 'prone' })
      break
    case 'losePike':
      builder.mark(figure, { pike: 'destroyed', formation: null, unit: null })
      break
    case 'wound':
      builder.turnCounter(figure, { health: 'wounded' })
      break
    case 'kill':
      builder.turnCounter(figure, { health: 'dead', stunned: 0 })
      break
    case 'stun':
    case 'knockOut': {
      const turns =
        harm === 'stun'
          ? valueOf(builder.rules, 'melee.stunTurns')
          : yield* die(valueOf(builder.rules, 'melee.knockOutDie'), words('die.stun', { name: figure.name }))
      builder.turnCounter(figure, { stunned: Math.max(turns, figure.sheet.state.stunned) })
      builder.mark(figure, { justStunned: playingSide(builder.fight) === figure.sideId })
      builder.tell(figure, 'stunned', why, { turns })
      return unhorse(builder, figure)
    }
  }
  builder.tell(figure, harm, why)
  if (harm === 'fallBack') fallBack(builder, figure, by)
  if (harm === 'prone') unhorse(builder, figure)
}
