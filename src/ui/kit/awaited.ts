import { computedAsync } from '@vueuse/core'
import type { Ref } from 'vue'

/** A computed value that takes time. VueUse's own would look again after each record of a commit, not after the last. */
export function awaited<Value>(compute: () => Value | Promise<Value>, initial: Value): Ref<Value>
export function awaited<Value>(compute: () => Value | Promise<Value>): Ref<Value | undefined>
export function awaited<Value>(
  compute: () => Value | Promise<Value>,
  initial?: Value,
): Ref<Value | undefined> {
  return computedAsync(compute, initial, { flush: 'pre' })
}
