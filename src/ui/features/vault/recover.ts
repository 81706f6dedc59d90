import { createApp } from 'vue'
import type { Vault } from '@/formats/matricule/vault'
import { msg, type Message } from '@/core/i18n/message'
import type { Journal } from '@/storage/journal'
import { examine, upgrade } from '@/storage/recovery/examine'
import { loadLaterMessages } from '@/locales/translator'

/** Settles whatever is wrong with the database before the app may start. Gives what the user should still be told. */
export async function openDatabase(journal: Journal, vault: Vault): Promise<Message[]> {
  const trouble = await examine(journal, vault)
  let reports: Message[] = []
  if (trouble) {
    const [{ default: RecoveryScreen }] = await Promise.all([
      import('./RecoveryScreen.vue'),
      loadLaterMessages(),
    ])
    reports = await new Promise<Message[]>((resolve) => {
      const onDone = (findings: Message[]): void => {
        screen.unmount()
        resolve(findings)
      }
      const screen = createApp(RecoveryScreen, { trouble, journal, vault, onDone })
      screen.mount('#app')
    })
  }
  journal.interrupted = false
  if ((await upgrade(journal, vault)).unfinished !== 'restore') return reports
  await journal.note({ unfinished: undefined })
  return [msg('restore.cutShort'), ...reports]
}
