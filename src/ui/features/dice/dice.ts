import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { seededDice, type Need, type Step } from '@/core/dice/step'
import { newSeed } from '@/ui/kit/ids'
import { usePreferences } from '@/ui/features/workspace/preferences'

/** A face read off a real die, the app's own roll, or giving up. */
export type DieAnswer = number | 'roll' | 'cancel'

export interface Played<Result> {
  result: Result
  /** At least one face came from a real die. */
  typed: boolean
}

/** Answers a step's dice: by itself, or by asking for each one when the table rolls real dice. */
export const useDice = defineStore('dice', () => {
  const preferences = usePreferences()
  const ownDice = seededDice(newSeed())
  const question = shallowRef<{ need: Need; answer(answer: DieAnswer): void } | null>(null)

  async function ask(need: Need): Promise<DieAnswer> {
    question.value?.answer('cancel')
    const given = await new Promise<DieAnswer>((answer) => (question.value = { need, answer }))
    if (question.value?.need === need) question.value = null
    return given
  }

  /** Null if the user gave up, in which case nothing has happened. */
  async function play<Result>(step: Step<Result>, roll = ownDice): Promise<Played<Result> | null> {
    let typed = false
    let next = step.next()
    while (!next.done) {
      const answer = preferences.chosen.realDice ? await ask(next.value) : 'roll'
      if (answer === 'cancel') return null
      typed ||= answer !== 'roll'
      next = step.next(answer === 'roll' ? roll(next.value.sides) : answer)
    }
    return { result: next.value, typed }
  }

  return { question, play }
})
