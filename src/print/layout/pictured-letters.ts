import type { PDFDocument, PDFRef } from 'pdf-lib'
import { LETTER_HEIGHT, replaceForeign, type SystemLetter } from '@/print/system-letters'
import { remembered } from './memo'

/** Each picture goes through wrapping as one character of the last private plane. */
const FIRST_STAND_IN = 0x100000
const STAND_IN = /([\u{100000}-\u{10fffd}])/u
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u

type Part = string | SystemLetter

const runsLeft = (part: Part | undefined): boolean =>
  typeof part === 'object' && RIGHT_TO_LEFT.test(part.text)

/** Turns each right-to-left phrase round, with the spaces, commas and numbers inside it. */
function inVisualOrder(parts: Part[]): Part[] {
  const ordered: Part[] = []
  for (let start = 0; start < parts.length;) {
    let end = start
    while (runsLeft(parts[end]) && runsLeft(parts[end + 2]) && !/\p{L}/u.test(parts[end + 1] as string))
      end += 2
    const phrase = parts.slice(start, end + 1)
    const mirrored = (part: Part): Part =>
      typeof part === 'string' && end > start
        ? (part.match(/\d+(?:[.,:]\d+)*|./gu) ?? []).reverse().join('')
        : part
    ordered.push(...phrase.reverse().map(mirrored))
    start = end + 1
  }
  return ordered.filter((it) => it !== '')
}

/** The letters that the system drew for one document. Only those that a page shows are embedded. */
export class PicturedLetters {
  private readonly places: Map<string, number>
  private readonly embedded = new Map<SystemLetter, PDFRef>()

  constructor(
    private readonly pdf: PDFDocument,
    private readonly letters: readonly SystemLetter[],
  ) {
    this.places = new Map(letters.map(({ text }, index) => [text, index]))
  }

  withStandIns(text: string, isPrintable: (piece: string) => boolean): string {
    if (this.letters.length === 0) return text
    return replaceForeign(text, (piece) => {
      const place = this.places.get(piece)
      return place === undefined || isPrintable(piece) ? piece : String.fromCodePoint(FIRST_STAND_IN + place)
    })
  }

  behind(standIn: string): SystemLetter | undefined {
    return this.letters[(standIn.codePointAt(0) ?? 0) - FIRST_STAND_IN]
  }

  /** A line's text and pictures from left to right, or null if it has no picture. */
  partsOf(text: string): Part[] | null {
    if (this.letters.length === 0 || !STAND_IN.test(text)) return null
    return inVisualOrder(text.split(STAND_IN).map((part) => this.behind(part) ?? part))
  }

  /** A stencil, which takes the text's colour, unless it has colours of its own. */
  imageOf(letter: SystemLetter): PDFRef {
    const { context } = this.pdf
    const { width, coloured, pixels } = letter
    const image = (bytes: Uint8Array, entries: object): PDFRef =>
      context.register(
        context.flateStream(bytes, {
          Type: 'XObject',
          Subtype: 'Image',
          Width: width,
          Height: LETTER_HEIGHT,
          ...entries,
        }),
      )
    return remembered(this.embedded, letter, () => {
      if (!coloured) return image(pixels, { ImageMask: true, Decode: [1, 0] })
      const [colours, alpha] = [pixels.filter((_, at) => at % 4 < 3), pixels.filter((_, at) => at % 4 === 3)]
      const SMask = image(alpha, { ColorSpace: 'DeviceGray', BitsPerComponent: 8 })
      return image(colours, { ColorSpace: 'DeviceRGB', BitsPerComponent: 8, SMask })
    })
  }
}
