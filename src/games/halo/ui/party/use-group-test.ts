import { computed, reactive, watch, type ComputedRef } from 'vue'
import { msg } from '@/core/i18n/message'
import type { Check } from '@/games/halo/rules/checks'
import { attempt, chanceOfAttempt } from '@/games/halo/rules/play/attempts'
import { groupTests, type GroupTest } from '@/games/halo/rules/play/group-test'
import { situated } from '@/games/halo/ui/play/situation'
import { nameOf } from '@/ui/kit/i18n'
import { useDice } from '@/ui/features/dice/dice'
import { useGame } from '@/ui/features/workspace/use-game'
import { applyToParty, type Effect, type Member } from './use-party'

export interface TestForm {
  testId: string
  difficulty: number
  modifier: number
  secret: boolean
  /** Those whom the rules bar roll all the same. */
  overruled: boolean
}

/** Where one member stands before the die. */
export interface Prospect {
  member: Member
  check: Check
  chance: number
  rolls: boolean
}

interface AskedTest {
  form: TestForm
  tests: ComputedRef<GroupTest[]>
  prospects: ComputedRef<Prospect[]>
  roll(): Promise<void>
}

const USUAL_TEST = 'test:perception'

export function useGroupTest(present: ComputedRef<Member[]>): AskedTest {
  const { catalogue } = useGame('halo')
  const dice = useDice()
  const form = reactive({ testId: USUAL_TEST, difficulty: 10, modifier: 0, secret: false, overruled: false })

  const tests = computed(() =>
    groupTests(
      present.value.map(({ sheet }) => sheet),
      catalogue.value,
    ),
  )
  const test = computed(() => tests.value.find(({ id }) => id === form.testId))
  // A skill that one member alone knew leaves with that member.
  watch(test, (found) => found ?? (form.testId = USUAL_TEST))
  const prospects = computed(() =>
    present.value.flatMap((member): Prospect[] => {
      if (!test.value) return []
      const check = situated(test.value.checkFor(member), [], form.modifier)
      const chance = chanceOfAttempt(member.rules, check, form.difficulty)
      return [{ member, check, chance, rolls: form.overruled || check.obstacles.length === 0 }]
    }),
  )

  /** Giving up on one die leaves the log as it was. */
  async function roll(): Promise<void> {
    const effects: Effect[] = []
    const { difficulty, secret } = form
    const what = test.value?.label ?? ''
    for (const { member, check } of prospects.value.filter(({ rolls }) => rolls)) {
      // The prompt for a real die must say whose it is.
      const label = msg('history.edit', { what, name: nameOf(member.character) })
      const played = await dice.play(attempt(member.rules, { ...check, label }, difficulty))
      if (!played) return
      const { result, typed } = played
      effects.push({ member, report: { ...result, title: what, roll: { ...result.roll, typed }, secret } })
    }
    applyToParty(msg('log.rolled', { what }), effects)
  }

  return { form, tests, prospects, roll }
}
