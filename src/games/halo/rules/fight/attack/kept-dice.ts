import type { Need, Step } from '@/core/dice/step'

export interface KeptDie extends Need {
  key: string
  face: number
}

/**
 * Plays a step again on the faces that it already had, asking only for new ones. A face is known by its purpose
 * and not by its rank, so an amendment that adds or drops a die leaves the others where they were.
 */
export function* withKeptDice<Result>(
  step: Step<Result>,
  faces: ReadonlyMap<string, number>,
): Step<{ result: Result; dice: KeptDie[] }> {
  const dice: KeptDie[] = []
  const seen = new Map<string, number>()
  let next = step.next()
  while (!next.done) {
    const purpose = JSON.stringify(next.value.purpose)
    const rank = seen.get(purpose) ?? 0
    seen.set(purpose, rank + 1)
    const key = `${rank}${purpose}`
    const face = faces.get(key) ?? (yield next.value)
    dice.push({ ...next.value, key, face })
    next = step.next(face)
  }
  return { result: next.value, dice }
}
