import { computed, type ComputedRef } from 'vue'
import type { Choice } from '@/ui/components/SelectField.vue'
import { nameOf, sortedBy } from '@/ui/i18n'
import { useRoster } from '@/ui/stores/roster'
import { useCharacter } from './context'

/** The rest of the campaign's characters, to choose from by id. */
export function useOthers(): ComputedRef<Choice<string>[]> {
  const roster = useRoster()
  const own = useCharacter().id
  return computed(() => {
    const others = [...roster.summaries.values()].filter(({ id }) => id !== own)
    return sortedBy(others, nameOf).map((summary) => ({ value: summary.id, text: nameOf(summary) }))
  })
}
