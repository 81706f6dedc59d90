import { remembered } from '@/core/data/remembered'
import type { Label } from '@/core/i18n/message'
import { fold, LANGUAGES } from '@/core/i18n/text'
import { translatorFor } from '@/locales/translator'
import type { Cell } from './grid'

export const spelledOut = (label: Label): string[] => LANGUAGES.map((it) => translatorFor(it).say(label))

/** A table says the same few words again and again. */
export const folded = remembered(fold)

/** Blind to case, accents, spacing and punctuation. */
export const looseKey = remembered((text: string) => fold(text).replace(/[^\p{L}\p{N}]/gu, ''))

/** The same, and blind to plurals: "Plasma grenades", "Couteaux de lancer". */
export const singularKey = remembered((text: string) =>
  looseKey(fold(text).replace(/(?<=\p{L}{3})[sx]\b/gu, '')),
)

/** A dash is also the rule under the headings of a Markdown table. */
const NOT_GIVEN = /^(:?[-–—]+:?|n[./] ?[acd]\.?|s\/o|\?+|tbd|null)?$/i
const NOT_GIVEN_STARTS = ':-–—?nNsStT'
const NOTHING =
  /^(aucune?s?|sans|rien|n[ée]ant|none|nothing|nil|na|[àa] pied|on foot|(sans|no|pas d['’]) ?(armes?|armure|weapons?|armou?r))\.?$/i

/** It is asked of every cell many times, and most are told by their first sign. */
export const isBlank = (cell: Cell | undefined): boolean =>
  cell === undefined ||
  (typeof cell === 'string' && NOT_GIVEN_STARTS.includes(cell.charAt(0)) && NOT_GIVEN.test(cell))

/** It says that there is none, where a blank cell says nothing. */
export const meansNothing = (cell: Cell): boolean => typeof cell === 'string' && NOTHING.test(cell)

export const isNumber = (cell: Cell | undefined): boolean =>
  typeof cell === 'number' || (typeof cell === 'string' && /^[+−-]?\d[\d\s.,]*$/.test(cell))

const YES = ['oui', 'o', 'vrai', 'yes', 'y', 'true', 'x', '1', '✓', '✔']
const NO = ['non', 'n', 'faux', 'no', 'false', '0']

export function flagOf(cell: Cell): boolean | undefined {
  const word = looseKey(String(cell)) || String(cell)
  return YES.includes(word) || (NO.includes(word) ? false : undefined)
}
