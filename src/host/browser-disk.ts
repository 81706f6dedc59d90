import { reasonOf } from '@/formats/problems'
import { msg, Refusal } from '@/core/i18n/message'
import { entriesOf, unlessMissing, type Disk } from '@/vault/disk'
import { chunksIn } from './blob-chunks'

type Handle = FileSystemFileHandle | FileSystemDirectoryHandle
/** Browsers have these, and TypeScript's library does not yet. */
type Folder = FileSystemDirectoryHandle & { values(): AsyncIterable<Handle> }
type Movable = FileSystemFileHandle & { move(folder: FileSystemDirectoryHandle, name: string): Promise<void> }

function refuse(error: unknown): never {
  const isMissing = error instanceof DOMException && error.name === 'NotFoundError'
  throw new Refusal(isMissing ? msg('problem.system.ENOENT') : reasonOf(error))
}

async function folderAt(path: string, create = false): Promise<Folder> {
  let folder = await navigator.storage.getDirectory()
  for (const name of path.split('/').filter(Boolean))
    folder = await folder.getDirectoryHandle(name, { create })
  return folder as Folder
}

async function placeOf(path: string): Promise<[folder: Folder, name: string]> {
  const slash = path.lastIndexOf('/')
  return [await folderAt(path.slice(0, slash + 1)), path.slice(slash + 1)]
}

async function handleAt(path: string, create = false): Promise<Movable> {
  const [folder, name] = await placeOf(path)
  return (await folder.getFileHandle(name, { create })) as Movable
}

const fileAt = (path: string): Promise<File> =>
  handleAt(path)
    .then((handle) => handle.getFile())
    .catch(refuse)

/** The folder that a browser keeps for each site, apart from its databases. */
export const browserDisk: Disk = {
  join: (...names) => names.join('/'),
  async *list(path) {
    for await (const { name, kind } of (await folderAt(path).catch(refuse)).values())
      yield { name, isFolder: kind === 'directory' }
  },
  sizeOf: async (path) => (await fileAt(path)).size,
  read: async (path) => new Uint8Array(await (await fileAt(path)).arrayBuffer().catch(refuse)),
  async *stream(path) {
    yield* chunksIn(await fileAt(path))
  },
  write: (path, bytes) => browserDisk.pour(path, [bytes]),
  async pour(path, chunks) {
    // What is written takes the file's place only on closing.
    const writable = await handleAt(path, true)
      .then((handle) => handle.createWritable())
      .catch(refuse)
    try {
      for await (const chunk of chunks) await writable.write(chunk as BufferSource).catch(refuse)
      await writable.close().catch(refuse)
    } catch (error) {
      await writable.abort().catch(() => undefined)
      throw error
    }
  },
  async move(from, to) {
    const file = await handleAt(from).catch(() => null)
    if (file) return file.move(...(await placeOf(to).catch(refuse))).catch(refuse)
    const entries = await entriesOf(browserDisk, from)
    await browserDisk.makeFolder(to)
    for (const { name } of entries) await browserDisk.move(`${from}/${name}`, `${to}/${name}`)
    await browserDisk.remove(from)
  },
  remove: (path) =>
    unlessMissing(
      placeOf(path)
        .then(([folder, name]) => folder.removeEntry(name, { recursive: true }))
        .catch(refuse),
      undefined,
    ),
  makeFolder: async (path) => void (await folderAt(path, true).catch(refuse)),
  flush: async () => undefined,
}
