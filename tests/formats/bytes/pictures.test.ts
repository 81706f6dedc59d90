import { deflateSync } from 'node:zlib'
import fc from 'fast-check'
import { decodePDFRawStream, PDFDocument } from 'pdf-lib'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { readMatricule, writeMatricule } from '@/formats/matricule/matricule-file'
import { translatorFor } from '@/locales/translator'
import { embedPortrait } from '@/print/portrait'
import { portraitFrom } from '@/ui/features/workspace/images'
import { writeBackup } from '@tests/support/backups'
import { damagedBytes } from '@tests/support/damage'
import { NOW, rowOf } from '@tests/support/files'
import { restoreBackup } from '@tests/support/importing'
import { jpeg, png, pngChunk, pngHeader, pngOf, pngPixels, portraitOf } from '@tests/support/pictures'
import { campaignRecord, refusalOf } from '@tests/support/records'
import { openWorkspace, storedData } from '@tests/support/workspace'

const recordOf = (data) => ({ id: 'portrait', type: 'portrait', data })
const read = (data) => readMatricule(writeMatricule({ content: 'characters', records: [recordOf(data)] }))
const embed = async (data) => embedPortrait(await PDFDocument.create(), data)

describe.each([
  ['image/png', png],
  ['image/jpeg', jpeg],
])('a small %s that declares a giant size', (mime, picture) => {
  const giant = portraitOf(picture(60_000, 50_000), mime)

  it('is refused when picked, before it is decoded', async () => {
    const decode = vi.fn()
    vi.stubGlobal('createImageBitmap', decode)
    onTestFinished(vi.unstubAllGlobals)
    expect(await refusalOf(() => portraitFrom({ name: 'face', bytes: picture(60_000, 50_000) }))).toContain(
      'this picture is 60,000 × 50,000 pixels, and the limit is 120 megapixels',
    )
    expect(decode).not.toHaveBeenCalled()
  })

  it('is refused in a file, from one pixel over the limit', async () => {
    expect((await read(portraitOf(picture(2048, 2048), mime))).records).toHaveLength(1)
    expect(await refusalOf(() => read(portraitOf(picture(1, 2049), mime)))).toBe(
      'records[0].data.base64: this portrait is 1 × 2,049 pixels, and the limit is 2,048 a side',
    )
  })

  it('is reported in a backup, and never given to the window', async () => {
    const workspace = openWorkspace()
    const backup = await writeBackup([rowOf(campaignRecord()), rowOf(recordOf(giant))], NOW)
    expect(translatorFor('en').say(await restoreBackup(workspace, backup))).toContain('60,000 × 50,000')
    expect(await storedData(workspace, 'portrait')).toBeUndefined()
    expect(await storedData(workspace, 'campaign')).toBeDefined()
  })

  it('is left out of a PDF', async () => {
    expect(await embed(giant)).toBeNull()
  })
})

it.each([
  ['a GIF called a PNG', portraitOf(Buffer.from('GIF89a\xff\xff\xff\xff', 'latin1'))],
  ['a PNG called a JPEG', portraitOf(png(1, 1), 'image/jpeg')],
  ['a JPEG that leaves its height for later', portraitOf(jpeg(1, 0), 'image/jpeg')],
  ['a JPEG with a marker that decoders skip differently', portraitOf(jpeg(1, 1, 'ff010002'), 'image/jpeg')],
])('refuses a portrait that cannot be measured: %s', async (_, portrait) => {
  expect(await refusalOf(() => read(portrait))).toContain('not a readable picture')
})

describe('a PNG on its way to a PDF', () => {
  const palette = pngChunk('PLTE', Buffer.from([255, 0, 0, 0, 0, 255]))
  const packed = deflateSync(Buffer.from([0, 1, 0]))
  const halves = [packed.subarray(0, 4), packed.subarray(4)].map((half) => pngChunk('IDAT', half))
  const blueAndRed = pngOf(pngHeader(2, 1, 3), palette, ...halves)

  it('keeps its colours', async () => {
    const pdf = await PDFDocument.create()
    const image = await embedPortrait(pdf, portraitOf(blueAndRed))
    await image.embed()
    expect([...decodePDFRawStream(pdf.context.lookup(image.ref)).decode()]).toEqual([0, 0, 255, 255, 0, 0])
  })

  it('is held to its first header', async () => {
    const twoFaced = pngOf(pngHeader(1, 1), pngHeader(60_000, 50_000), pngPixels([0, 128]))
    expect(await embed(portraitOf(twoFaced))).toMatchObject({ width: 1, height: 1 })
  })

  it.each([
    ['more pixels than it declares', pngPixels(Buffer.alloc(1_000_000))],
    ['pixels cut short', pngChunk('IDAT', deflateSync(Buffer.from('some pixels')).subarray(0, 6))],
  ])('is left out with %s', async (_, pixels) => {
    expect(await embed(portraitOf(pngOf(pngHeader(1, 1), pixels)))).toBeNull()
  })

  it('is embedded or left out, whatever the damage', async () => {
    await fc.assert(
      fc.asyncProperty(damagedBytes(blueAndRed), async (bytes) => {
        expect((await embed(portraitOf(bytes)))?.width ?? 0).toBeLessThanOrEqual(2048)
      }),
    )
  })
})
