import { isFields } from '@/core/data/objects'
import { remembered } from '@/core/data/remembered'

/** A record, its data, its sheet and the sheet's halves. What lies below is often shared. */
const LEVELS_WALKED = 4
/** A shorter part is as quickly encoded again. */
const LONG_PART = 200

/**
 * Gives what `JSON.stringify` gives, for many records that do not change meanwhile. A part that they share, such as an
 * entry or a kit, is written once. `divert` takes a long one that comes again, with the text before it,
 * and the rest is returned.
 */
export function jsonWriter(divert?: (before: string, part: string) => void): (value: unknown) => string {
  const once = remembered((value: unknown) => ({ json: JSON.stringify(value), uses: 0 }))
  let text = ''

  function writePart(part: { json: string; uses: number }): void {
    if (!divert || part.uses++ === 0 || part.json.length < LONG_PART) return void (text += part.json)
    divert(text, part.json)
    text = ''
  }

  function write(value: unknown, levels: number): void {
    if (typeof value !== 'object') return void (text += JSON.stringify(value))
    if (levels === 0 || !isFields(value)) return writePart(once(value))
    let sign = '{'
    for (const key in value) {
      if (value[key] === undefined) continue
      text += `${sign}${once(key).json}:`
      sign = ','
      write(value[key], levels - 1)
    }
    text += sign === '{' ? '{}' : '}'
  }

  return (value) => {
    text = ''
    write(value, LEVELS_WALKED)
    return text
  }
}
