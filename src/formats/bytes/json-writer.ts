import { isFields } from '@/core/data/objects'
import { remembered } from '@/core/data/remembered'

/** A record, its data, its sheet and the sheet's halves. What lies below is often shared. */
const LEVELS_WALKED = 4

/**
 * Gives what `JSON.stringify` gives, for many records that do not change meanwhile. A part that they share, such as an
 * entry or a kit, is written once.
 */
export function jsonWriter(): (value: unknown) => string {
  const once = remembered((value: unknown) => JSON.stringify(value))

  function write(value: unknown, levels: number): string {
    if (typeof value !== 'object') return JSON.stringify(value)
    if (levels === 0 || !isFields(value)) return once(value)
    let text = ''
    for (const key in value)
      if (value[key] !== undefined) text += `${text ? ',' : ''}${once(key)}:${write(value[key], levels - 1)}`
    return `{${text}}`
  }

  return (value) => write(value, LEVELS_WALKED)
}
