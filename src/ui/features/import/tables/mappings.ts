import * as z from 'zod'
import { hashOf } from '@/core/data/hash'
import type { Target } from '@/formats/table/games'
import { looseKey } from '@/formats/table/spreadsheet/words'
import type { Table } from '@/formats/table/table'
import { useStored } from '@/ui/kit/stored'

const KEPT = 50

const mappingSchema = z.object({
  id: z.string(),
  kind: z.string(),
  keys: z.array(z.string().nullable()),
  meant: z.record(z.string(), z.record(z.string(), z.string())),
})
const storedSchema = z.object({ mappings: z.array(mappingSchema).catch([]) })

interface Mappings {
  /** The table as the user last mapped one with its headings; the very same table if there was none. */
  recalled(table: Table, target: Target): Table
  remember(tables: readonly Table[], target: Target): void
}

function idOf({ grid, headingRows, only, kind }: Table, { game }: Target): string {
  const headings = headingRows.map((index) => grid.rows[index]?.map((cell) => looseKey(String(cell))))
  return hashOf([game.id, headings, only ? kind : ''])
}

/** How the user has mapped tables, kept on this computer. */
export function useMappings(): Mappings {
  const stored = useStored('tableMappings', storedSchema)
  return {
    recalled(table, target) {
      const found = stored.value.mappings.find(({ id }) => id === idOf(table, target))
      if (!found || table.grid.passages || !target.listings.some(({ kind }) => kind === found.kind))
        return table
      const keys = table.keys.map((_, at) => found.keys[at] ?? undefined)
      return { ...table, kind: found.kind, keys, meant: found.meant, guessed: [], rivals: [] }
    },
    remember(tables, target) {
      const made = tables
        .filter(({ headingRows }) => headingRows.length > 0)
        .map((it) => ({
          id: idOf(it, target),
          kind: it.kind,
          keys: it.keys.map((key) => key ?? null),
          meant: it.meant,
        }))
      const others = stored.value.mappings.filter(({ id }) => !made.some((it) => it.id === id))
      stored.value = { mappings: [...made, ...others].slice(0, KEPT) }
    },
  }
}
