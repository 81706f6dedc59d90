import { computed, reactive, watch, type ComputedRef } from 'vue'
import { together } from '@/core/action/together'
import { msg } from '@/core/i18n/message'
import type { Check } from '@/games/halo/rules/checks'
import { chanceOfAttempt } from '@/games/halo/rules/play/attempts'
import { groupTests, type GroupTest } from '@/games/halo/rules/play/group-test'
import { planTestOf, type HaloPlan } from '@/games/halo/rules/play/plans'
import { situated } from '@/games/halo/ui/play/situation'
import { nameOf } from '@/ui/kit/i18n'
import { usePartyAct } from '@/ui/features/character/party-act'
import { useGame } from '@/ui/features/workspace/use-game'
import { useTicks, type Member } from './use-party'

export interface TestForm {
  testId: string
  difficulty: number
  modifier: number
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
  const act = usePartyAct('halo')
  const { ticks } = useTicks()
  const form = reactive({ testId: USUAL_TEST, difficulty: 10, modifier: 0, overruled: false })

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
      return [{ member, check, chance, rolls: form.overruled || check.unmet.length === 0 }]
    }),
  )

  async function roll(): Promise<void> {
    const plans = prospects.value
      .filter(({ rolls }) => rolls)
      .map(({ member, check }): [string, HaloPlan] => [
        member.id,
        planTestOf(nameOf(member.character), member, check, form.difficulty, ticks.value.secretRolls),
      ])
    await act(together(msg('log.rolled', { what: test.value?.label ?? '' }), plans))
  }

  return { form, tests, prospects, roll }
}
