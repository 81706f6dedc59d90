/** For each unit that a field has, what the others are worth in it. A table's centimetres are not the ground's. */
const WORTH: Record<string, Record<string, number>> = {
  kg: { kg: 1, kgs: 1, g: 0.001, grams: 0.001, grammes: 0.001, t: 1000, lb: 0.45359237, lbs: 0.45359237 },
  m: { m: 1, metres: 1, meters: 1, mètres: 1, km: 1000, ft: 0.3048, feet: 0.3048 },
  cm: { cm: 1, mm: 0.1, in: 2.54, '"': 2.54, pouces: 2.54 },
  points: { points: 1, pts: 1, pt: 1 },
  xp: { xp: 1 },
}
const UNITS = new Set(['%', ...Object.values(WORTH).flatMap(Object.keys)])

/** "kg", "(KG)" or "en kg" as `kg`, if it is a unit. */
export function unitIn(text: string): string | undefined {
  const word = text.toLowerCase().replace(/^[([]?(en |in (?=\S))?|[.)\]]*$/g, '')
  return UNITS.has(word) ? word : undefined
}

/** "Weight (lb)" or "Poids en g" as its words and its unit. */
export function splitUnit(heading: string): [words: string, unit?: string] {
  const [, words, bracket = ''] =
    /^(.+?)\s*[([]([^,()\]]+)[^()]*[)\]]$/.exec(heading) ?? /^(.+) (?:en|in) (\p{L}+)$/u.exec(heading) ?? []
  const unit = unitIn(bracket)
  return words && unit ? [words, unit] : [heading]
}

export const worthIn = (own: string | undefined, unit: string): number | undefined =>
  Object.entries(WORTH[own ?? ''] ?? {}).find(([name]) => name === unit)?.[1]
