import { inflateSync } from 'node:zlib'
import { PDFDocument } from 'pdf-lib'
import { expect, test } from 'vitest'
import { Operators } from '@/print/layout/operators'
import { addStream, keepPacking, packed } from '@/print/layout/stream'

const textOf = (bytes) => new TextDecoder().decode(bytes)

test('a page’s numbers have at most two decimals', () => {
  const out = new Operators()
  for (const value of [0, -0.001, 7, 100, 0.05, 0.5, -12.346, 999.999, 841.89, 1000.1]) out.number(value)
  expect(textOf(out.write('re').bytes)).toBe('0 0 7 100 0.05 0.5 -12.35 1000 841.89 1000.1 re')
})

test('a crowded page keeps all that it draws', () => {
  const out = new Operators()
  for (let count = 0; count < 30_000; count++) out.number(1.5).write('w ')
  expect(textOf(out.bytes)).toBe('1.5 w '.repeat(30_000))
})

test('a document is the same whether or not its streams were packed in the background', async () => {
  const texts = Array.from({ length: 80 }, (_, index) => `stream ${index} `.repeat(index * 50))
  async function save(between) {
    const pdf = await PDFDocument.create({ updateMetadata: false })
    const refs = []
    for (const text of texts) {
      refs.push(addStream(pdf, new TextEncoder().encode(text), 'light'))
      await between(pdf)
    }
    await packed(pdf)
    return { refs, bytes: await pdf.save() }
  }
  const [patient, hurried] = [await save(keepPacking), await save(() => {})]
  expect(hurried.bytes).toEqual(patient.bytes)
  const { context } = await PDFDocument.load(patient.bytes)
  expect(patient.refs.map((ref) => textOf(inflateSync(context.lookup(ref).contents)))).toEqual(texts)
})
