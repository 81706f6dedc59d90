const worth = (amount: number, names: string): Record<string, number> =>
  Object.fromEntries(names.split(' ').map((name) => [name, amount]))

/** For each unit that a field has, what the others are worth in it. A table's centimetres are not the ground's. */
const WORTH: Record<string, Record<string, number>> = {
  kg: {
    ...worth(1, 'kg kgs kilos'),
    ...worth(0.001, 'g grams grammes'),
    ...worth(1000, 't tonnes'),
    ...worth(0.45359237, 'lb lbs pounds'),
    ...worth(0.028349523, 'oz ounces'),
  },
  m: {
    ...worth(1, 'm metres meters mètres'),
    ...worth(1000, 'km'),
    ...worth(0.3048, 'ft feet pieds'),
    ...worth(0.9144, 'yd yds yards'),
  },
  cm: { cm: 1, mm: 0.1, ...worth(2.54, 'in " inches pouces') },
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

/** The weight or length that a number format writes after its figure, as `0" g"` does. */
export function unitOfFormat(format = ''): string | undefined {
  const unit = unitIn((/[0#]([^0#;]+)(?:;|$)/.exec(format)?.[1] ?? '').replace(/["\\\s]/g, ''))
  return unit && ['kg', 'm', 'cm'].some((own) => worthIn(own, unit)) ? unit : undefined
}

export const worthIn = (own: string | undefined, unit: string): number | undefined =>
  Object.entries(WORTH[own ?? ''] ?? {}).find(([name]) => name === unit)?.[1]
