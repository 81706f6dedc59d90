import type { Vault } from '@/formats/vault'
import type { Message } from '@/rules/core/message'
import type { CommandId } from './commands'
import type { Host, OpenedFile, PdfRequest, SavedFile } from './host'

/** The page numbers each job with a ticket, by which it hears of it and cancels it. */
export interface PdfRequests extends Pick<Host, 'renderPdf'> {
  deliverPdf(job: { ticket: number; request: PdfRequest }): Promise<SavedFile | null>
  cancelPdf(ticket: number): Promise<void>
}

/** What the renderer may ask of the main process. */
export interface Requests extends Pick<Host, (typeof HOST_REQUESTS)[number]>, PdfRequests, Vault {
  /** Each gives tickets for `readFile`: the page never names a path. */
  pickFiles(): Promise<number[]>
  collectFiles(): Promise<number[]>
  readFile(ticket: number): Promise<OpenedFile>
  /** The answer to `closing`. */
  readyToClose(saved: boolean): Promise<void>
}

/** What the main process may tell the renderer. */
export interface Notices {
  command: CommandId
  closing: null
  filesArrived: null
  backupsChanged: null
  pdfProgress: { ticket: number; share: number }
}

const HOST_REQUESTS = [
  'systemLanguages',
  'setAppearance',
  'rewordMenu',
  'openFile',
  'saveFile',
  'renderPdf',
  'openPlayersWindow',
] as const
const VAULT_REQUESTS = [
  'mirrorStatus',
  'attachMirror',
  'writeMirror',
  'readMirrored',
  'readMirror',
  'setMirrorAside',
  'setDatabaseAside',
  'backupStatus',
  'backUp',
  'readBackup',
  'chooseBackupFolder',
] as const satisfies (keyof Vault)[]
export const REQUESTS = [
  ...HOST_REQUESTS,
  ...VAULT_REQUESTS,
  'pickFiles',
  'collectFiles',
  'readFile',
  'deliverPdf',
  'cancelPdf',
  'readyToClose',
] as const satisfies (keyof Requests)[]
export const NOTICES = [
  'command',
  'closing',
  'filesArrived',
  'backupsChanged',
  'pdfProgress',
] as const satisfies (keyof Notices)[]

/** An error loses its class and fields between processes, so a failure travels as a value. */
export type Reply<Value> = { ok: true; value: Value } | { ok: false; reason: Message }

/** The object that the preload script puts on `window`. */
export interface Bridge {
  ask: { [Name in keyof Requests]: (argument?: unknown) => Promise<Reply<unknown>> }
  on: { [Name in keyof Notices]: (listener: (notice: Notices[Name]) => void) => void }
}

export const BRIDGE_NAME = 'matricule'
