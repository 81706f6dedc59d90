import { expect, test } from 'vitest'
import { TABLE_RANGES } from '@/games/halo/rules/ruleset'
import { referenceTopics } from '@/games/halo/ui/reference'

const keys = Object.keys(TABLE_RANGES)
const listed = referenceTopics.flatMap(({ figures }) => figures)
const covers = (name, key) => key === name || key.startsWith(`${name}.`)

test('every table figure is shown under some topic', () => {
  expect(keys.filter((key) => !listed.some((name) => covers(name, key)))).toEqual([])
})

test('no topic names a table that does not exist', () => {
  expect(listed.filter((name) => !keys.some((key) => covers(name, key)))).toEqual([])
})
