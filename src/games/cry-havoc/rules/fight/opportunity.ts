import type { Shown } from '@/core/action/plan'
import type { Step } from '@/core/dice/step'
import { isAlive } from '@/games/cry-havoc/rules/figure'
import type { Rules } from '@/games/cry-havoc/rules/ruleset'
import { BLOWS, inflict } from './harm'
import type { MoveBuilder } from './move-builder'
import { d10, D10, FACES, figureTerm, listed, numberOf, rolled, userTerm, valueOf } from './plan'
import type { HavocFighter } from './state'
import { BOOK, words } from './words'

export interface Opportunity {
  die: Shown
  /** For each enemy. */
  woundChance: number
  /** True if the figure does not get away. Only death holds back one that has lost its nerve. */
  play(builder: MoveBuilder): Step<boolean>
}

/** The one who moves rolls once for each enemy that holds it in its zone of control. */
export function opportunityAgainst(
  rules: Rules,
  actor: HavocFighter,
  enemies: readonly HavocFighter[],
  extra = 0,
): Opportunity {
  const panics = actor.status.nerve !== 'steady'
  const die = numberOf(
    'die',
    'morale',
    listed(panics && figureTerm(rules, 'opportunity.panic'), userTerm(extra)),
  )
  const effectOf = (face: number): 'wound' | 'stopped' | 'passes' => {
    const total = face + die.value
    if (total >= valueOf(rules, 'opportunity.wounded')) return 'wound'
    if (total < valueOf(rules, 'opportunity.stopped')) return 'passes'
    return panics ? 'wound' : 'stopped'
  }
  return {
    die,
    woundChance: FACES.filter((face) => effectOf(face) === 'wound').length / D10,
    *play(builder) {
      let isHeld = false
      for (const enemy of enemies) {
        if (!isAlive(builder.now(actor).sheet)) break
        const attack = words('title.opportunity', { name: enemy.name })
        const face = yield* d10(attack)
        builder.report(attack, [actor, enemy], rolled(face, die))
        const effect = effectOf(face)
        const forStop = face + die.value < valueOf(rules, 'opportunity.wounded')
        if (effect === 'wound')
          yield* inflict(builder, actor, BLOWS.DB, forStop ? BOOK.panic : 'house', enemy)
        else builder.tell(actor, effect, 'house')
        isHeld ||= effect !== 'passes' && !panics
      }
      return isHeld || !isAlive(builder.now(actor).sheet)
    },
  }
}
