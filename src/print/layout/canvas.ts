import { PDFHexString, PDFName, type PDFImage, type PDFPage } from 'pdf-lib'
import type { Ink } from '@/print/options'
import { LETTER_ASCENT, LETTER_EM, LETTER_HEIGHT, type SystemLetter } from '@/print/system-letters'
import type { Face } from './fonts'
import { remembered } from './memo'
import { Operators } from './operators'
import { addStream } from './stream'

/** Red, green and blue, from 0 to 1. */
export type Color = readonly [number, number, number]
export type Point = readonly [x: number, y: number]
export type Picture = PDFImage

export interface Rect {
  x: number
  y: number
  width: number
  height: number
}

export interface Paint {
  fill?: Color
  stroke?: Color
  weight?: number
  /** Round ends and corners. */
  round?: boolean
}

/** Text that is ready to draw: one face, one size, one line. */
export interface Run {
  text: string
  face: Face
  size: number
  /** Points added after each character. */
  spacing: number
  color: Color
}

const UNSEEN = '·'
const DEFAULT_WEIGHT = 0.5
/** A fill lighter than this is decoration. */
const PALE = 0.86
const WHITE: Color = [1, 1, 1]
/** How much of a picture's ink is kept when saving it. */
const FADED = 0.6

function greyed([red, green, blue]: Color): Color {
  const grey = 0.3 * red + 0.59 * green + 0.11 * blue
  return [grey, grey, grey]
}

interface Step {
  operator: string
  points: Point[]
}
const SHAPES = new Map<string, Step[]>()

