import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { app, dialog, type FileFilter } from 'electron'
import { fileName } from '@/formats/file-name'
import { namingFile } from '@/formats/problems'
import { FILE_KINDS, type FileKind, type OpenedFile } from '@/host/host'
import { readBytes, writeBytes } from '@/node/files'
import type { MainWindow } from './window'

function filtersFor({ settings }: MainWindow, kind: FileKind): FileFilter[] {
  return [{ name: settings.words.t(`fileKind.${kind}`), extensions: [...FILE_KINDS[kind]] }]
}

function startFolder({ settings }: MainWindow): string {
  return settings.values.folder ?? app.getPath('documents')
}

export function readOpenedFile(path: string): Promise<OpenedFile> {
  const name = basename(path)
  return namingFile(name, async () => ({ name, bytes: await readBytes(path) }))
}

export async function openFile(main: MainWindow, kind: FileKind): Promise<OpenedFile | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(main.window, {
    defaultPath: startFolder(main),
    filters: filtersFor(main, kind),
    properties: ['openFile'],
  })
  const [path] = filePaths
  if (canceled || !path) return null
  void main.settings.update({ folder: dirname(path) })
  return readOpenedFile(path)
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
