// Our fonts have Latin, Greek and Cyrillic. The window draws the rest with the system's, and sends the pictures.
import * as z from 'zod'

/** Pixels to the em: 350 dots an inch in the largest title. */
export const LETTER_EM = 128
/** In pixels, above and below the baseline. */
export const LETTER_ASCENT = 144
export const LETTER_HEIGHT = 200
export const MAX_LETTERS = 6000
export const MAX_LETTER_WIDTH = 24 * LETTER_EM

const bytesOf = ({ width, coloured }: { width: number; coloured: boolean }): number =>
  (coloured ? width * 4 : Math.ceil(width / 8)) * LETTER_HEIGHT

/** A letter, or a word of a script whose letters join. */
const letterSchema = z
  .strictObject({
    text: z.string().max(1000),
    width: z.int().min(1).max(MAX_LETTER_WIDTH),
    /** An emoji's pixels are RGBA. Otherwise each is a bit, set where there is ink, and a row starts on a new byte. */
    coloured: z.boolean(),
    pixels: z.instanceof(Uint8Array),
  })
  .refine((it) => it.pixels.length === bytesOf(it))
export type SystemLetter = z.infer<typeof letterSchema>
export const systemLettersSchema = z.array(letterSchema).max(MAX_LETTERS)

/** Whatever is neither of our three scripts, a space, nor their usual punctuation. */
const FOREIGN = /(?:[^\0-\u052f\u1e00-\u206f\u20a0-\u20bf\s]|\u200c|\u200d)+/gu
const STANDS_ALONE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u

let segmenters: Record<'word' | 'grapheme', Intl.Segmenter> | undefined

function cut(text: string, granularity: 'word' | 'grapheme'): string[] {
  segmenters ??= {
    word: new Intl.Segmenter('en', { granularity: 'word' }),
    grapheme: new Intl.Segmenter('en'),
  }
  return Array.from(segmenters[granularity].segment(text), ({ segment }) => segment)
}

const piecesOf = (run: string): string[] =>
  cut(run, 'word').flatMap((word) => (STANDS_ALONE.test(word) ? cut(word, 'grapheme') : word))

/** What the system may have to draw, each once. */
export function foreignPieces(text: string): Set<string> {
  return new Set([...new Set(text.normalize('NFC').match(FOREIGN))].flatMap(piecesOf))
}

export function replaceForeign(text: string, replace: (piece: string) => string): string {
  return text.replace(FOREIGN, (run) => piecesOf(run).map(replace).join(''))
}