function stepsOf(path: string): Step[] {
  return [...path.matchAll(/([MLCZ])([^MLCZ]*)/g)].map(([, verb = '', numbers = '']) => ({
    operator: verb === 'Z' ? 'h ' : `${verb.toLowerCase()} `,
    points: [...numbers.matchAll(/([-\d.]+)[ ,]([-\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)]),
  }))
}

/** A rectangle with its top left and bottom right corners cut. */
export function chamfered({ x, y, width, height }: Rect, cut: number): Point[] {
  const [right, bottom] = [x + width, y + height]
  return [
    [x + cut, y],
    [right, y],
    [right, bottom - cut],
    [right - cut, bottom],
    [x, bottom],
    [x, y + cut],
  ]
}

/**
 * Draws on a page, in points from its top left corner.
 * It writes the operators itself, which is many times faster than pdf-lib's objects.
 */
export class Canvas {
  private readonly out = new Operators()
  /** What the page was last told, so that it is not told again. */
  private readonly state: {
    fill?: Color
    stroke?: Color
    weight?: number
    round?: boolean
    font?: Face
    size?: number
    spacing?: number
  } = { round: false }
  private readonly faces = new Set<Face>()
  private readonly pageHeight: number

  constructor(
    readonly page: PDFPage,
    private readonly ink: Ink = 'colour',
  ) {
    this.pageHeight = page.getHeight()
  }

  text(run: Run, left: number, baseline: number): void {
    const { face, size, spacing } = run
    const parts = face.pictured.partsOf(run.text)
    if (!parts) return this.letters(run, left, baseline)
    let x = left
    for (const part of parts) {
      if (typeof part === 'string') this.letters({ ...run, text: part }, x, baseline)
      else this.picturedLetter(run, part, x, baseline)
      x +=
        typeof part === 'string'
          ? face.widthOf(part, spacing / size) * size
          : (part.width / LETTER_EM) * size + spacing
    }
  }

  /** An unseen letter under the picture lets a reader search and copy its text. */
  private picturedLetter(run: Run, letter: SystemLetter, x: number, baseline: number): void {
    const { out } = this
    const scale = run.size / LETTER_EM
    const name = this.page.node.newXObject('Letter', run.face.pictured.imageOf(letter)).asString()
    out.write(`/Span << /ActualText ${PDFHexString.fromText(letter.text).toString()} >> BDC 3 Tr `)
    out.number((100 * letter.width) / LETTER_EM / run.face.widthOf(UNSEEN, 0)).write('Tz ')
    this.letters({ ...run, text: UNSEEN }, x, baseline)
    out.write('100 Tz 0 Tr EMC q ')
    const [width, height] = [letter.width * scale, LETTER_HEIGHT * scale]
    this.place(name, { x, y: baseline - LETTER_ASCENT * scale, width, height })
  }

  private letters({ text, face, size, spacing, color }: Run, x: number, baseline: number): void {
    const { state, out } = this
    this.fillWith(color, false)
    if (face !== state.font || size !== state.size) {
      this.faces.add(face)
      out.write('/').write(face.style).write(' ').number(size).write('Tf ')
      state.font = face
      state.size = size
    }
    if (spacing !== state.spacing) out.number((state.spacing = spacing)).write('Tc ')
    out.write('BT ')
    this.at(x, baseline).write('Td <').write(face.encode(text)).write('> Tj ET\n')
  }

  line(points: readonly Point[], stroke: Color, weight = DEFAULT_WEIGHT): void {
    const painting = this.prepare({ stroke, weight })
    this.path(points).write(painting)
  }

  rule(x: number, y: number, width: number, stroke: Color, weight = DEFAULT_WEIGHT): void {
    const painting = this.prepare({ stroke, weight })
    this.at(x, y).write('m ')
    this.at(x + width, y)
      .write('l ')
      .write(painting)
  }

  polygon(points: readonly Point[], paint: Paint): void {
    const painting = this.prepare(paint)
    this.path(points).write('h ').write(painting)
  }

  rect(area: Rect, paint: Paint): void {
    const painting = this.prepare(paint)
    this.outline(area).write(painting)
  }

  /** An SVG path, of which only absolute `M`, `L`, `C` and `Z` are understood. */
  shape(path: string, [x, y]: Point, scale: number, paint: Paint): void {
    const painting = this.prepare(paint)
    for (const { operator, points } of remembered(SHAPES, path, () => stepsOf(path))) {
      for (const point of points) this.at(x + point[0] * scale, y + point[1] * scale)
      this.out.write(operator)
    }
    this.out.write(painting)
  }

  /** Covers `area` with the picture, undistorted, and keeps what falls inside `outline`. */
  picture(picture: Picture, area: Rect, outline: readonly Point[]): void {
    const scale = Math.max(area.width / picture.width, area.height / picture.height)
    const [width, height] = [picture.width * scale, picture.height * scale]
    // A face is usually in the upper part of a tall picture.
    const [x, y] = [area.x - (width - area.width) / 2, area.y - (height - area.height) / 4]
    const name = this.page.node.newXObject('Picture', picture.ref).asString()
    this.out.write('q ')
    this.path(outline).write('h W n ')
    if (this.ink !== 'colour') this.fade(area)
    this.place(name, { x, y, width, height })
  }

  /** Fills `area` with the whole picture, whatever its shape. */
  stretched(picture: Picture, area: Rect): void {
    const name = this.page.node.newXObject('Picture', picture.ref).asString()
    this.out.write('q ')
    if (this.ink !== 'colour') this.fade(area)
    this.place(name, area)
  }

  /** Draws with settings that do not outlast it. */
  within(
    { clip, opacity = 1, dash }: { clip?: Rect; opacity?: number; dash?: readonly number[] },
    draw: () => void,
  ): void {
    const { out, state } = this
    const { node, doc } = this.page
    const before = { ...state }
    out.write('q ')
    if (clip) this.outline(clip).write('W n ')
    if (opacity < 1) {
      const name = PDFName.of(`Opacity${Math.round(opacity * 100)}`)
      node.setExtGState(name, doc.context.obj({ ca: opacity, CA: opacity }))
      out.write(`${name.asString()} gs `)
    }
    if (dash) out.write(`[${dash.map((it) => it.toFixed(2)).join(' ')}] 0 d `)
    draw()
    out.write('Q\n')
    for (const key of Object.keys(state)) Reflect.set(state, key, Reflect.get(before, key))
  }

  /** Writes what was drawn to the page. */
  close(): void {
    const { node, doc } = this.page
    for (const face of this.faces) node.setFontDictionary(PDFName.of(face.style), face.embedded.ref)
    node.addContentStream(addStream(doc, this.out.bytes, 'light'))
  }

  /** Draws an image, then restores the state that the caller saved. */
  private place(name: string, { x, y, width, height }: Rect): void {
    this.out.number(width).write('0 0 ').number(height)
    this.at(x, y + height).write(`cm ${name} Do Q\n`)
  }

  /** The next picture keeps only its lightness, over white, and part of that. */
  private fade(area: Rect): void {
    const { node, doc } = this.page
    const name = node.newExtGState('Faded', doc.context.obj({ BM: 'Luminosity', ca: FADED })).asString()
    this.out.write('1 g ')
    this.outline(area).write(`f ${name} gs `)
  }

  private inked(color: Color): Operators {
    const used = this.ink === 'colour' ? color : greyed(color)
    return this.out.number(used[0]).number(used[1]).number(used[2])
  }

  /** To save ink, colours turn grey and pale backgrounds white. */
  private fillWith(color: Color, isBackground: boolean): void {
    const used = isBackground && this.ink === 'saving' && greyed(color)[0] > PALE ? WHITE : color
    if (used !== this.state.fill) this.inked((this.state.fill = used)).write('rg ')
  }

  private at(x: number, y: number): Operators {
    return this.out.number(x).number(this.pageHeight - y)
  }

  private path(points: readonly Point[]): Operators {
    points.forEach(([x, y], index) => this.at(x, y).write(index === 0 ? 'm ' : 'l '))
    return this.out
  }

  private outline({ x, y, width, height }: Rect): Operators {
    return this.at(x, y + height)
      .number(width)
      .number(height)
      .write('re ')
  }

  /** Sets the colours and the line, and gives the operator that paints the path to come. */
  private prepare({ fill, stroke, weight = DEFAULT_WEIGHT, round = false }: Paint): string {
    const { state, out } = this
    if (fill) this.fillWith(fill, true)
    if (stroke && stroke !== state.stroke) this.inked((state.stroke = stroke)).write('RG ')
    if (stroke && weight !== state.weight) out.number((state.weight = weight)).write('w ')
    if (stroke && round !== state.round) {
      state.round = round
      out.write(round ? '1 J 1 j ' : '0 J 0 j ')
    }
    return fill && stroke ? 'B\n' : fill ? 'f\n' : 'S\n'
  }
}
