import { expect, test } from 'vitest'
import { retyping, whileTyping } from '@/ui/kit/typing'

test('each key of a burst starts from what it found, unless something else has changed that', () => {
  let list = []
  const retyped = retyping(() => list)
  const key = (burst, value) => whileTyping(burst, () => (list = retyped((start) => [...start, value])))
  key('a', 1)
  key('a', 18)
  key('b', 2)
  expect(list).toEqual([18, 2])
  list = [7]
  key('b', 25)
  expect(list).toEqual([7, 25])
})
