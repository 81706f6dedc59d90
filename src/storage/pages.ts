import type { StoredRecord } from '@/formats/matricule/stored-record'

const PAGE = { rows: 500, length: 16_000_000 }

export const lengthOf = (row: StoredRecord): number => JSON.stringify(row).length

/** Gathers any number of rows into transactions of a bounded size. */
export class Pages {
  private rows: StoredRecord[] = []
  private length = 0

  constructor(private readonly write: (rows: StoredRecord[]) => Promise<void>) {}

  async add(row: StoredRecord): Promise<void> {
    this.rows.push(row)
    this.length += lengthOf(row)
    if (this.rows.length >= PAGE.rows || this.length >= PAGE.length) await this.flush()
  }

  async flush(): Promise<void> {
    const { rows } = this
    this.rows = []
    this.length = 0
    if (rows.length > 0) await this.write(rows)
  }
}
