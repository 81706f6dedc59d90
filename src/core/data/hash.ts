import { isFields } from './objects'

function sortedKeys(_key: string, value: unknown): unknown {
  if (!isFields(value)) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}

function canonical(value: unknown): string {
  return JSON.stringify(value, typeof value === 'object' ? sortedKeys : undefined) ?? ''
}

/** Whether two JSON values are equal, whatever the order of their keys. Shared parts cost nothing. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((element, index) => sameData(element, b[index]))
  }
  if (Array.isArray(a) || Array.isArray(b)) return false
  for (const key in a) if (!sameData(Reflect.get(a, key), Reflect.get(b, key))) return false
  for (const key in b) if (!Object.hasOwn(a, key) && Reflect.get(b, key) !== undefined) return false
  return true
}

/** The same for equal JSON values, whatever the order of their keys. */
export function hashOf(value: unknown): string {
  return hashText(canonical(value))
}

/** Two FNV-1a passes. It notices changes; it is no defence against forgery. */
export function hashText(text: string): string {
  let forward = 0x811c9dc5
  let backward = 0x811c9dc5
  for (let index = 0; index < text.length; index++) {
    forward = Math.imul(forward ^ text.charCodeAt(index), 0x01000193)
    backward = Math.imul(backward ^ text.charCodeAt(text.length - 1 - index), 0x01000193)
  }
  return [forward, backward].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('')
}
