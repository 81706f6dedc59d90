import type { Dice } from '@/core/dice/step'
import type { SimulatedFighter } from './simulated-fighter'
import type { Option } from './options'

// How every figure plays (H141). The simulator's `tactic` message says the same in words.

/** A figure in melee attacks nobody outside it. */
function canHarm(figure: SimulatedFighter, other: SimulatedFighter): boolean {
  const engaged = figure.melee !== undefined
  if (!other.fighting || (engaged && other.melee !== figure.melee)) return false
  return figure.model.optionsAgainst(other, engaged).length > 0
}

/** The same enemy until it falls, then one drawn among those that can be harmed. */
export function chooseTarget(figure: SimulatedFighter, dice: Dice): SimulatedFighter | undefined {
  const { target: last } = figure
  if (last && canHarm(figure, last)) return last
  const enemies = figure.enemies.filter((other) => canHarm(figure, other))
  return enemies.length > 1 ? enemies[dice(enemies.length) - 1] : enemies.at(0)
}

/** The best attack that can be made, if need be once its weapon is ready. Nobody charges while a weapon cools, nor if it cannot run. */
export function chooseOption(
  figure: SimulatedFighter,
  target: SimulatedFighter,
  engaged: boolean,
): Option | undefined {
  let isCooling = false
  for (const option of figure.model.optionsAgainst(target, engaged)) {
    if (!figure.form.allows(option)) continue
    const readiness = figure.kit.readinessFor(option)
    if (readiness === 'cooling') isCooling = true
    if (readiness === 'cooling' || readiness === 'useless') continue
    if (!option.melee || engaged) return option
    if (isCooling) return undefined
    if (figure.form.canCharge(readiness === 'ready' ? figure.kit : readiness.kit)) return option
  }
  return undefined
}

/** A defender strikes back with the best of what it holds. */
export function chooseCounter(figure: SimulatedFighter, attacker: SimulatedFighter): Option | undefined {
  return figure.model
    .optionsAgainst(attacker, true)
    .find((option) => figure.form.allows(option) && figure.kit.readinessFor(option) === 'ready')
}
