import { editProfile } from '@/games/skirmish/rules/build'
import { fieldName } from '@/ui/features/catalogue/field-text'
import { useOpenSheet, type OpenSheet } from '@/ui/features/character/open-sheet'

export interface OpenFigure extends OpenSheet<'skirmish'> {
  /** Sets one figure of the profile, on this sheet alone. */
  setField(field: string, value: unknown): void
}

export function useSheet(): OpenFigure {
  const open = useOpenSheet('skirmish')
  const { catalogue, retype } = open
  return {
    ...open,
    setField: (field, value) =>
      retype(fieldName(field), (start) => editProfile(start, field, value, catalogue.value)),
  }
}
