import { expect, it } from 'vitest'
import { packSummaries, unpackSummaries } from '@/storage/summary-text'

const summary = (id, changes = {}) => ({
  ...{
    id,
    campaignId: 'campaign',
    name: id,
    sortKey: id,
    player: '',
    portraitId: null,
    role: 'npc',
    squadId: null,
  },
  ...{ tags: [], favourite: false, archived: false, accent: 'olive', health: 1, stamp: 'stamp' },
  ...{ occupation: 'Scout', attitude: 'wary', status: 'alive', lineKeys: id },
  likeness: { figure: 'masked', field: 'petals', accent: 'violet', mark: null },
  traits: [{ fr: 'Soldat', en: 'Private' }, 'Unggoy'],
  figures: { hitPoints: [20, 25], normal: 0, weapon: { fr: 'Fusil', en: 'Rifle' } },
  ...changes,
})

it('gives back every summary as it was, and writes what they share once', () => {
  const summaries = [
    summary('a'),
    summary('b', { tags: ['act 1'], favourite: true, portraitId: 'face', health: 0.25 }),
    summary('c', { traits: ['0'], figures: { normal: 0, touch: 1, weapon: '1' }, squadId: 'alpha' }),
    summary('d', { traits: [], figures: {} }),
  ]
  const text = packSummaries(summaries)
  expect(unpackSummaries(text)).toStrictEqual(summaries)
  expect(text.match(/Private/g)).toHaveLength(1)
})

it('fills in a row that an older release wrote', () => {
  const packed = JSON.parse(packSummaries([summary('a')]))
  const [read] = unpackSummaries(JSON.stringify({ ...packed, rows: [packed.rows[0].slice(0, 8)] }))
  expect(read).toMatchObject({
    name: 'a',
    occupation: '',
    status: 'alive',
    lineKeys: '',
    likeness: { figure: 'person' },
  })
})

it('leaves out a figure that does not apply', () => {
  const [read] = unpackSummaries(packSummaries([summary('a', { figures: { shield: undefined, normal: 3 } })]))
  expect(read.figures).toStrictEqual({ normal: 3 })
})

it.each([undefined, '{oops', 'null', '{"rows":[7]}', JSON.stringify([summary('a')])])(
  'takes the batch %s for an empty one',
  (text) => expect(unpackSummaries(text)).toEqual([]),
)
