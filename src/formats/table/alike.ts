// A long list has few kits. Rows that say the same share what is made of it, which is then read, checked and held once.
import type { Row, Trace } from './rows'
import type { Table } from './table'

/** A list whose rows all differ gains nothing by more. */
const MOST_KEPT = 2000

/**
 * Gives a way to run `read` once for the rows that agree on `given` and in every column that it has ever looked at. It
 * must depend on nothing else. Each of those rows gets its warnings.
 */
export function onceForAlike<Value>(): (row: Row, given: unknown, read: () => Value) => Value {
  const known = new Map<string, { value: Value; warnings: Trace['warnings'] }>()
  let table: Table | undefined
  let columns: number[] = []
  const keyOf = ({ line }: Row, given: unknown): string =>
    JSON.stringify([given, columns.map((at) => line.cells[at])])

  return (row, given, read) => {
    if (row.line.more.length > 0) return read()
    const earlier = row.table === table ? known.get(keyOf(row, given)) : undefined
    if (earlier) {
      for (const [key, cause] of earlier.warnings) row.warn(key, cause)
      return earlier.value
    }

    const trace: Trace = { columns: new Set(columns), warnings: [] }
    const value = row.traced(trace, read)
    if (row.table !== table || trace.columns.size > columns.length || known.size >= MOST_KEPT) known.clear()
    table = row.table
    columns = [...trace.columns]
    if (row.problems.length === 0) known.set(keyOf(row, given), { value, warnings: trace.warnings })
    return value
  }
}
