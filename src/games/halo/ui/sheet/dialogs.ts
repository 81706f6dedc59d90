import { createContext } from 'reka-ui'
import { shallowReactive } from 'vue'
import type { CopyKey } from '@/games/halo/rules/copies'
import type { EntryKind } from '@/games/halo/rules/entries'

/** Which of a sheet's two dialogs is open, so that any panel can open them. */
export interface SheetDialogs {
  picking: { title: string; kinds: readonly EntryKind[] } | null
  editing: CopyKey | null
}

const [useDialogs, share] = createContext<SheetDialogs>('HaloSheet')

export const provideDialogs = (): SheetDialogs => share(shallowReactive({ picking: null, editing: null }))
export { useDialogs }
