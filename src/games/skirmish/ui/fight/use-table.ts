import type { ComputedRef } from 'vue'
import { withStatus } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import type { SkirmishFight, SkirmishFighter, Status } from '@/games/skirmish/rules/fight/state'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import type { Choice } from '@/ui/kit/SelectField.vue'
import { useFight, type OpenFight } from '@/ui/features/fight/context'
import { nameOf, say } from '@/ui/kit/i18n'
import { useGame } from '@/ui/features/workspace/use-game'

export interface Table extends OpenFight<SkirmishFight> {
  rules: ComputedRef<Rules>
  /** By hand: no rule is asked. */
  setStatus(fighter: SkirmishFighter, what: Label, changes: Partial<Status>): void
}

export function useTable(): Table {
  const open = useFight('skirmish')
  return {
    ...open,
    rules: useGame('skirmish').rules,
    setStatus: (fighter, what, changes) =>
      open.edit(
        msg('history.edit', { what, name: nameOf(fighter) }),
        withStatus(open.fight.value, fighter.id, changes),
      ),
  }
}

export function choicesOf<const Value>(
  values: readonly Value[],
  labelOf: (value: Value) => Label,
): Choice<Value>[] {
  return values.map((value) => ({ value, text: say(labelOf(value)) }))
}
