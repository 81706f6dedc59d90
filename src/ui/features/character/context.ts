import { computed, type ComputedRef } from 'vue'
import { createContext } from 'reka-ui'
import type { Report } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import type { AnyRecord } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import { nameOf } from '@/ui/kit/i18n'
import { useLog } from '@/ui/features/dice/log'
import { usePreferences } from '@/ui/features/workspace/preferences'
import { useWorkspace } from '@/ui/features/workspace/workspace'

export interface EditExtras {
  /** Entries for the log, oldest first, written in the same commit. */
  reports?: Report[]
  put?: AnyRecord[]
  offerUndo?: boolean
}

export interface OpenCharacter<Sheet = unknown> {
  id: string
  character: ComputedRef<Character<Sheet>>
  edit(label: Label, changes: Partial<Character<Sheet>>, extras?: EditExtras): void
}

export const [useCharacter, provideCharacter] = createContext<OpenCharacter>('CharacterScope')

/** A handle on a loaded character. */
export function openCharacter(id: string): OpenCharacter {
  const workspace = useWorkspace()
  const log = useLog()
  const preferences = usePreferences()

  // Once deleted, it keeps its last state for the instant that its screen takes to go.
  const character = computed((last?: Character): Character => {
    const found = workspace.data.get('character', id) ?? last
    if (!found) throw new Error(`The character ${id} is not loaded`)
    return found
  })

  function edit(what: Label, changes: Partial<Character>, extras: EditExtras = {}): void {
    if (!workspace.data.get('character', id)) return
    const { reports = [], put = [], offerUndo } = extras
    const data = { ...character.value, ...changes }
    const entries = reports.toReversed().map((report) => log.entryFor(id, data.name, report))
    const commit = offerUndo ? workspace.commitWithUndoOffer : workspace.commit
    commit({
      label: msg('history.edit', { what, name: nameOf(data) }),
      put: [
        { id, type: 'character', data },
        ...put,
        ...(entries.length > 0 ? [log.including(...entries)] : []),
      ],
    })
    if (entries.length > 0) preferences.chosen.logOpen = true
  }

  return { id, character, edit }
}
