import { expect, test } from 'vitest'
import { isMessage, labelSchema, msg } from '@/core/i18n/message'

test('a message is told from text', () => {
  expect([msg('a'), 'key', { fr: 'Clé', en: 'Key' }].map(isMessage)).toEqual([true, false, false])
})

test('labels nest, and hold nothing but labels and numbers', () => {
  const label = msg('a', {
    count: 2,
    parts: ['Typed', { fr: 'Oui', en: 'Yes' }, msg('b', { name: msg('c') })],
  })
  expect(labelSchema.parse(label)).toEqual(label)
  expect(labelSchema.safeParse(msg('a', { flag: true })).success).toBe(false)
})
