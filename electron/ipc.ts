import { isDeepStrictEqual } from 'node:util'
import { app, ipcMain, nativeTheme, type IpcMainInvokeEvent } from 'electron'
import * as z from 'zod'
import { MAX_FILE_BYTES } from '@/formats/limits'
import { parseAt, reasonOf } from '@/formats/problems'
import { attachSchema, BACKUP_REASONS, mirrorWriteSchema } from '@/formats/matricule/vault'
import { REQUESTS, STREAMS, type Reply, type Requests, type Streams } from '@/host/bridge'
import { COMMANDS, type CommandLabels } from '@/host/commands'
import { appearanceSchema, FILE_KINDS, PDF_DESTINATIONS, type FileKind } from '@/host/host'
import { asRefusal } from '@/node/files'
import { printOptionsSchema } from '@/print/options'
import { idSchema } from '@/core/data/zod'
import { setDatabaseAside } from './database-folder'
import { chooseFilesToOpen, chooseSavePath, saveAt } from './dialogs'
import type { Inbox } from './inbox'
import { installMenu } from './menu'
import { folderRequestSchema, saveFolder } from './notes-folder'
import { isAppUrl } from './origin'
import { pdfRequests } from './pdf'
import { PlayersWindow } from './players-window'
import { OpenStreams } from './streams'
import type { DesktopVault } from './vault'
import type { MainWindow } from './window'

const kind = z.enum(Object.keys(FILE_KINDS) as FileKind[])
const title = z.string().max(1000)
const bytes = z.instanceof(Uint8Array).refine(({ length }) => length <= MAX_FILE_BYTES)
const pdfJob = z.strictObject({ bytes, options: printOptionsSchema })

type Handlers = Requests & Streams

/** The renderer is not trusted: each request's one argument must pass its schema. */
const ARGUMENTS: { [Name in keyof Handlers]: z.ZodType<Parameters<Handlers[Name]>[0]> } = {
  systemLanguages: z.undefined(),
  setAppearance: appearanceSchema,
  rewordMenu: z.partialRecord(z.enum(COMMANDS), title),
  pickFiles: kind.optional(),
  collectFiles: z.undefined(),
  readFile: z.int(),
  saveFile: z.strictObject({ kind, title, bytes }),
  saveFolder: folderRequestSchema,
  pull: z.int(),
  startBackupFile: title,
  push: z.strictObject({ stream: z.int(), bytes }),
  finish: z.int(),
  drop: z.int(),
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
  mirrorContents: z.undefined(),
  readMirror: z.array(idSchema).optional(),
  checkCopies: z.undefined(),
  giveUp: z.array(idSchema),
  checkRoom: z.undefined(),
  setMirrorAside: z.undefined(),
  setDatabaseAside: z.undefined(),
  backupStatus: z.undefined(),
  backUp: z.enum(BACKUP_REASONS),
  readBackup: z.string().max(200),
  chooseBackupFolder: z.undefined(),
}

function handlersFor(main: MainWindow, vault: DesktopVault, inbox: Inbox, streams: OpenStreams): Handlers {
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
    setDatabaseAside,
    pickFiles: async (only) => inbox.ticketsFor(await chooseFilesToOpen(main, only)),
    collectFiles: () => inbox.collect(),
    readFile: (ticket) => inbox.read(ticket),
    async saveFile(request) {
      const path = await chooseSavePath(main, request.kind, request.title)
      return path ? { name: await saveAt(path, request.bytes), warnings: [] } : null
    },
    saveFolder: (request) => saveFolder(main, request),
    pull: (stream) => streams.pull(stream),
    async startBackupFile(fileTitle) {
      const path = await chooseSavePath(main, 'matricule', fileTitle)
      return path === null ? null : streams.toBackupFile(path)
    },
    push: (piece) => streams.push(piece.stream, piece.bytes),
    finish: (stream) => streams.finish(stream),
    drop: (stream) => streams.drop(stream),
    openPlayersWindow: () => players.open(),
    readyToClose: async (saved) => main.readyToClose(saved),
  }
}

function isFromApp({ window }: MainWindow, { senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame === window.webContents.mainFrame && isAppUrl(senderFrame.url)
}

export function answerRequests(main: MainWindow, vault: DesktopVault, inbox: Inbox): void {
  const streams = new OpenStreams()
  main.window.webContents.on('did-navigate', () => streams.dropAll())
  const handlers = handlersFor(main, vault, inbox, streams)
  for (const name of [...REQUESTS, ...STREAMS]) {
    const call = handlers[name] as (argument: unknown) => unknown
    const isStream = STREAMS.some((it) => it === name)
    const handle = isStream
      ? (argument: unknown) => streams.from(call(argument) as AsyncIterable<Uint8Array>)
      : call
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
