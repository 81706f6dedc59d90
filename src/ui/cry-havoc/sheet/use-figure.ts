import { computed, type ComputedRef } from 'vue'
import { msg, type Label } from '@/rules/core/message'
import { editField, findCopy, type CopyKey } from '@/rules/cry-havoc/copies'
import type { Profile } from '@/rules/cry-havoc/entries'
import { profileOf } from '@/rules/cry-havoc/figure'
import type { Rules } from '@/rules/cry-havoc/ruleset'
import type { Sheet, Subject } from '@/rules/cry-havoc/sheet'
import { fieldName } from '@/ui/catalogue/field-text'
import { useCharacter, type EditExtras, type OpenCharacter } from '@/ui/character/context'
import { useCampaign } from '@/ui/stores/campaign'

export interface OpenFigure extends OpenCharacter<Sheet> {
  sheet: ComputedRef<Sheet>
  subject: ComputedRef<Subject>
  profile: ComputedRef<Profile>
  change(label: Label, sheet: Sheet, extras?: EditExtras): void
  /** Edits the figure's own copy of an entry: its profile, unless another is named. */
  setField(field: string, value: unknown, key?: CopyKey): void
}

export function useFigure(): OpenFigure {
  const open = useCharacter<Sheet>()
  const campaign = useCampaign()
  const sheet = computed(() => open.character.value.sheet)
  const change: OpenFigure['change'] = (label, next, extras) => open.edit(label, { sheet: next }, extras)

  function setField(field: string, value: unknown, key: CopyKey = 'profile'): void {
    const label = msg('common.labelled', {
      label: findCopy(sheet.value, key)?.entry.name ?? '',
      value: fieldName(field),
    })
    change(label, editField(sheet.value, key, field, value))
  }

  return {
    ...open,
    sheet,
    subject: computed(() => ({ sheet: sheet.value, rules: campaign.current.ruleset as Rules })),
    profile: computed(() => profileOf(sheet.value)),
    change,
    setField,
  }
}
