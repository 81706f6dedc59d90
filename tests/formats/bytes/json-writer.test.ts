import fc from 'fast-check'
import { expect, it } from 'vitest'
import { JsonBytes } from '@/formats/bytes/json-bytes'
import { jsonWriter } from '@/formats/bytes/json-writer'

it('writes what JSON.stringify writes, on which checksums depend, however parts are shared', () => {
  const write = jsonWriter()
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), fc.string({ unit: 'binary' }), (part, other, key) => {
      const build = { part, [key]: other, gone: undefined, list: [part, undefined], 7: key }
      for (const value of [part, { build }, { a: { b: { c: build, d: { build } } } }, { gone: undefined }])
        expect(write(value)).toBe(JSON.stringify(value))
    }),
  )
})

it('gives the same as bytes, with a long shared part and a buffer that has to grow', () => {
  const kit = [{ name: 'Épée 剣 🗡'.repeat(40) }]
  const records = [1, 2, 3].map((id) => ({
    id,
    data: { kit, empty: {}, gone: undefined, name: `Zoé ${id}` },
  }))
  const bytes = new JsonBytes()
  for (const batch of [records, records.slice(1)]) {
    for (const record of batch) bytes.add(record, '\n')
    expect(new TextDecoder().decode(bytes.take())).toBe(batch.map((it) => `${JSON.stringify(it)}\n`).join(''))
  }
})
