import { rmSync } from 'node:fs'
import { mkdtemp } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { app, shell } from 'electron'
import { fileName } from '@/formats/bytes/file-name'
import { msg, Refusal } from '@/core/i18n/message'
import { saveAt } from './dialogs'

/** Some Linux desktops answer only when the viewer is closed. A failure comes at once. */
const ANSWER_MS = 1000

function discard(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true })
  } catch {
    // A viewer still holds the file, which is left to the system's own cleaning.
  }
}

/** Shows a PDF from a private folder that lasts until the app quits. Gives the file's name. */
export async function openInViewer(title: string, bytes: Uint8Array): Promise<string> {
  const folder = await mkdtemp(join(app.getPath('temp'), 'matricule-print-'))
  app.once('will-quit', () => discard(folder))
  const path = join(folder, fileName(title, 'pdf'))
  const name = await saveAt(path, bytes)
  const failure = await Promise.race([shell.openPath(path), delay(ANSWER_MS, '')])
  if (failure) throw new Refusal(msg('print.noViewer', { detail: failure }))
  return name
}
