// Only patterns are rewritten here, never a user's text.

/** French punctuation must not wrap away from its word. */
export function withFrenchSpacing(pattern: string): string {
  return pattern.replace(/ (?=[;!?»%]|:(?!:))/g, '\u00a0').replace(/« /g, '«\u00a0')
}

const ELIDABLE = /(?<!\p{L})(d|qu)e \{(\w+)\}/giu
/** H and Y are left alone: the spelling does not tell "d’Hélène" from "de Harlan". */
const VOWEL_FIRST = /^[aeiouàâäéèêëîïôöùûüæœ]/i

/** "de {name}" reads "d’Inès" or "de Kenji", by a choice that `elisions` makes from the values. */
export function withElision(pattern: string): string {
  return pattern.replace(ELIDABLE, '{$2_elided, select, yes {$1’} other {$1e }}{$2}')
}

export function elidedNames(pattern: string): string[] {
  return Array.from(pattern.matchAll(ELIDABLE), ([, , name = '']) => name)
}

export function elisions(
  names: readonly string[],
  values: Record<string, number | string>,
): Record<string, string> {
  return Object.fromEntries(
    names.map((name) => [`${name}_elided`, VOWEL_FIRST.test(String(values[name])) ? 'yes' : 'no']),
  )
}
