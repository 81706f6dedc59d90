import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { app, dialog, type FileFilter, type OpenDialogOptions } from 'electron'
import { fileName } from '@/formats/file-name'
import { namingFile } from '@/formats/problems'
import { FILE_KINDS, OPENED_KINDS, type FileKind, type OpenedFile } from '@/host/host'
import { writeBytes } from '@/node/files'
import { readOpenedFile } from './inbox'
import type { MainWindow } from './window'

function filtersFor({ settings }: MainWindow, kind: FileKind): FileFilter[] {
  return [{ name: settings.words.t(`fileKind.${kind}`), extensions: [...FILE_KINDS[kind]] }]
}

function startFolder({ settings }: MainWindow): string {
  return settings.values.folder ?? app.getPath('documents')
}

async function choosePaths(main: MainWindow, options: OpenDialogOptions): Promise<string[]> {
  const { canceled, filePaths } = await dialog.showOpenDialog(main.window, {
    defaultPath: startFolder(main),
    ...options,
  })
  const [first] = filePaths
  if (canceled || !first) return []
  void main.settings.update({ folder: dirname(first) })
  return filePaths
}

export async function openFile(main: MainWindow, kind: FileKind): Promise<OpenedFile | null> {
  const [path] = await choosePaths(main, { filters: filtersFor(main, kind), properties: ['openFile'] })
  return path ? readOpenedFile(path) : null
}

export function chooseFilesToOpen(main: MainWindow): Promise<string[]> {
  const each = OPENED_KINDS.flatMap((kind) => filtersFor(main, kind))
  const any = { name: main.settings.words.t('fileKind.any'), extensions: each.flatMap((it) => it.extensions) }
  return choosePaths(main, { filters: [any, ...each], properties: ['openFile', 'multiSelections'] })
}

export async function chooseFolder(main: MainWindow): Promise<string | null> {
  const [path] = await choosePaths(main, { properties: ['openDirectory', 'createDirectory'] })
  return path ?? null
}

/** Linux dialogs add no ending. Nor do we, where that would replace a file that the user was not asked about. */
function withEnding(path: string, kind: FileKind): string {
  const completed = `${path}.${FILE_KINDS[kind][0]}`
  return /\.\w+$/.test(path) || existsSync(path) || existsSync(completed) ? path : completed
}

/** The path only ever comes from the user: the renderer suggests a title and learns the name. */
export async function chooseSavePath(
  main: MainWindow,
  kind: FileKind,
  title: string,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(main.window, {
    defaultPath: join(startFolder(main), fileName(title, FILE_KINDS[kind][0])),
    filters: filtersFor(main, kind),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled || !filePath) return null
  void main.settings.update({ folder: dirname(filePath) })
  return withEnding(filePath, kind)
}

/** Gives the file's name. */
export async function saveAt(path: string, bytes: Uint8Array): Promise<string> {
  await namingFile(basename(path), () => writeBytes(path, bytes))
  return basename(path)
}
