import { PDFHexString, PDFName, type PDFImage, type PDFPage } from 'pdf-lib'
import type { Ink } from '@/print/options'
import { LETTER_ASCENT, LETTER_EM, LETTER_HEIGHT, type SystemLetter } from '@/print/system-letters'
import type { Face } from './fonts'
import { remembered } from './memo'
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

/** By hundredths of a point, up to the length of a page. */
const NUMBERS = new Array<string | undefined>(85_000).fill(undefined)

/** To two decimals. Turning a fraction into text is slow, and pages use the same ones again and again. */
function short(value: number): string {
  const scaled = Math.round(value * 100)
  if (scaled < 0 || scaled >= NUMBERS.length) return String(scaled / 100)
  return (NUMBERS[scaled] ??= String(scaled / 100))
}
const channels = (color: Color): string => `${short(color[0])} ${short(color[1])} ${short(color[2])}`

interface Step {
  operator: string
  points: Point[]
}
const SHAPES = new Map<string, Step[]>()

function stepsOf(path: string): Step[] {
  return [...path.matchAll(/([MLCZ])([^MLCZ]*)/g)].map(([, verb = '', numbers = '']) => ({
    operator: verb === 'Z' ? 'h' : verb.toLowerCase(),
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
 * It writes operators as text, which is many times faster than pdf-lib's objects.
 */
export class Canvas {
  private operators = ''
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
    const scale = run.size / LETTER_EM
    const name = this.page.node.newXObject('Letter', run.face.pictured.imageOf(letter)).asString()
    const corner = this.at([x, baseline + (LETTER_HEIGHT - LETTER_ASCENT) * scale])
    const stretch = short((100 * letter.width) / LETTER_EM / run.face.widthOf(UNSEEN, 0))
    this.operators += `/Span << /ActualText ${PDFHexString.fromText(letter.text).toString()} >> BDC 3 Tr ${stretch} Tz `
    this.letters({ ...run, text: UNSEEN }, x, baseline)
    this.operators += `100 Tz 0 Tr EMC q ${short(letter.width * scale)} 0 0 ${short(LETTER_HEIGHT * scale)} ${corner} cm ${name} Do Q\n`
  }

  private letters({ text, face, size, spacing, color }: Run, x: number, baseline: number): void {
    const { state } = this
    this.fillWith(color, false)
    if (face !== state.font || size !== state.size) {
      this.faces.add(face)
      this.operators += `/${face.style} ${short(size)} Tf `
      state.font = face
      state.size = size
    }
    if (spacing !== state.spacing) this.operators += `${short((state.spacing = spacing))} Tc `
    this.operators += `BT ${short(x)} ${short(this.pageHeight - baseline)} Td <${face.encode(text)}> Tj ET\n`
  }

  line(points: readonly Point[], stroke: Color, weight = DEFAULT_WEIGHT): void {
    this.paint(this.path(points), { stroke, weight })
  }

  rule(x: number, y: number, width: number, stroke: Color, weight = DEFAULT_WEIGHT): void {
    this.paint(`${this.at([x, y])} m ${this.at([x + width, y])} l`, { stroke, weight })
  }

  polygon(points: readonly Point[], paint: Paint): void {
    this.paint(`${this.path(points)} h`, paint)
  }

  rect({ x, y, width, height }: Rect, paint: Paint): void {
    this.paint(`${this.at([x, y + height])} ${short(width)} ${short(height)} re`, paint)
  }

  /** An SVG path, of which only absolute `M`, `L`, `C` and `Z` are understood. */
  shape(path: string, [x, y]: Point, scale: number, paint: Paint): void {
    const placed = ([across, down]: Point): string => `${this.at([x + across * scale, y + down * scale])} `
    const steps = remembered(SHAPES, path, () => stepsOf(path)).map(
      ({ operator, points }) => points.map(placed).join('') + operator,
    )
    this.paint(steps.join(' '), paint)
  }

  /** Covers `area` with the picture, undistorted, and keeps what falls inside `outline`. */
  picture(picture: Picture, area: Rect, outline: readonly Point[]): void {
    const scale = Math.max(area.width / picture.width, area.height / picture.height)
    const [width, height] = [picture.width * scale, picture.height * scale]
    // A face is usually in the upper part of a tall picture.
    const top = area.y - (height - area.height) / 4
    const corner = this.at([area.x - (width - area.width) / 2, top + height])
    const name = this.page.node.newXObject('Picture', picture.ref).asString()
    const placed = `${short(width)} 0 0 ${short(height)} ${corner} cm ${name} Do`
    const clip = `${this.path(outline)} h W n`
    this.operators += `q ${clip} ${this.ink === 'colour' ? placed : this.faded(placed, area)} Q\n`
  }

  /** Writes what was drawn to the page. */
  close(): void {
    const { node, doc } = this.page
    for (const face of this.faces) node.setFontDictionary(PDFName.of(face.style), face.embedded.ref)
    node.addContentStream(addStream(doc, this.operators))
  }

  /** A picture keeps only its lightness, over white, and part of that. */
  private faded(placed: string, { x, y, width, height }: Rect): string {
    const { node, doc } = this.page
    const name = node.newExtGState('Faded', doc.context.obj({ BM: 'Luminosity', ca: FADED })).asString()
    return `1 g ${this.at([x, y + height])} ${short(width)} ${short(height)} re f ${name} gs ${placed}`
  }

  private inked(color: Color): string {
    return this.ink === 'colour' ? channels(color) : channels(greyed(color))
  }

  /** To save ink, colours turn grey and pale backgrounds white. */
  private fillWith(color: Color, isBackground: boolean): void {
    const used = isBackground && this.ink === 'saving' && greyed(color)[0] > PALE ? WHITE : color
    if (used !== this.state.fill) this.operators += `${this.inked((this.state.fill = used))} rg `
  }

  private at([x, y]: Point): string {
    return `${short(x)} ${short(this.pageHeight - y)}`
  }

  private path(points: readonly Point[]): string {
    return points.map((point, index) => `${this.at(point)} ${index === 0 ? 'm' : 'l'}`).join(' ')
  }

  private paint(path: string, { fill, stroke, weight = DEFAULT_WEIGHT, round = false }: Paint): void {
    const { state } = this
    if (fill) this.fillWith(fill, true)
    if (stroke && stroke !== state.stroke) this.operators += `${this.inked((state.stroke = stroke))} RG `
    if (stroke && weight !== state.weight) this.operators += `${short((state.weight = weight))} w `
    if (stroke && round !== state.round) {
      state.round = round
      this.operators += round ? '1 J 1 j ' : '0 J 0 j '
    }
    this.operators += `${path} ${fill && stroke ? 'B' : fill ? 'f' : 'S'}\n`
  }
}
