import { expect, it } from 'vitest'
import { shallowRef } from 'vue'
import { stable } from '@/ui/kit/stable'

it('keeps what has not changed, and follows what has', () => {
  const numbers = shallowRef([1, 2])
  const list = stable(() => numbers.value.map((value) => ({ value })))
  const first = list.value
  numbers.value = [1, 2]
  expect(list.value).toBe(first)
  numbers.value = [1, 3]
  expect(list.value).toEqual([{ value: 1 }, { value: 3 }])
  expect(list.value[0]).toBe(first[0])
  numbers.value = [1]
  expect(list.value).toEqual([{ value: 1 }])
})
