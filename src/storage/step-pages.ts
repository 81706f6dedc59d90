import { FORMAT_VERSION } from '@/formats/matricule/migrations'
import { follows, isRunningFight, type Page } from '@/formats/matricule/stepped-fight'
import { isEmptied, type StoredRecord } from '@/formats/matricule/stored-record'
import type { Text } from '@/core/i18n/text'
import { stepsId, type FightStep, type Steps } from '@/core/records/steps'
import { asideRow, nextRow } from './journal'
import type { RowReader } from './rows'

/** A page is written again with each step, and each page is a file of the mirror. */
const FULL_PAGE_CHARACTERS = 4000

type Read = RowReader['rows']

/** The pages of steps that follow a fight's row. */
export async function readPages(read: Read, fight: StoredRecord | undefined): Promise<Page[]> {
  const pages: Page[] = []
  while (isRunningFight(fight)) {
    const [row] = await read([stepsId(fight.id, pages.length)])
    if (!follows(row, pages.at(-1) ?? fight)) break
    pages.push(row)
  }
  return pages
}

/** Once a fight has been written whole. */
export const emptied = (page: Page): StoredRecord => ({
  ...nextRow({ ...page, data: null }, page),
  deleted: 1,
})

/** Where a running fight's rows end: its own row, or its last page. */
interface End {
  row: StoredRecord
  /** How many pages there are. */
  count: number
}

const revisionAt = ({ row, count }: End): number => (count > 0 ? (row as Page).data.revision : row.revision)

/** Adds steps to running fights without reading them, which would cost as much as writing them. */
export class StepWriter {
  private readonly ends = new Map<string, End>()

  /** Rows have been replaced by another copy's. */
  forget(): void {
    this.ends.clear()
  }

  /** The rows to store, inside the transaction of `read`. Null if the fight must be written whole, or is not at `base`. */
  async append(
    read: Read,
    fightId: string,
    name: Text,
    base: number,
    steps: FightStep[],
  ): Promise<StoredRecord[] | null> {
    const end = await this.endOf(read, fightId)
    if (!end || revisionAt(end) !== base) return null
    const { row, count } = end
    const open =
      count > 0 && JSON.stringify(row.data).length < FULL_PAGE_CHARACTERS ? (row as Page) : undefined
    const id = open?.id ?? stepsId(fightId, count)
    const [occupant] = open ? [open] : await read([id])
    const data: Steps = {
      ...{ fightId, name, revision: base + 1 },
      after: open?.data.after ?? row.updatedAt,
      steps: [...(open?.data.steps ?? []), ...steps],
    }
    const page = nextRow({ id, type: 'steps', data }, occupant)
    this.ends.set(fightId, { row: page, count: open ? count : count + 1 })
    // A page that a recovery left without the one before it.
    return [page, ...(occupant && !open && !isEmptied(occupant) ? [asideRow(occupant)] : [])]
  }

  private async endOf(read: Read, fightId: string): Promise<End | null> {
    const known = this.ends.get(fightId)
    if (known) {
      // Another window would have rewritten that page, emptied it, or begun the next.
      const [last, next] = await read([known.row.id, stepsId(fightId, known.count)])
      const isLast = last?.revision === known.row.revision && last.updatedAt === known.row.updatedAt
      if (isLast && !follows(next, last)) return known
    }
    const [fight] = await read([fightId])
    if (!isRunningFight(fight) || fight.version !== FORMAT_VERSION) return null
    const pages = await readPages(read, fight)
    return { row: pages.at(-1) ?? fight, count: pages.length }
  }
}
