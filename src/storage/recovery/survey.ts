import { FORMAT_VERSION } from '@/formats/matricule/migrations'
import {
  clockOf,
  nameIn,
  SOUNDNESS,
  soundnessOf,
  type Soundness,
  type StoredRecord,
} from '@/formats/matricule/stored-record'
import type { Listed } from '@/formats/matricule/vault'
import { hashText } from '@/core/data/hash'
import { childOf } from '@/core/data/objects'
import { idSchema } from '@/core/data/zod'
import type { Source } from './sources'

/** What is remembered of one copy of a record. Its data is not, so that a survey of any size fits in memory. */
export interface Copy extends Listed, Pick<StoredRecord, 'revision' | 'updatedAt' | 'deleted' | 'checksum'> {
  source: Source
  soundness: Soundness
  clock: number
  /** The same for the same data. */
  digest: string
  game: unknown
  /** The records that it means nothing, or less, without. */
  needs: Pick<Listed, 'id' | 'type'>[]
}

const REFERENCES = { campaignId: 'campaign', portraitId: 'portrait', packIds: 'pack' }

export function needsOf({ data }: StoredRecord): Copy['needs'] {
  return Object.entries(REFERENCES).flatMap(([field, type]) =>
    [childOf(data, field)].flat().flatMap((value) => {
      const id = idSchema.safeParse(value).data
      return id ? { id, type } : []
    }),
  )
}

/** The soundest first, then the latest, then the one that most copies agree on. Equals keep their sources' order. */
function bestFirst(copies: Copy[]): Copy[] {
  const rank = ({ soundness }: Copy): number => SOUNDNESS.indexOf(soundness)
  const votes = ({ digest }: Copy): number => copies.filter((it) => it.digest === digest).length
  return copies.toSorted(
    (a, b) => rank(b) - rank(a) || b.clock - a.clock || b.revision - a.revision || votes(b) - votes(a),
  )
}

/** Every copy of every record, or of some, in the sources that it has been shown. */
export class Survey {
  readonly sources: Source[] = []
  /** By id, the best first. */
  readonly copies = new Map<string, Copy[]>()
  /** Records that are known to have existed, whether or not a copy is left. */
  private readonly expected = new Map<string, Listed>()
  /** Rows from before checksums must be validated, which is slow, and most are the same in every source. */
  private readonly judged = new Map<string, Soundness>()

  constructor(
    private readonly only?: ReadonlySet<string>,
    private readonly onRow?: () => void,
  ) {}

  /** A source that fails part of the way adds nothing. */
  async add(source: Source): Promise<void> {
    const found = new Map<string, Copy>()
    const unreadable = await source.scan(
      async (row) => {
        this.onRow?.()
        if (this.concerns(row.id)) found.set(row.id, await this.copyOf(row, source))
      },
      this.only && [...this.only],
    )
    this.sources.push(source)
    for (const [id, copy] of found) this.copies.set(id, bestFirst([...(this.copies.get(id) ?? []), copy]))
    for (const file of unreadable) {
      const [, type, id] = /^([a-z]+)\/([a-z0-9-]+)\.json$/.exec(file) ?? []
      if (type && id) this.expect({ id, type, name: '' })
    }
  }

  expect(record: Listed): void {
    if (this.concerns(record.id) && !this.expected.get(record.id)?.name) this.expected.set(record.id, record)
  }

  /** The copy to keep, unless all are broken. */
  best(id: string): Copy | undefined {
    const [first] = this.copies.get(id) ?? []
    return first?.soundness === 'broken' ? undefined : first
  }

  /** Records that were seen, listed or referred to, and of which no usable copy has been found. */
  missing(): Listed[] {
    const known = new Map<string, Listed>()
    const learn = ({ id, type, name }: Listed): void => {
      if (this.concerns(id) && !this.best(id) && !known.get(id)?.name) known.set(id, { id, type, name })
    }
    this.expected.forEach(learn)
    for (const [id, copies] of this.copies) {
      copies.forEach(learn)
      const best = this.best(id)
      if (best && !best.deleted) for (const needed of best.needs) learn({ ...needed, name: '' })
    }
    return [...known.values()]
  }

  /** Whether an older backup could still improve on what has been found. */
  get isWanting(): boolean {
    return (
      this.missing().length > 0 || [...this.copies.values()].some(([best]) => best?.soundness !== 'sound')
    )
  }

  private concerns(id: string): boolean {
    return this.only?.has(id) ?? true
  }

  private async copyOf(row: StoredRecord, source: Source): Promise<Copy> {
    const { id, type, revision, updatedAt, deleted, checksum } = row
    const digest = hashText(JSON.stringify(row.data) ?? '')
    return {
      ...{ id, type, revision, updatedAt, deleted, checksum, source, digest },
      soundness: await this.judge(row, digest),
      name: nameIn(row),
      clock: clockOf(row),
      game: childOf(row.data, 'game'),
      needs: needsOf(row),
    }
  }

  private async judge(row: StoredRecord, digest: string): Promise<Soundness> {
    // What a newer release wrote is not damaged, and is never touched.
    if (row.version > FORMAT_VERSION) return 'sound'
    if (row.checksum !== undefined) return soundnessOf(row, this.only !== undefined)
    const key = [row.type, row.version, row.deleted, digest].join()
    const soundness = this.judged.get(key) ?? (await soundnessOf(row))
    this.judged.set(key, soundness)
    return soundness
  }
}
