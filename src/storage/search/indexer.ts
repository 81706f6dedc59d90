import { isRunningFight, withSteps } from '@/formats/matricule/stepped-fight'
import type { Database } from '@/storage/database'
import { listIds, readRows } from '@/storage/rows'
import { readPages } from '@/storage/step-pages'
import { documentsOf, SEARCHED_TYPES, type SearchDocument } from './documents'
import { TextIndex } from './text-index'

const ROWS_AT_ONCE = 50

/** Fills an index from the database, a little at a time. It never writes, so a damaged row waits for the window to mend it. */
export class Indexer {
  readonly index = new TextIndex()
  private unread: string[] = []
  private isListed = false

  constructor(private readonly database: Database) {}

  get isComplete(): boolean {
    return this.isListed && this.unread.length === 0 && !this.index.hasLinksToRename
  }

  /** These rows have changed. They are read before any other. */
  outdate(ids: readonly string[]): void {
    if (this.isListed && ids.length > 0) this.unread = [...new Set([...ids, ...this.unread])]
  }

  /** Reads some rows, and more for as long as `goesOn`. The connection is not kept, or it would hold up a recovery. */
  async read(goesOn: () => boolean): Promise<void> {
    if (this.isComplete) return
    await this.database.open()
    try {
      if (!this.isListed) await this.list()
      do await this.readSome()
      while (!this.isComplete && goesOn())
    } finally {
      this.database.close()
    }
  }

  private async list(): Promise<void> {
    const ids = await Promise.all(SEARCHED_TYPES.map((type) => listIds(this.database, type, 0)))
    this.unread = ids.flat()
    this.isListed = true
  }

  private async readSome(): Promise<void> {
    const ids = this.unread.slice(0, ROWS_AT_ONCE)
    const rows = await readRows(this.database, ids)
    const documents = new Map<string, SearchDocument[]>()
    for (const [at, id] of ids.entries()) {
      const row = rows[at]
      const pages = await readPages((it) => readRows(this.database, it), row)
      documents.set(id, documentsOf(isRunningFight(row) ? withSteps(row, pages) : row))
    }
    this.index.update(documents)
    this.unread = this.unread.slice(ids.length)
    if (this.unread.length === 0) this.index.renameLinks(ROWS_AT_ONCE)
  }
}
