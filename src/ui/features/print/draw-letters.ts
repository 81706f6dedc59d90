import { sameData } from '@/core/data/hash'
import { mapInSlices } from '@/formats/slices'
import type { PdfJob } from '@/host/pdf-runner'
import {
  foreignPieces,
  LETTER_ASCENT,
  LETTER_EM,
  LETTER_HEIGHT,
  MAX_LETTER_WIDTH,
  MAX_LETTERS,
  type SystemLetter,
} from '@/print/system-letters'

const FONT = `${LETTER_EM}px sans-serif`
/** No font has it, so it shows what the system draws for a letter that it lacks. */
const NO_LETTER = '\u{10ffff}'

function asBits(rgba: Uint8ClampedArray, width: number): Uint8Array<ArrayBuffer> {
  const stride = Math.ceil(width / 8)
  const bits = new Uint8Array(stride * LETTER_HEIGHT)
  for (let y = 0; y < LETTER_HEIGHT; y++)
    for (let x = 0; x < width; x++) {
      const at = y * stride + (x >> 3)
      if ((rgba[(y * width + x) * 4 + 3] ?? 0) > 127) bits[at] = (bits[at] ?? 0) | (128 >> (x & 7))
    }
  return bits
}

function draw(pen: OffscreenCanvasRenderingContext2D, text: string): SystemLetter | undefined {
  const width = Math.ceil(pen.measureText(text).width)
  if (width < 1 || width > MAX_LETTER_WIDTH) return undefined
  pen.clearRect(0, 0, MAX_LETTER_WIDTH, LETTER_HEIGHT)
  pen.fillText(text, 0, LETTER_ASCENT)
  const { data } = pen.getImageData(0, 0, width, LETTER_HEIGHT)
  // The ink is black, so any other colour is the font's own.
  const coloured = data.some((value, at) => value > 0 && at % 4 < 3)
  return { text, width, coloured, pixels: coloured ? new Uint8Array(data) : asBits(data, width) }
}

/** The job, with a picture of each letter in it that our fonts may lack and the system's have. */
export async function withSystemLetters<Job extends PdfJob>(job: Job): Promise<Job> {
  const pieces = [...foreignPieces(new TextDecoder().decode(job.bytes))].slice(0, MAX_LETTERS)
  const pen =
    pieces.length > 0 &&
    new OffscreenCanvas(MAX_LETTER_WIDTH, LETTER_HEIGHT).getContext('2d', { willReadFrequently: true })
  if (!pen) return job
  pen.font = FONT
  const box = draw(pen, NO_LETTER)
  const isBox = (letter: SystemLetter | undefined): boolean =>
    letter?.width === box?.width && sameData([...(letter?.pixels ?? [])], [...(box?.pixels ?? [])])
  const letters = await mapInSlices(pieces, (piece) => {
    const [first = ''] = piece
    const letter = draw(pen, piece)
    return letter && !isBox(first === piece ? letter : draw(pen, first)) ? letter : []
  })
  return { ...job, options: { ...job.options, letters: letters.flat() } }
}
