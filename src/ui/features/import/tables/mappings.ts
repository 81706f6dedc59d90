import { once } from 'es-toolkit/function'
import * as z from 'zod'
import { hashOf } from '@/core/data/hash'
import type { Target } from '@/formats/table/games'
import { mayTurn } from '@/formats/table/layout'
import { turned } from '@/formats/table/spreadsheet/grid'
import { looseKey } from '@/formats/table/spreadsheet/words'
import { mapped, unmapped, type Table } from '@/formats/table/table'
import { useStored } from '@/ui/kit/stored'

const KEPT = 50

const mappingSchema = z.object({
  id: z.string(),
  kind: z.string(),
  headingRows: z.array(z.int().min(0)).default([]),
  turned: z.boolean().default(false),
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
      if (table.grid.passages) return table
      const other = once(() => (mayTurn(table) ? unmapped(turned(table.grid)) : undefined))
      for (const { id, kind, keys, meant, ...layout } of stored.value.mappings) {
        const listing = target.listings.find((it) => it.kind === kind)
        const facing = layout.turned === !!table.grid.turned ? table : other()
        // Headings that the user had to point out are looked for in the same place.
        const pointed = facing && layout.headingRows.every((at) => at >= facing.start && at < facing.end)
        const found = [table, ...(pointed ? [{ ...facing, headingRows: layout.headingRows }] : [])].find(
          (it) => idOf(it, target) === id,
        )
        if (!found || !listing) continue
        const read = mapped(found, listing)
        return {
          ...read,
          included: table.included,
          keys: read.keys.map((_, at) => keys[at] ?? undefined),
          meant,
          guessed: [],
        }
      }
      return table
    },
    remember(tables, target) {
      const made = tables
        .filter(({ headingRows }) => headingRows.length > 0)
        .map((it) => ({
          id: idOf(it, target),
          kind: it.kind,
          headingRows: it.headingRows,
          turned: it.grid.turned ?? false,
          keys: it.keys.map((key) => key ?? null),
          meant: it.meant,
        }))
      const others = stored.value.mappings.filter(({ id }) => !made.some((it) => it.id === id))
      stored.value = { mappings: [...made, ...others].slice(0, KEPT) }
    },
  }
}
