import { MessageSquareText } from '@lucide/vue'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Fight } from '@/core/fight/fight'
import type { LogEntry } from '@/core/dice/log'
import type { Gathered } from '@/core/secrets/secrets'
import { fightsAround, gatherCharacters } from '@/storage/transfer'
import { useFiles } from '@/ui/features/export/files'
import type { Action } from '@/ui/kit/action'
import { t } from '@/ui/kit/i18n'
import { useWorkspace } from '@/ui/features/workspace/workspace'

export type PostSubject =
  | { kind: 'characters'; gathered: Gathered }
  | { kind: 'roll'; entry: LogEntry; gathered: Gathered }
  | { kind: 'fight'; fight: Fight }

/** What is on its way to a forum or a chat. */
export const usePosts = defineStore('posts', () => {
  const workspace = useWorkspace()
  const files = useFiles()
  /** What the dialog is open for. */
  const subject = shallowRef<PostSubject | null>(null)

  async function openCharacters(ids: readonly string[]): Promise<void> {
    const gathered = await files.parcelOf(ids, (watcher) => gatherCharacters(workspace.data, ids, watcher))
    if (gathered) subject.value = { kind: 'characters', gathered }
  }

  async function openRoll(entry: LogEntry): Promise<void> {
    const records = await gatherCharacters(workspace.data, [entry.characterId])
    subject.value = {
      kind: 'roll',
      entry,
      gathered: { records, elsewhere: await fightsAround(workspace.data, records) },
    }
  }

  function actionFor(ids: readonly string[]): Action {
    return { label: t('post.open'), icon: MessageSquareText, run: () => openCharacters(ids) }
  }

  return { subject, openCharacters, openRoll, actionFor }
})
