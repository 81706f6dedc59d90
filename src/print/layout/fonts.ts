import fontkit, { type Font } from '@pdf-lib/fontkit'
import type { PDFDocument, PDFFont } from 'pdf-lib'
import type { FontStyle, ReadFont } from '@/print/options'
import { LETTER_EM, type SystemLetter } from '@/print/system-letters'
import { remembered } from './memo'
import { PicturedLetters } from './pictured-letters'

const PLACEHOLDER = '□'
/** Soft hyphens, joiners, variation selectors and the like, which have no shape to print. */
const INVISIBLE = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/u

/** Greek capitals drop their accent, by rules that look at the whole word. */
function withGreekCapitals(text: string): string {
  return text.normalize('NFC').replace(/\p{Script=Greek}+/gu, (word) => word.toLocaleUpperCase('el'))
}
/** A substituted glyph has no Unicode mapping, so it could be neither searched nor copied. */
export const NO_SUBSTITUTIONS = {
  liga: false,
  clig: false,
  calt: false,
  rlig: false,
  locl: false,
  ccmp: false,
}

/** One font file. Shaping is what makes pdf-lib slow, so each character goes through it only once. */
export class Face {
  private readonly widths = new Map<string, number | null>()
  private readonly codes = new Map<string, string>()
  private readonly runs = new Map<string, string>()

  constructor(
    readonly style: FontStyle,
    readonly embedded: PDFFont,
    private readonly font: Font,
    readonly pictured: PicturedLetters,
  ) {}

  has(character: string): boolean {
    return this.advance(character) !== null
  }

  covers(text: string): boolean {
    return text !== '' && [...text].every((character) => this.has(character))
  }

  /** In ems. */
  widthOf(text: string, tracking: number): number {
    let width = 0
    for (const character of text) width += (this.advance(character) ?? 0) + tracking
    return width
  }

  /** The glyph codes, in hexadecimal. */
  encode(text: string): string {
    return remembered(this.runs, text, () => Array.from(text, (character) => this.code(character)).join(''))
  }

  private code(character: string): string {
    return remembered(this.codes, character, () => this.embedded.encodeText(character).asString())
  }

  private advance(character: string): number | null {
    let width = this.widths.get(character)
    if (width === undefined) {
      const point = character.codePointAt(0) ?? 0
      const glyph = this.font.hasGlyphForCodePoint(point) ? this.font.glyphForCodePoint(point) : null
      // fontkit keeps the "α" that it met as part of an "ά" without a character, so it could not be copied.
      if (glyph?.codePoints.length === 0) glyph.codePoints = [point]
      const picture = this.pictured.behind(character)
      width = picture ? picture.width / LETTER_EM : glyph && glyph.advanceWidth / this.font.unitsPerEm
      this.widths.set(character, width)
    }
    return width
  }
}

interface Parsed {
  bytes: Uint8Array
  font: Font
}

/** Kept from one document to the next: reading a font's tables is most of what a preview would cost. */
const PARSED = new WeakMap<ReadFont, Partial<Record<FontStyle, Parsed>>>()

async function parsed(readFont: ReadFont, style: FontStyle): Promise<Parsed> {
  const known = PARSED.get(readFont) ?? {}
  PARSED.set(readFont, known)
  const kept = known[style]
  if (kept) return kept
  const bytes = await readFont(style)
  return (known[style] = { bytes, font: fontkit.create(bytes) })
}

interface Prepared {
  text: string
  face: Face
}

const byStyle = (): Record<FontStyle, Map<string, Prepared>> => ({
  regular: new Map(),
  bold: new Map(),
  italic: new Map(),
})

/** The faces of one document, and the characters that they could not print. */
export class Fonts {
  readonly substituted = new Set<string>()
  private readonly prepared = { asTyped: byStyle(), capitals: byStyle() }

  private constructor(readonly faces: Record<FontStyle, Face>) {}

  static async embed(
    pdf: PDFDocument,
    readFont: ReadFont,
    letters: readonly SystemLetter[] = [],
  ): Promise<Fonts> {
    const pictured = new PicturedLetters(pdf, letters)
    async function load(style: FontStyle): Promise<Face> {
      const { bytes, font } = await parsed(readFont, style)
      // Hands pdf-lib the font just parsed. Nothing is awaited before it asks for it.
      pdf.registerFontkit({ create: () => font })
      return new Face(
        style,
        await pdf.embedFont(bytes, { subset: true, features: NO_SUBSTITUTIONS }),
        font,
        pictured,
      )
    }
    return new Fonts({
      regular: await load('regular'),
      bold: await load('bold'),
      italic: await load('italic'),
    })
  }

  /** The text as it can be printed, and in which face. Line feeds are kept. */
  prepare(raw: string, style: FontStyle, capitals = false): Prepared {
    const known = this.prepared[capitals ? 'capitals' : 'asTyped'][style]
    return remembered(known, raw, () => this.examine(raw, style, capitals))
  }

  private examine(raw: string, style: FontStyle, capitals: boolean): Prepared {
    const { regular } = this.faces
    const spaced = (capitals ? withGreekCapitals(raw) : raw)
      .normalize('NFC')
      .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
      .replaceAll('\t', ' ')
    const plain = regular.pictured.withStandIns(spaced, (piece) => regular.covers(piece))
    let face = this.faces[style]
    // The italic has fewer scripts, and upright letters beat placeholders.
    for (const character of plain) if (!face.has(character) && regular.has(character)) face = regular
    let text = ''
    for (const character of plain) text += this.printable(character, face, capitals)
    return { text, face }
  }

  private printable(character: string, face: Face, capitals: boolean): string {
    if (character === '\n') return character
    if ((character < ' ' || character > '~') && INVISIBLE.test(character)) return ''
    if (capitals && face.covers(character.toUpperCase())) return character.toUpperCase()
    if (face.has(character)) return character
    if (/\s/.test(character)) return ' '
    this.substituted.add(character)
    const bare = character.normalize('NFKD').replace(/\p{M}/gu, '')
    return face.covers(bare) ? bare : PLACEHOLDER
  }
}
