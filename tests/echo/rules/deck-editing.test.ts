import { describe, expect, it } from 'vitest'
import { behaviourIn, meanBehaviour } from '@/echo/rules/behaviour'
import { moved, withAction, withCards, withDeck, withoutDeck } from '@/echo/rules/editing'
import { HOUSE_DECKS } from '@/echo/rules/house-decks'

describe('the behaviour of a deck', () => {
  const ignored = { E: null, C: null, H: null, O: null }
  const cards = [
    {
      conditions: { ...ignored, H: true },
      echo: ['ranged'],
      general: ['run'],
      hero: ['groupHalf', 'charge'],
    },
    {
      conditions: { ...ignored, C: false, H: true },
      echo: [
        {
          either: [
            ['charge', 'melee'],
            ['takeCover', 'ranged'],
          ],
        },
      ],
      general: ['ranged', { either: [['ranged'], ['regroup']] }],
      hero: ['objective', 'burn'],
    },
  ]
  const exposed = { E: false, C: false, H: true, O: false }
  const nothing = { assault: 0, shoot: 0, advance: 0, objective: 0, cover: 0, help: 0, group: 0 }

  it('counts each line of a choice for half', () => {
    expect(behaviourIn(cards, exposed)).toEqual({
      echoCards: 2,
      chances: { ...nothing, shoot: 0.75, assault: 0.25, cover: 0.25 },
    })
  })

  it('counts an order once, however many icons give it', () => {
    expect(behaviourIn(cards, { ...exposed, H: false })).toEqual({
      echoCards: 0,
      chances: { ...nothing, advance: 0.5, shoot: 0.5, help: 0.25 },
    })
  })

  it('weighs the Hero row by the chance of passing the test', () => {
    expect(behaviourIn(cards, exposed, 1)).toEqual({
      echoCards: 0,
      chances: { ...nothing, assault: 0.5, group: 0.5, objective: 0.5 },
    })
    expect(behaviourIn(cards, exposed, 0.25)).toMatchObject({ echoCards: 1.5, chances: { assault: 0.3125 } })
  })

  it('averages the 16 situations', () => {
    expect(meanBehaviour(cards)).toMatchObject({ echoCards: 0.75, chances: { advance: 0.25, cover: 0.0625 } })
  })
})

describe('editing', () => {
  const [first, second] = HOUSE_DECKS

  it('makes a deck the user’s once its cards change, and keeps its credit', () => {
    expect(withCards(first, second.cards)).toEqual({ ...first, source: 'user', cards: second.cards })
  })

  it('keeps a changed deck in its place, and leaves no trace of the last one', () => {
    const empty = { game: 'halo', name: 'Mine', entries: [], tables: {} }
    const pack = [first, second, { ...first, name: 'Renamed' }].reduce(withDeck, empty)
    expect(pack.decks.map(({ name }) => name)).toEqual(['Renamed', second.name])
    expect(withoutDeck(withoutDeck(pack, first.id), second.id)).toStrictEqual(empty)
  })

  it('moves an item either way', () => {
    expect([moved([...'abc'], 0, 1), moved([...'abc'], 2, 1)].map((it) => it.join(''))).toEqual([
      'bac',
      'acb',
    ])
  })

  it('puts a group reach first, or in the place of the one there is', () => {
    expect(withAction(['run'], 'ranged')).toEqual(['run', 'ranged'])
    expect(withAction(['run'], 'groupHalf')).toEqual(['groupHalf', 'run'])
    expect(withAction(['run', 'groupHalf', 'ranged'], 'groupSight')).toEqual(['run', 'groupSight', 'ranged'])
  })
})
