import { computed, type ComputedRef } from 'vue'
import { msg } from '@/rules/core/message'
import { editField, findCopy, type CopyKey } from '@/rules/cry-havoc/copies'
import type { Profile } from '@/rules/cry-havoc/entries'
import { profileOf } from '@/rules/cry-havoc/figure'
import type { Rules } from '@/rules/cry-havoc/ruleset'
import type { Sheet } from '@/rules/cry-havoc/sheet'
import { fieldName } from '@/ui/catalogue/field-text'
import { useOpenSheet, type OpenSheet } from '@/ui/character/open-sheet'

export interface OpenFigure extends OpenSheet<Sheet, Rules> {
  profile: ComputedRef<Profile>
  /** Edits the figure's own copy of an entry: its profile, unless another is named. */
  setField(field: string, value: unknown, key?: CopyKey): void
}

export function useFigure(): OpenFigure {
  const open = useOpenSheet<Sheet, Rules>()
  const { sheet, change } = open

  function setField(field: string, value: unknown, key: CopyKey = 'profile'): void {
    const label = msg('common.labelled', {
      label: findCopy(sheet.value, key)?.entry.name ?? '',
      value: fieldName(field),
    })
    change(label, editField(sheet.value, key, field, value))
  }

  return { ...open, profile: computed(() => profileOf(sheet.value)), setField }
}
