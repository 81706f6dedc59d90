import { PDFName, type PDFImage, type PDFPage } from 'pdf-lib'
import type { Ink } from '@/print/options'
import type { Face } from './fonts'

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

const DEFAULT_WEIGHT = 0.5
/** A fill lighter than this is decoration. */
const PALE = 0.86

const short = (value: number): number => Math.round(value * 100) / 100
const channels = (color: Color): string => `${short(color[0])} ${short(color[1])} ${short(color[2])}`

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
  private readonly operators: string[] = []
  private readonly faces = new Set<Face>()
  private readonly pageHeight: number

  constructor(
    readonly page: PDFPage,
    private readonly ink: Ink = 'colour',
  ) {
    this.pageHeight = page.getHeight()
  }

  text({ text, face, size, spacing, color }: Run, x: number, baseline: number): void {
    this.faces.add(face)
    const state = `/${face.style} ${short(size)} Tf ${short(spacing)} Tc ${this.inked(color)} rg`
    this.operators.push(`BT ${state} ${this.at([x, baseline])} Td <${face.encode(text)}> Tj ET`)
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

  /** Polygons written as an SVG path, of which only absolute `M`, `L` and `Z` are understood. */
  shape(path: string, [x, y]: Point, scale: number, paint: Paint): void {
    const steps = [...path.matchAll(/([ML])\s*([-\d.]+)[ ,]([-\d.]+)|Z/g)].map(([, verb, across, down]) =>
      verb ? `${this.at([x + Number(across) * scale, y + Number(down) * scale])} ${verb.toLowerCase()}` : 'h',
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
    this.operators.push(
      `q ${this.path(outline)} h W n ${short(width)} 0 0 ${short(height)} ${corner} cm ${name} Do Q`,
    )
  }

  /** Writes what was drawn to the page. */
  close(): void {
    const { node, doc } = this.page
    for (const face of this.faces) node.setFontDictionary(PDFName.of(face.style), face.embedded.ref)
    node.addContentStream(doc.context.register(doc.context.flateStream(this.operators.join('\n'))))
  }

  /** To save ink, colours turn grey and pale backgrounds white. */
  private inked(color: Color, isFill = false): string {
    if (this.ink === 'colour') return channels(color)
    const grey = 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2]
    return channels(isFill && grey > PALE ? [1, 1, 1] : [grey, grey, grey])
  }

  private at([x, y]: Point): string {
    return `${short(x)} ${short(this.pageHeight - y)}`
  }

  private path(points: readonly Point[]): string {
    return points.map((point, index) => `${this.at(point)} ${index === 0 ? 'm' : 'l'}`).join(' ')
  }

  private paint(path: string, { fill, stroke, weight = DEFAULT_WEIGHT }: Paint): void {
    const filling = fill ? `${this.inked(fill, true)} rg ` : ''
    const stroking = stroke ? `${this.inked(stroke)} RG ${weight} w ` : ''
    this.operators.push(`${filling}${stroking}${path} ${fill && stroke ? 'B' : fill ? 'f' : 'S'}`)
  }
}
