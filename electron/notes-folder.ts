import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import { fileName, fileStem } from '@/formats/bytes/file-name'
import { MAX_FILE_BYTES, MAX_RECORDS } from '@/formats/limits'
import type { FolderRequest, SavedFile } from '@/host/host'
import { refusing } from '@/node/files'
import { chooseFolder, saveAt } from './dialogs'
import type { MainWindow } from './window'

/** No name can lead out of the folder, or be a program's. */
export const folderRequestSchema = z.strictObject({
  title: z.string().max(1000),
  files: z
    .array(
      z.strictObject({
        folder: z.string().regex(/^\p{L}{1,30}$/u),
        name: z.string().regex(/^[^./\\:][^/\\:]{0,100}\.(md|jpg|png)$/),
        bytes: z.instanceof(Uint8Array).refine(({ length }) => length <= MAX_FILE_BYTES),
      }),
    )
    .max(MAX_RECORDS),
})

/** Makes a new folder inside the one that the user chooses, so that nothing is ever replaced. */
export async function saveFolder(
  main: MainWindow,
  { title, files }: FolderRequest,
): Promise<SavedFile | null> {
  const parent = await chooseFolder(main)
  if (!parent) return null
  const stem = fileStem(fileName(title, 'md'))
  let name = stem
  for (let count = 2; existsSync(join(parent, name)); count++) name = `${stem} (${count})`
  for (const folder of new Set(files.map((it) => it.folder)))
    await refusing(mkdir(join(parent, name, folder), { recursive: true }))
  for (const file of files) await saveAt(join(parent, name, file.folder, file.name), file.bytes)
  return { name, warnings: [] }
}
