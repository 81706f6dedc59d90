import { computed, type ComputedRef } from 'vue'
import { msg, type Label } from '@/rules/core/message'
import { editProfile } from '@/rules/skirmish/build'
import type { Rules } from '@/rules/skirmish/ruleset'
import type { Sheet } from '@/rules/skirmish/sheet'
import { fieldName } from '@/ui/catalogue/field-text'
import { useCharacter, type EditExtras, type OpenCharacter } from '@/ui/character/context'
import { useCampaign } from '@/ui/stores/campaign'

export interface OpenSheet extends OpenCharacter<Sheet> {
  sheet: ComputedRef<Sheet>
  rules: ComputedRef<Rules>
  change(label: Label, sheet: Sheet, extras?: EditExtras): void
  /** Sets one figure of the profile, on this sheet alone. */
  setField(field: string, value: unknown): void
}

export const labelled = (label: Label, value: Label | number): Label =>
  msg('common.labelled', { label, value })

export function useSheet(): OpenSheet {
  const open = useCharacter<Sheet>()
  const campaign = useCampaign()
  const sheet = computed(() => open.character.value.sheet)
  const change: OpenSheet['change'] = (label, next, extras) => open.edit(label, { sheet: next }, extras)
  return {
    ...open,
    sheet,
    rules: computed(() => campaign.current.ruleset as Rules),
    change,
    setField: (field, value) => change(fieldName(field), editProfile(sheet.value, field, value)),
  }
}
