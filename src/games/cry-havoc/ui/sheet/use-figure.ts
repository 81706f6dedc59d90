import { computed, type ComputedRef } from 'vue'
import { msg } from '@/core/i18n/message'
import { editField, findCopy, type CopyKey } from '@/games/cry-havoc/rules/copies'
import type { Profile } from '@/games/cry-havoc/rules/entries'
import { profileOf } from '@/games/cry-havoc/rules/figure'
import { fieldName } from '@/ui/features/catalogue/field-text'
import { useOpenSheet, type OpenSheet } from '@/ui/features/character/open-sheet'

export interface OpenFigure extends OpenSheet<'cry-havoc'> {
  profile: ComputedRef<Profile>
  /** Edits the figure's own copy of an entry: its profile, unless another is named. */
  setField(field: string, value: unknown, key?: CopyKey): void
}

export function useFigure(): OpenFigure {
  const open = useOpenSheet('cry-havoc')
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
