import { expect, it } from 'vitest'
import { ofType } from '@/core/records/records'
import { sampleFight } from '@/games/halo/rules/fight/sample'

it.each([
  ['en', 'Kig-yar sniper 1', / the /],
  ['fr', 'Kig-yar guetteur 1', / les /],
])('writes the sample’s names and stories in the reader’s language: %s', async (language, sniper, word) => {
  const records = await sampleFight(language)
  expect(ofType(records, 'fight')[0].data.fighters.at(-1).name).toBe(sniper)
  expect(
    ofType(records, 'character')
      .map(({ data }) => data.story)
      .join(),
  ).toMatch(word)
})
