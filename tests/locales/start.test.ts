import { expect, it } from 'vitest'
import { isMessageKey, loadOutlineMessages } from '@/locales/translator'
import { gameIds, loadedOutline, loadOutline } from '@/core/game/registry'
import { gameScreens, loadGameScreens } from '@/ui/features/workspace/games'

it.each(gameIds())('words the rail and the roster of %s from its outline alone', async (id) => {
  await Promise.all([loadOutline(id), loadOutlineMessages(id), loadGameScreens(id)])
  const labels = [
    ...loadedOutline(id).columns.flatMap(({ label, short }) => [label, short]),
    ...Object.values(gameScreens(id).pages).map(({ label }) => label),
  ]
  expect(labels.flat().filter(({ key }) => !isMessageKey(key))).toEqual([])
})
