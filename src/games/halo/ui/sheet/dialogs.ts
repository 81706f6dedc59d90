import { inject, provide, shallowReactive, type InjectionKey } from 'vue'
import type { CopyKey } from '@/games/halo/rules/copies'
import type { EntryKind } from '@/games/halo/rules/entries'

/** Which of a sheet's two dialogs is open, so that any panel can open them. */
export interface SheetDialogs {
  picking: { title: string; kinds: readonly EntryKind[] } | null
  editing: CopyKey | null
}

const DIALOGS: InjectionKey<SheetDialogs> = Symbol('sheet dialogs')

export function provideDialogs(): SheetDialogs {
  const dialogs = shallowReactive<SheetDialogs>({ picking: null, editing: null })
  provide(DIALOGS, dialogs)
  return dialogs
}

export function useDialogs(): SheetDialogs {
  const dialogs = inject(DIALOGS)
  if (!dialogs) throw new Error('No sheet is open')
  return dialogs
}
