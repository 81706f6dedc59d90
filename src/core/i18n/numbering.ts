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

const keyOf = (name: string): string => fold(stemOf(name))

/** Numbers the names that come more than once, going on from those taken. The bearer of a plain name is the first. */
export function numbered(names: readonly string[], taken: readonly string[] = []): string[] {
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

/**
 * Gives the name that each of `shown` would have if `hidden` had never been numbered: 1, 3, 4 become 1, 2, 3.
 * Only an unbroken run closes up, so a hidden "Spartan 104" does nothing to "Spartan 117".
 */
export function closingGaps(hidden: readonly string[], shown: readonly string[]): (name: string) => string {
  if (hidden.length === 0) return (name) => name
  const places = [
    ...hidden.map((name) => ({ name, isGap: true })),
    ...shown.map((name) => ({ name, isGap: false })),
  ]
    .map((it) => ({ ...it, key: keyOf(it.name), number: numberOf(it.name) ?? 1 }))
    .sort((a, b) => a.number - b.number || Number(a.isGap) - Number(b.isGap))
  const runs = new Map<string, { last: number; gaps: number }>()
  const renamed = new Map<string, string>()
  for (const { name, key, number, isGap } of places) {
    const run = runs.get(key)
    const gaps = run && number <= run.last + 1 ? run.gaps : 0
    runs.set(key, { last: number, gaps: gaps + Number(isGap && number !== run?.last) })
    if (!isGap && gaps > 0) renamed.set(name, `${stemOf(name)} ${number - gaps}`)
  }
  return (name) => renamed.get(name) ?? name
}

/** Whether `sent` may be what `closingGaps` made of `own`, while one of `others` was hidden. */
export function mayHaveClosedUp(sent: string, own: string, others: readonly string[]): boolean {
  const isBefore = (name: string): boolean =>
    keyOf(name) === keyOf(own) && (numberOf(name) ?? 1) < (numberOf(own) ?? 1)
  return isBefore(sent) && others.some(isBefore)
}
