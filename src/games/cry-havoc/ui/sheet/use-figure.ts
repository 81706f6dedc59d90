import { computed, type ComputedRef } from 'vue'
import { labelled, msg, type MessageKey } from '@/core/i18n/message'
import { editField, findCopy, type CopyKey } from '@/games/cry-havoc/rules/copies'
import type { Profile } from '@/games/cry-havoc/rules/entries'
import { profileOf } from '@/games/cry-havoc/rules/figure'
import { planByHand } from '@/games/cry-havoc/rules/fight/turns'
import { withState, type State } from '@/games/cry-havoc/rules/sheet'
import { fieldName } from '@/ui/features/catalogue/field-text'
import { useOpenSheet, type OpenSheet } from '@/ui/features/character/open-sheet'
import { useActInFight } from '@/ui/features/miniatures/figure-in-fight'

export interface OpenFigure extends OpenSheet<'cry-havoc'> {
  profile: ComputedRef<Profile>
  /** Edits the figure's own copy of an entry: its profile, unless another is named. */
  setField(field: string, value: unknown, key?: CopyKey): void
  /** In a running fight, with all that follows there, as from its States tab. */
  setState(what: MessageKey, changes: Partial<State>): void
}

export function useFigure(): OpenFigure {
  const open = useOpenSheet('cry-havoc')
  const { sheet, rules, catalogue, change, retype } = open
  const actInFight = useActInFight('cry-havoc', open.id)

  function setField(field: string, value: unknown, key: CopyKey = 'profile'): void {
    const label = labelled(findCopy(sheet.value, key)?.entry.name ?? '', fieldName(field))
    retype(label, (start) => editField(start, key, field, value, catalogue.value))
  }

  function setState(what: MessageKey, changes: Partial<State>): void {
    actInFight(
      (fight, id) => planByHand({ fight, rules: rules.value }, [id], msg(what), {}, changes),
      () => change(msg(what), withState(sheet.value, changes)),
    )
  }

  return { ...open, profile: computed(() => profileOf(sheet.value)), setField, setState }
}
