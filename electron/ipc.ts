import { isDeepStrictEqual } from 'node:util'
import { app, ipcMain, nativeTheme, type IpcMainInvokeEvent } from 'electron'
import * as z from 'zod'
import { MAX_FILE_BYTES } from '@/formats/limits'
import { parseAt, reasonOf } from '@/formats/problems'
import { attachSchema, BACKUP_REASONS, mirrorWriteSchema, recordKeySchema, type Vault } from '@/formats/vault'
import { REQUESTS, type Reply, type Requests } from '@/host/bridge'
import { COMMANDS, type CommandLabels } from '@/host/commands'
import { appearanceSchema, FILE_KINDS, PDF_DESTINATIONS, type FileKind } from '@/host/host'
import { asRefusal } from '@/node/files'
import { printOptionsSchema } from '@/print/options'
import { chooseFilesToOpen, chooseSavePath, openFile, saveAt } from './dialogs'
import type { Inbox } from './inbox'
import { installMenu } from './menu'
import { isAppUrl } from './origin'
import { pdfRequests } from './pdf'
import { PlayersWindow } from './players-window'
import type { MainWindow } from './window'

const kind = z.enum(Object.keys(FILE_KINDS) as FileKind[])
const title = z.string().max(1000)
const bytes = z.instanceof(Uint8Array).refine(({ length }) => length <= MAX_FILE_BYTES)
const pdfJob = z.strictObject({ bytes, options: printOptionsSchema })

/** The renderer is not trusted: each request's one argument must pass its schema. */
const ARGUMENTS: { [Name in keyof Requests]: z.ZodType<Parameters<Requests[Name]>[0]> } = {
  systemLanguages: z.undefined(),
  setAppearance: appearanceSchema,
  rewordMenu: z.partialRecord(z.enum(COMMANDS), title),
  openFile: kind,
  pickFiles: z.undefined(),
  collectFiles: z.undefined(),
  readFile: z.int(),
  saveFile: z.strictObject({ kind, title, bytes }),
  renderPdf: pdfJob,
  deliverPdf: z.strictObject({
    ticket: z.int(),
    request: pdfJob.extend({ title, to: z.enum(PDF_DESTINATIONS) }),
  }),
  cancelPdf: z.int(),
  openPlayersWindow: z.undefined(),
  readyToClose: z.boolean(),
  mirrorStatus: z.undefined(),
  attachMirror: attachSchema,
  writeMirror: mirrorWriteSchema,
  readMirrored: recordKeySchema,
  readMirror: z.undefined(),
  setMirrorAside: z.undefined(),
  setDatabaseAside: z.undefined(),
  backupStatus: z.undefined(),
  backUp: z.enum(BACKUP_REASONS),
  readBackup: z.string().max(200),
  chooseBackupFolder: z.undefined(),
}

function handlersFor(main: MainWindow, vault: Vault, inbox: Inbox): Requests {
  const players = new PlayersWindow(main)
  let labels: CommandLabels = {}
  return {
    ...vault,
    ...pdfRequests(main),
    systemLanguages: async () => [...app.getPreferredSystemLanguages(), app.getLocale()],
    async setAppearance(appearance) {
      // The page says it at every start, when rebuilding the menu would hold up its first paint.
      if (isDeepStrictEqual(appearance, main.settings.values.appearance)) return
      nativeTheme.themeSource = appearance.theme
      void main.settings.update({ appearance })
      installMenu(main, labels)
    },
    async rewordMenu(reworded) {
      if (isDeepStrictEqual(reworded, labels)) return
      labels = reworded
      installMenu(main, labels)
    },
    openFile: (fileKind) => openFile(main, fileKind),
    pickFiles: async () => inbox.ticketsFor(await chooseFilesToOpen(main)),
    collectFiles: async () => inbox.collect(),
    readFile: (ticket) => inbox.read(ticket),
    async saveFile(request) {
      const path = await chooseSavePath(main, request.kind, request.title)
      return path ? { name: await saveAt(path, request.bytes), warnings: [] } : null
    },
    openPlayersWindow: () => players.open(),
    readyToClose: async (saved) => main.readyToClose(saved),
  }
}

function isFromApp({ window }: MainWindow, { senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame === window.webContents.mainFrame && isAppUrl(senderFrame.url)
}

export function answerRequests(main: MainWindow, vault: Vault, inbox: Inbox): void {
  const handlers = handlersFor(main, vault, inbox)
  for (const name of REQUESTS) {
    const handle = handlers[name] as (argument: unknown) => Promise<unknown>
    ipcMain.handle(name, async (event, argument: unknown): Promise<Reply<unknown>> => {
      try {
        if (!isFromApp(main, event)) throw new Error('The request does not come from the app')
        return { ok: true, value: await handle(parseAt<unknown>(ARGUMENTS[name], argument)) }
      } catch (error) {
        return { ok: false, reason: reasonOf(asRefusal(error)) }
      }
    })
  }
}
