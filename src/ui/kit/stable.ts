import { computed, type ComputedRef } from 'vue'
import { sameData } from '@/core/data/hash'

/**
 * A computed that keeps its last value, or each element of its last list, while the data is the same. An edit makes
 * every figure of a sheet anew, and only those that changed should be drawn again.
 */
export function stable<Value>(derive: () => Value): ComputedRef<Value> {
  return computed((last?: Value): Value => {
    const next = derive()
    if (!Array.isArray(next) || !Array.isArray(last)) return sameData(last, next) ? (last as Value) : next
    const shared = next.map((it, place) => (sameData(last[place], it) ? last[place] : it))
    return (
      shared.length === last.length && shared.every((it, place) => it === last[place]) ? last : shared
    ) as Value
  })
}
