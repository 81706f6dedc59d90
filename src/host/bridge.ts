import type { Vault, VaultReaders } from '@/formats/matricule/vault'
import type { Message } from '@/core/i18n/message'
import type { CommandId } from './commands'
import type { FileKind, Host, PdfRequest, PendingFile, SavedFile } from './host'

/** The page numbers each job with a ticket, by which it hears of it and cancels it. */
export interface PdfRequests extends Pick<Host, 'renderPdf'> {
  deliverPdf(job: { ticket: number; request: PdfRequest }): Promise<SavedFile | null>
  cancelPdf(ticket: number): Promise<void>
}

/** The page never names a path: it is given a ticket for each file that it may read. */
export interface FileTicket extends Omit<PendingFile, 'read'> {
  ticket: number
}

/** What the main process gives a piece at a time. The request's answer is a number, for `pull`. */
export interface Streams extends VaultReaders {
  readFile(ticket: number): AsyncIterable<Uint8Array>
}

/** How bytes of any size cross between the processes. */
interface StreamRequests {
  /** Null at the end. */
  pull(stream: number): Promise<Uint8Array | null>
  /** Asks the user where. Null if they cancel. */
  startBackupFile(title: string): Promise<number | null>
  push(piece: { stream: number; bytes: Uint8Array }): Promise<void>
  /** Gives the file's name, once it is whole. */
  finish(stream: number): Promise<string>
  drop(stream: number): Promise<void>
}

/** What the renderer may ask of the main process. */
export interface Requests
  extends
    Pick<Host, (typeof HOST_REQUESTS)[number]>,
    PdfRequests,
    StreamRequests,
    Omit<Vault, keyof Streams> {
  chooseBackupFolder(): Promise<void>
  /** One file of a kind, or else any number of the opened kinds. */
  pickFiles(kind?: FileKind): Promise<FileTicket[]>
  collectFiles(): Promise<FileTicket[]>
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
  'setDatabaseAside',
  'saveFile',
  'saveFolder',
  'renderPdf',
  'openPlayersWindow',
] as const
const VAULT_REQUESTS = [
  'mirrorStatus',
  'mirrorContents',
  'attachMirror',
  'writeMirror',
  'checkCopies',
  'giveUp',
  'setMirrorAside',
  'checkRoom',
  'backupStatus',
  'backUp',
] as const satisfies (keyof Vault)[]
export const REQUESTS = [
  ...HOST_REQUESTS,
  ...VAULT_REQUESTS,
  'pickFiles',
  'collectFiles',
  'chooseBackupFolder',
  'pull',
  'startBackupFile',
  'push',
  'finish',
  'drop',
  'deliverPdf',
  'cancelPdf',
  'readyToClose',
] as const satisfies (keyof Requests)[]
export const STREAMS = ['readMirror', 'readBackup', 'readFile'] as const satisfies (keyof Streams)[]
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
  ask: { [Name in keyof (Requests & Streams)]: (argument?: unknown) => Promise<Reply<unknown>> }
  on: { [Name in keyof Notices]: (listener: (notice: Notices[Name]) => void) => void }
}

export const BRIDGE_NAME = 'matricule'
