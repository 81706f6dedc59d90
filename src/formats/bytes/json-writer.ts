import { isFields } from '@/core/data/objects'

/** A record, its data, its sheet and the sheet's halves. What lies below is often shared. */
const LEVELS_WALKED = 4
const MOST_REMEMBERED = 4000

/**
 * Gives what `JSON.stringify` gives, for many records that do not change meanwhile. A part that they share, such as an
 * entry or a kit, is written once.
 */
export function jsonWriter(): (value: unknown) => string {
  const known = new Map<unknown, string>()

  function remembered(value: unknown): string {
    let text = known.get(value)
    if (text !== undefined) return text
    if (known.size >= MOST_REMEMBERED) known.clear()
    known.set(value, (text = JSON.stringify(value)))
    return text
  }

  function write(value: unknown, levels: number): string {
    if (typeof value !== 'object') return JSON.stringify(value)
    if (levels === 0 || !isFields(value)) return remembered(value)
    let text = ''
    for (const key in value)
      if (value[key] !== undefined)
        text += `${text ? ',' : ''}${remembered(key)}:${write(value[key], levels - 1)}`
    return `{${text}}`
  }

  return (value) => write(value, LEVELS_WALKED)
}
