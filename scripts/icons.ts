// Draws each system's icon from resources/icons/matricule.svg.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Resvg } from '@resvg/resvg-js'

const FOLDER = 'resources/icons/app'
const LINUX_SIZES = [16, 24, 32, 48, 64, 128, 256, 512]
const WINDOWS_SIZES = [16, 24, 32, 48, 64, 256]
const MAC_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 }

const drawing = readFileSync('resources/icons/matricule.svg', 'utf8')
/** Icons in the Dock fill about four fifths of their square. */
const withMargin = drawing.replace('viewBox="0 0 64 64"', 'viewBox="-5 -5 74 74"')

function png(svg: string, size: number): Buffer {
  const options = { fitTo: { mode: 'width', value: size }, font: { loadSystemFonts: false } } as const
  return new Resvg(svg, options).render().asPng()
}

/** A header, a 16-byte entry for each picture, then the pictures. */
function ico(sizes: number[]): Buffer {
  const directory = Buffer.alloc(6 + 16 * sizes.length)
  directory.writeUInt16LE(1, 2)
  directory.writeUInt16LE(sizes.length, 4)
  let offset = directory.length
  const pictures = sizes.map((size, index) => {
    const picture = png(drawing, size)
    const entry = directory.subarray(6 + 16 * index)
    // Width and height, where 0 means 256; one plane; 32 bits a pixel.
    entry.set([size % 256, size % 256, 0, 0, 1, 0, 32, 0])
    entry.writeUInt32LE(picture.length, 8)
    entry.writeUInt32LE(offset, 12)
    offset += picture.length
    return picture
  })
  return Buffer.concat([directory, ...pictures])
}

/** An ICNS file is one such block, holding another for each picture. */
function block(type: string, content: Buffer): Buffer {
  const header = Buffer.alloc(8)
  header.write(type)
  header.writeUInt32BE(header.length + content.length, 4)
  return Buffer.concat([header, content])
}

const macPictures = Object.entries(MAC_SIZES).map(([type, size]) => block(type, png(withMargin, size)))

mkdirSync(FOLDER, { recursive: true })
for (const size of LINUX_SIZES) writeFileSync(join(FOLDER, `${size}x${size}.png`), png(drawing, size))
writeFileSync(join(FOLDER, 'icon.ico'), ico(WINDOWS_SIZES))
writeFileSync(join(FOLDER, 'icon.icns'), block('icns', Buffer.concat(macPictures)))
