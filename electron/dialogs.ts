import { basename, dirname, join } from 'node:path'
import { app, dialog, type FileFilter, type OpenDialogOptions } from 'electron'
import { fileName } from '@/formats/bytes/file-name'
import { namingFile } from '@/formats/problems'
import { FILE_KINDS, OPENED_KINDS, type FileKind } from '@/host/host'
import { withEnding, writeBytes } from '@/node/files'
import type { MainWindow } from './window'

function filtersFor({ settings }: MainWindow, kind: FileKind): FileFilter[] {
  return [{ name: settings.words.t(`fileKind.${kind}`), extensions: [...FILE_KINDS[kind]] }]
}

export function startFolder({ settings }: MainWindow): string {
  try {
    return settings.values.folder ?? app.getPath('documents')
  } catch {
    // Windows has none to give where Documents was moved to a drive that is not there.
    return app.getPath('home')
  }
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

/** One file of a kind, or else any number of the opened kinds. */
export function chooseFilesToOpen(main: MainWindow, only?: FileKind): Promise<string[]> {
  if (only) return choosePaths(main, { filters: filtersFor(main, only), properties: ['openFile'] })
  const each = OPENED_KINDS.flatMap((kind) => filtersFor(main, kind))
  const any = { name: main.settings.words.t('fileKind.any'), extensions: each.flatMap((it) => it.extensions) }
  return choosePaths(main, { filters: [any, ...each], properties: ['openFile', 'multiSelections'] })
}

export async function chooseFolder(main: MainWindow): Promise<string | null> {
  const [path] = await choosePaths(main, { properties: ['openDirectory', 'createDirectory'] })
  return path ?? null
}

/** The path only ever comes from the user: the renderer suggests a title and learns the name. */
export async function chooseSavePath(
  main: MainWindow,
  kind: FileKind,
  title: string,
): Promise<string | null> {
  const [ending] = FILE_KINDS[kind]
  const name = main.settings.words.t(kind === 'table' ? 'fileKind.csv' : `fileKind.${kind}`)
  const { canceled, filePath } = await dialog.showSaveDialog(main.window, {
    defaultPath: join(startFolder(main), fileName(title, ending)),
    filters: [{ name, extensions: [ending] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled || !filePath) return null
  void main.settings.update({ folder: dirname(filePath) })
  return withEnding(filePath, ending)
}

/** Gives the file's name. */
export async function saveAt(path: string, bytes: Uint8Array): Promise<string> {
  await namingFile(basename(path), () => writeBytes(path, bytes))
  return basename(path)
}
