// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { computed, nextTick, ref } from 'vue'
import { fewAtATime } from '@/ui/kit/few-at-a-time'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** A list of a word's letters. Gives what it shows at each frame after each word is typed, with those that wait in capitals. */
async function framesOf(first, ...typed) {
  const word = ref(first)
  const wanted = computed(() => [...word.value].map((letter, index) => ({ letter, index })))
  const drawn = fewAtATime(wanted, [word], 2)
  const frames = []
  for (const [next, count] of typed) {
    await nextTick()
    word.value = next
    for (let frame = 0; frame < count; frame++) {
      await nextTick()
      vi.advanceTimersToNextFrame()
      frames.push(
        drawn.value.map(({ letter, waiting }) => (waiting ? letter.toUpperCase() : letter)).join(''),
      )
    }
  }
  return frames
}

it('redraws the first part at once, and the others so many to a frame', async () => {
  expect(await framesOf('aaaaaa', ['bbbbbb', 4])).toEqual(['bAAAAA', 'bbbAAA', 'bbbbbA', 'bbbbbb'])
})

it('drops at once what a shorter list no longer has, and adds to a longer one as it goes', async () => {
  expect(await framesOf('aaaaaa', ['bb', 2], ['cccc', 3])).toEqual(['bA', 'bb', 'cB', 'ccc', 'cccc'])
})

it('starts again from the top when a key comes before it has finished', async () => {
  expect(await framesOf('aaaaa', ['bbbbb', 2], ['ccccc', 3])).toEqual([
    ...['bAAAA', 'bbbAA'],
    ...['cBBAA', 'cccAA', 'ccccc'],
  ])
})
