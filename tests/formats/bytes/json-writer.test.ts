import fc from 'fast-check'
import { expect, it } from 'vitest'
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
