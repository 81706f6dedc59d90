import { sameData } from '@/core/data/hash'
import type { AnyRecord, RecordType } from '@/core/records/records'
import type { Reading, Repository, Write } from '@/storage/repository'

/** All that the panels of a sheet ask of the database, answered from an export and the play since. */
export class PocketRepository implements Pick<Repository, 'read' | 'write' | 'idsOf' | 'idsIn' | 'each'> {
  private readonly records: Map<string, AnyRecord>

  constructor(
    private readonly exported: readonly AnyRecord[],
    played: readonly AnyRecord[],
    private readonly keep: (changed: AnyRecord[]) => void,
  ) {
    this.records = new Map([...exported, ...played].map((it) => [it.id, it]))
  }

  async read(ids: string[]): Promise<Reading[]> {
    return ids.map((id) => ({
      id,
      revision: Number(this.records.has(id)),
      record: this.records.get(id) ?? null,
    }))
  }

  async write(writes: Write[]): Promise<void> {
    for (const { id, record } of writes) {
      if (record) this.records.set(id, record)
      else this.records.delete(id)
    }
    this.keep(
      [...this.records.values()].filter((record) => !this.exported.some((it) => sameData(it, record))),
    )
  }

  async idsOf(type: RecordType): Promise<string[]> {
    return [...this.records.values()].flatMap((it) => (it.type === type ? it.id : []))
  }

  /** There is one campaign. */
  idsIn(_campaignId: string, type: RecordType): Promise<string[]> {
    return this.idsOf(type)
  }

  /** Only fights are gone through, and there is none. */
  async *each(): ReturnType<Repository['each']> {}
}
