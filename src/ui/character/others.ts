import { computed, type ComputedRef } from 'vue'
import type { Choice } from '@/ui/components/SelectField.vue'
import { nameOf } from '@/ui/i18n'
import { useRoster } from '@/ui/stores/roster'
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
