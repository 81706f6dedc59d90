import { expect, it } from 'vitest'
import '@tests/support/records'
import { keyOfTarget } from '@/core/notes/links'
import { linksOf } from '@/core/notes/prose'
import { checkRecord } from '@/formats/matricule/record-check'
import { ofType } from '@/core/records/records'
import { sampleCampaign } from '@/games/halo/rules/sample/campaign'

it.each([
  ['en', 'Kig-yar sniper 1', / the /],
  ['fr', 'Kig-yar guetteur 1', / les /],
])('writes the sample’s names and stories in the reader’s language: %s', async (language, sniper, word) => {
  const records = await sampleCampaign(language)
  expect(ofType(records, 'fight')[0].data.fighters.at(-1).name).toBe(sniper)
  expect(
    ofType(records, 'character')
      .map(({ data }) => data.story)
      .join(),
  ).toMatch(word)
})

it.each(['en', 'fr'])('is valid, and each of its links leads somewhere: %s', async (language) => {
  const records = (await sampleCampaign(language)).map((record) => checkRecord(record))
  const keys = records.map(({ type, id }) => `${type}:${id}`)
  expect(keys).toEqual(expect.arrayContaining(linksOf(records).map(keyOfTarget)))
  expect(new Set(linksOf(records).map(({ kind }) => kind))).toEqual(
    new Set(['character', 'page', 'fight', 'picture']),
  )
})
