import { MessageSquareText } from '@lucide/vue'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { dossiersIn, type Dossier } from '@/formats/dossier'
import type { Fight } from '@/rules/core/fight'
import type { LogEntry } from '@/rules/core/log'
import { msg } from '@/rules/core/message'
import { gatherCharacters } from '@/storage/transfer'
import type { Action } from '@/ui/components/ActionMenu.vue'
import { t } from '@/ui/i18n'
import { useTasks } from '@/ui/stores/tasks'
import { useToasts } from '@/ui/stores/toasts'
import { useWorkspace } from '@/ui/stores/workspace'

export type PostSubject =
  | { kind: 'characters'; dossiers: Dossier[] }
  | { kind: 'roll'; entry: LogEntry }
  | { kind: 'fight'; fight: Fight }

/** What is on its way to a forum or a chat. */
export const usePosts = defineStore('posts', () => {
  const workspace = useWorkspace()
  const tasks = useTasks()
  const toasts = useToasts()
  /** What the dialog is open for. */
  const subject = shallowRef<PostSubject | null>(null)

  async function openCharacters(ids: readonly string[]): Promise<void> {
    const records = await tasks.run(msg('sharing.gathering', { count: ids.length }), (watcher) =>
      gatherCharacters(workspace.data, ids, watcher),
    )
    if (!records) return
    const dossiers = await dossiersIn(records)
    const count = ids.length - dossiers.length
    if (count > 0) toasts.show(msg('sharing.unreadable', { count }), { tone: 'warning' })
    if (dossiers.length > 0) subject.value = { kind: 'characters', dossiers }
  }

  function actionFor(ids: readonly string[]): Action {
    return { label: t('post.open'), icon: MessageSquareText, run: () => openCharacters(ids) }
  }

  return { subject, openCharacters, actionFor }
})
