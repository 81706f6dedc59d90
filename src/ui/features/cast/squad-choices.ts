import type { MessageKey } from '@/core/i18n/message'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { nameOf, t } from '@/ui/kit/i18n'
import type { Choice } from '@/ui/kit/SelectField.vue'

/** The open campaign's squads, after the choice of none. */
export function squadChoices(none: MessageKey = 'cast.noSquad'): Choice<string | null>[] {
  const squads = useCampaign().current.squads.map((it) => ({ value: it.id, text: nameOf(it) }))
  return [{ value: null, text: t(none) }, ...squads]
}
