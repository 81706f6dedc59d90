import { expect, it } from 'vitest'
import { haloMessages } from '@/games/halo/locales'
import { logMessages } from '@/games/halo/locales/log'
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

it('has in the dice log’s messages all that a roll on a Halo sheet names', () => {
  const sources = import.meta.glob<string>(
    [
      '../../src/games/halo/rules/*.ts',
      '../../src/games/halo/rules/play/*.ts',
      '../../src/games/halo/ui/{play,party}/*',
      '!**/change-wording.ts',
    ],
    { eager: true, query: '?raw', import: 'default' },
  )
  const named = Object.values(sources).flatMap((text) =>
    [...text.matchAll(/\bmsg\(\s*['`](halo\.[\w.]+)/g)].map(([, key]) => key),
  )
  const later = Object.keys(haloMessages).filter((key) => !(key in logMessages))
  expect(named.length).toBeGreaterThan(100)
  expect(
    later.filter((key) => named.some((it) => (it.endsWith('.') ? key.startsWith(it) : key === it))),
  ).toEqual([])
})
