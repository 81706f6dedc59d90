import { createApp } from 'vue'
import { host } from '@/host'
import { msg, type Message } from '@/rules/core/message'
import type { Journal } from '@/storage/journal'
import { diagnose, upgrade } from '@/storage/recovery'

/** Settles whatever is wrong with the database before the app may start. Gives what could not be brought back. */
export async function openDatabase(journal: Journal): Promise<Message[]> {
  const { vault } = host
  const trouble = await diagnose(journal, vault)
  let problems: Message[] = []
  if (trouble && vault) {
    const { default: RecoveryScreen } = await import('./RecoveryScreen.vue')
    problems = await new Promise<Message[]>((resolve) => {
      const onDone = (unrestored: Message[]): void => {
        screen.unmount()
        resolve(unrestored)
      }
      const screen = createApp(RecoveryScreen, { trouble, journal, vault, onDone })
      screen.mount('#app')
    })
  }
  await upgrade(journal, vault)
  return problems.map((problem) => msg('recovery.notRestored', { problem }))
}
