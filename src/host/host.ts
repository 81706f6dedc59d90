import * as z from 'zod'
import { FILE_EXTENSION } from '@/formats/matricule/extension'
import type { Readable } from '@/formats/matricule/backup'
import { joined, type Chunks } from '@/formats/bytes/chunks'
import { MAX_MAP_FILE_BYTES, refuseOversized } from '@/formats/limits'
import { MAP_ENDINGS } from '@/formats/map/signature'
import type { FolderFile } from '@/formats/markdown/folder'
import { namingFile } from '@/formats/problems'
import type { Watcher } from '@/formats/slices'
import type { Vault } from '@/formats/matricule/vault'
import type { Printed } from '@/print/options'
import type { Message } from '@/core/i18n/message'
import { LANGUAGES } from '@/core/i18n/text'
import type { CommandId, CommandLabels } from './commands'
import type { PdfJob } from './pdf-runner'

/** The kinds of file that the app opens or saves. A save offers the first ending alone. */
export const FILE_KINDS = {
  matricule: [FILE_EXTENSION, 'json'],
  image: ['jpg', 'jpeg', 'png', 'webp', 'gif', 'avif', 'bmp'],
  map: MAP_ENDINGS,
  pdf: ['pdf'],
  pocket: ['html', 'htm'],
  table: ['csv', 'xlsx', 'xls', 'ods', 'tsv', 'txt', 'md'],
} as const
export type FileKind = keyof typeof FILE_KINDS

/** The kinds that can be opened from anywhere in the app. */
export const OPENED_KINDS = ['matricule', 'pdf', 'pocket', 'table', 'map'] as const satisfies FileKind[]
export type OpenedKind = (typeof OPENED_KINDS)[number]

/** By its ending. Any other file is tried as a Matricule file, which is known by its content. */
export function openedKindOf(name: string): OpenedKind {
  const hasEnding = (ending: string): boolean => name.toLowerCase().endsWith(`.${ending}`)
  return OPENED_KINDS.find((kind) => FILE_KINDS[kind].some(hasEnding)) ?? 'matricule'
}

/** The page of the players' window, beside the app's own. */
export const PLAYERS_PAGE = 'players.html'

export const THEMES = ['system', 'dark', 'light'] as const
export type Theme = (typeof THEMES)[number]

export const appearanceSchema = z.strictObject({ language: z.enum(LANGUAGES), theme: z.enum(THEMES) })
type Appearance = z.infer<typeof appearanceSchema>

export interface OpenedFile {
  name: string
  bytes: Uint8Array
}

/** A file that is read only when its turn comes. */
export interface PendingFile {
  name: string
  size: number
  read: Readable
}

/** Any file but a backup is read whole, and so has a limit. */
export function readWhole({ name, size, read }: PendingFile): Promise<OpenedFile> {
  return namingFile(name, async () => {
    refuseOversized(size, openedKindOf(name) === 'map' ? MAX_MAP_FILE_BYTES : undefined)
    return { name, bytes: await joined(read(), refuseOversized) }
  })
}

interface SaveRequest {
  kind: FileKind
  /** What to call it. The host makes a file name of this; the user chooses the folder. */
  title: string
  bytes: Uint8Array
}

/** A browser zips it. */
export interface FolderRequest {
  title: string
  files: FolderFile[]
}

/** A folder takes a batch of one file each. A browser has no viewer to call, and zips a folder. */
export const PDF_DESTINATIONS = ['file', 'folder', 'viewer'] as const

export interface PdfRequest extends PdfJob {
  title: string
  to: (typeof PDF_DESTINATIONS)[number]
}

export interface SavedFile {
  name: string
  warnings: Message[]
}

/** All that the app asks of what it runs in. A cancelled dialog gives null; a failure throws a Refusal. */
export interface Host {
  kind: 'desktop' | 'browser'
  openVault(): Promise<Vault>
  onBackupsChanged(listener: () => void): void
  /** Null in a browser, which keeps them in the site's own storage. */
  chooseBackupFolder: (() => Promise<void>) | null
  /** Keeps a copy, where it can, of a database that will not open, then clears it. */
  setDatabaseAside(): Promise<void>
  systemLanguages(): Promise<string[]>
  setAppearance(appearance: Appearance): Promise<void>
  rewordMenu(labels: CommandLabels): Promise<void>
  openFile(kind: FileKind): Promise<OpenedFile | null>
  chooseBackup(): Promise<PendingFile | null>
  /** Any number of files of the opened kinds. */
  chooseFiles(): Promise<PendingFile[]>
  /** The files that the system hands over, as on a double click, since launch. */
  onFiles(listener: (files: PendingFile[]) => void): void
  saveFile(request: SaveRequest): Promise<SavedFile | null>
  saveFolder(request: FolderRequest): Promise<SavedFile | null>
  /** Of any size. */
  saveBackup(title: string, chunks: Chunks): Promise<SavedFile | null>
  /** A few pages, to look at. */
  renderPdf(job: PdfJob): Promise<Printed>
  /** Progress starts once the user has said where. Null too if the watcher cancels. */
  savePdf(request: PdfRequest, watcher: Watcher): Promise<SavedFile | null>
  /** Opens the players' window, or brings it forward. */
  openPlayersWindow(): Promise<void>
  onCommand(listener: (command: CommandId) => void): void
  /** Before closing, the host has `flush` write what is waiting, and asks the user if that fails. */
  guardClose(guard: { isSaved(): boolean; flush(): Promise<boolean> }): void
}
