import { scanRecords, type Readable } from '@/formats/matricule/backup'
import { FORMAT_VERSION } from '@/formats/matricule/migrations'
import type { Watcher } from '@/formats/slices'
import {
  isAltered,
  nameIn,
  openStored,
  problemOf,
  type StoredRecord,
} from '@/formats/matricule/stored-record'
import type { Listed } from '@/formats/matricule/vault'
import { sameData } from '@/core/data/hash'
import type { Message } from '@/core/i18n/message'
import { childOf } from '@/core/data/objects'
import { lengthOf, Pages } from './pages'
import { linksIn } from '@/core/notes/links'
import { CHARACTER_PROSE } from '@/core/notes/prose'
import { needsOf, type Copy } from './recovery/survey'
import type { Repository } from './repository'

/** A backup's record beside the one that is here, the most worth restoring first. */
export const STANDINGS = ['missing', 'different', 'same'] as const

/** They come back with a character, but a text can do without them. */
const picturesOf = ({ data }: { data: unknown }): Copy['needs'] =>
  CHARACTER_PROSE.flatMap((field) => linksIn(String(childOf(data, field) ?? ''))).flatMap(({ kind, id }) =>
    kind === 'picture' ? { id, type: kind } : [],
  )

export interface PreviewedRow extends Listed, Pick<Copy, 'needs' | 'game'> {
  state: 'inUse' | 'deleted' | 'unreadable'
  standing: (typeof STANDINGS)[number]
  /** Nothing here has its id, not even in the bin. */
  isFree: boolean
  length: number
}

/** What a backup holds, without its data, which stays in the file until it is restored. */
export interface BackupPreview {
  read: Readable
  createdAt: string
  rows: Map<string, PreviewedRow>
  /** What it should hold and does not, or holds damaged. The rest is still good. */
  problems: Message[]
}

function standingOf(row: StoredRecord, own: StoredRecord | undefined): PreviewedRow['standing'] {
  if (!own || own.deleted) return 'missing'
  return sameData(own.data, row.data) && own.version <= FORMAT_VERSION && !isAltered(own)
    ? 'same'
    : 'different'
}

/** Validates every record of a backup, and compares it with the database. */
export async function previewBackup(
  repository: Repository,
  { size, read }: { size: number; read: Readable },
  { signal, onProgress }: Watcher = {},
): Promise<BackupPreview> {
  async function* watched(): AsyncGenerator<Uint8Array> {
    let done = 0
    for await (const chunk of read()) {
      signal?.throwIfAborted()
      onProgress?.(done / size)
      done += chunk.length
      yield chunk
    }
  }
  const rows = new Map<string, PreviewedRow>()
  const damaged = new Map<string, Message>()
  const pages = new Pages(async (page) => {
    const here = await repository.rows(page.map(({ id }) => id))
    for (const [index, row] of page.entries()) {
      const { id, type, deleted, data } = row
      const own = here[index]
      const problem = deleted ? undefined : (await openStored(row)).problem
      if (problem) damaged.set(id, problemOf(row, problem))
      rows.set(id, {
        ...{
          id,
          type,
          name: nameIn(row),
          needs: [...needsOf(row), ...picturesOf(row)],
          game: childOf(data, 'game'),
          length: lengthOf(row),
        },
        state: problem ? 'unreadable' : deleted ? 'deleted' : 'inUse',
        standing: standingOf(row, own),
        isFree: !own || own.data === null,
      })
    }
  })
  const { createdAt, problems } = await scanRecords(watched, (row) => pages.add(row))
  await pages.flush()
  signal?.throwIfAborted()
  return { read, createdAt, rows, problems: [...problems, ...damaged.values()] }
}

export function inUse({ rows }: BackupPreview, type?: string): PreviewedRow[] {
  return [...rows.values()].filter((row) => row.state === 'inUse' && (type ?? row.type) === row.type)
}
