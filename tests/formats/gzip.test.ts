import { expect, test } from 'vitest'
import { gzip, unpack } from '@/formats/gzip'
import { refusalOf } from '@tests/support/records'

async function* megabytes(count) {
  for (let index = 0; index < count; index++) yield 'x'.repeat(1e6)
}

test('nothing is packed that could not be unpacked', async () => {
  expect(await unpack(await gzip(megabytes(2), 2e6), 'gzip', 2e6)).toHaveLength(2e6)
  expect(await refusalOf(() => gzip(megabytes(3), 2e6))).toContain('2 MB')
})
