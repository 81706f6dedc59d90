import { computed, type ComputedRef } from 'vue'
import type { Choice } from '@/ui/kit/SelectField.vue'
import { nameOf } from '@/ui/kit/i18n'
import { useRoster } from '@/ui/features/workspace/roster'
import { useCharacter } from './context'

/** The rest of the campaign's characters, to choose from by id. */
export function useOthers(): ComputedRef<Choice<string>[]> {
  const roster = useRoster()
  const own = useCharacter().id
  return computed(() =>
    roster.byName
      .filter(({ id, role, archived }) => id !== own && role !== 'template' && !archived)
      .map((summary) => ({ value: summary.id, text: nameOf(summary) })),
  )
}
