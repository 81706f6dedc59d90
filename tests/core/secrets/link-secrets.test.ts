import { expect, it } from 'vitest'
import { handoutOf } from '@/core/secrets/handout'
import { playersView } from '@/core/secrets/players-view'
import { secretsIn } from '@/core/secrets/secrets'
import { preparedCampaign } from '@tests/support/notes'

const records = preparedCampaign()
const record = (id) => records.find((it) => it.id === id)

it('gives the players handouts and the pictures of their texts, and only the words of a link to anything else', () => {
  const view = playersView(records)
  expect(view.map(({ id }) => id)).toEqual(['campaign', 'james', 'orders', 'map'])
  expect(JSON.stringify(view)).not.toContain('classified')
  expect(view[0].data.missions[0].briefing).toBe(
    'Read [[page:orders|orders]], find the masked man at the mill.',
  )
  expect(secretsIn(records)).toMatchObject({ pages: 1, pictures: 1, missionNotes: 1 })
})

it('puts a handout, a picture or a character on the players’ screen, and never a secret page', () => {
  expect(handoutOf(record('classified-lair'), [], [])).toBeNull()
  expect(handoutOf(record('orders'), [], [])).toMatchObject({ name: 'orders', text: 'For Jim on Raid.' })
  expect(handoutOf(record('james'), [], [])).toMatchObject({ name: 'James Okafor', text: '' })
  const picture = handoutOf(record('map'), [], [])
  expect(picture.records.at(-1).data.base64).toBe(record('map').data.base64)
  expect(JSON.stringify(picture)).not.toContain('classified')
})
