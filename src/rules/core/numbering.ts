import { fold, MAX_NAME_LENGTH } from './text'

const NUMBERED = /^(.*\S)\s+(\d{1,9})$/s
const LONGEST_STEM = MAX_NAME_LENGTH - ' 1000000000'.length

/** A template saved from "Marine 3" gives "Marine 4", not "Marine 3 1". */
export function stemOf(name: string): string {
  return (NUMBERED.exec(name.trim())?.[1] ?? name).slice(0, LONGEST_STEM).trim()
}

/** The number that ends a name. */
export function numberOf(name: string): number | null {
  const digits = NUMBERED.exec(name.trim())?.[2]
  return digits === undefined ? null : Number(digits)
}

/** Numbers the names that come more than once, going on from those taken. The bearer of a plain name is the first. */
export function numbered(names: readonly string[], taken: readonly string[] = []): string[] {
  const keyOf = (name: string): string => fold(stemOf(name))
  const highest = new Map<string, number>()
  for (const name of taken) {
    const number = numberOf(name) ?? 1
    highest.set(keyOf(name), Math.max(number, highest.get(keyOf(name)) ?? 0))
  }
  return names.map((name) => {
    const isAlone = names.indexOf(name) === names.lastIndexOf(name) && !taken.includes(name)
    if (isAlone && (NUMBERED.test(name) || !highest.has(keyOf(name)))) return name
    const number = (highest.get(keyOf(name)) ?? 0) + 1
    highest.set(keyOf(name), number)
    return `${stemOf(name)} ${number}`
  })
}
