import { describe, expect, it } from 'vitest'
import { behaviourIn, meanBehaviour } from '@/echo/rules/behaviour'
import { rowFor, SITUATIONS } from '@/echo/rules/conditions'
import { ACTIONS, CONDITIONS, deckSchema, isEither, isPileAction, PILE_ACTIONS } from '@/core/echo/deck'
import { blankCard } from '@/echo/rules/editing'
import { HOUSE_DECKS } from '@/echo/rules/house-decks'

const actionsIn = (row) => row.flatMap((it) => (isEither(it) ? it.either.flat() : it))

const [balanced, aggressive, cautious] = HOUSE_DECKS
const rowsOf = ({ cards }) => cards.flatMap(({ echo, general, hero }) => [echo, general, hero])

/** Four signs in the order E, C, H, O. On a card, a dot stands for either. */
const signs = ({ E, C, H, O }) => [E, C, H, O].map((it) => (it === null ? '.' : it ? 'y' : 'n')).join('')
const meeting = (conditions) =>
  SITUATIONS.filter((it) => rowFor({ ...blankCard(), conditions }, it) === 'echo').map(signs)

it('knows 16 different situations', () => {
  expect(new Set(SITUATIONS.map(signs)).size).toBe(16)
})

it('reads the two examples of ECHO 2.4', () => {
  expect(meeting({ E: true, C: true, H: false, O: false })).toEqual(['yynn'])
  expect(meeting({ E: false, C: false, H: null, O: null })).toEqual(['nnnn', 'nnny', 'nnyn', 'nnyy'])
})

describe.each([
  ['balanced', balanced, 5],
  ['aggressive', aggressive, 4],
  ['cautious', cautious, 4],
])('the %s deck', (id, deck, echoCards) => {
  it('is 18 different, valid house cards, with their credit', () => {
    expect(deckSchema.parse(deck)).toMatchObject({ id, source: 'house' })
    expect(deck.cards).toHaveLength(18)
    expect(new Set(deck.cards.map((it) => JSON.stringify(it))).size).toBe(18)
    expect(deck.credit.en).toMatch(/DV8.*Crusher100.*Creative Commons.*share-alike/)
    expect(deck.credit.fr).toMatch(/DV8.*Crusher100.*Creative Commons.*mêmes conditions/)
  })

  it('gives the right row of every card in every situation, to heroes and others', () => {
    for (const card of deck.cards) {
      const pattern = new RegExp(signs(card.conditions))
      const expected = SITUATIONS.map((it) => (pattern.test(signs(it)) ? 'echo' : 'general'))
      expect(SITUATIONS.map((it) => rowFor(card, it, false))).toEqual(expected)
      expect(SITUATIONS.map((it) => rowFor(card, it, true))).toEqual(Array(16).fill('hero'))
    }
  })

  it('favours no situation', () => {
    expect(SITUATIONS.map((it) => behaviourIn(deck.cards, it).echoCards)).toEqual(Array(16).fill(echoCards))
  })

  it.each(CONDITIONS)('asks for %s as often as for its opposite', (condition) => {
    const asking = (value) => deck.cards.filter(({ conditions }) => conditions[condition] === value).length
    expect(asking(true)).toBeGreaterThan(2)
    expect(asking(true)).toBe(asking(false))
  })

  it('has the three deck actions, in Hero rows only (ECHO 2.5)', () => {
    expect(deck.cards.flatMap(({ hero }) => hero)).toEqual(expect.arrayContaining([...PILE_ACTIONS]))
    expect(deck.cards.flatMap(({ echo, general }) => [...echo, ...general]).filter(isPileAction)).toEqual([])
  })

  it('orders no charge on a card that asks for no opponent in sight, nor cover to a figure in cover', () => {
    const ordered = (condition, value) =>
      deck.cards
        .filter(({ conditions }) => conditions[condition] === value)
        .flatMap(({ echo }) => actionsIn(echo))
    expect(ordered('H', false).filter((it) => ['charge', 'killHero', 'melee'].includes(it))).toEqual([])
    expect(ordered('C', true)).not.toContain('takeCover')
  })
})

it('uses every action in the balanced deck, and either-or rows', () => {
  expect(new Set(rowsOf(balanced).flatMap(actionsIn))).toEqual(new Set(ACTIONS))
  expect(rowsOf(balanced).flat().some(isEither)).toBe(true)
})

it.each([0, 1])('ranks the decks by temper, with a chance of %d to be in command', (command) => {
  const [bold, even, wary] = [aggressive, balanced, cautious].map(
    ({ cards }) => meanBehaviour(cards, command).chances,
  )
  expect(bold.assault).toBeGreaterThan(1.5 * even.assault)
  expect(even.assault).toBeGreaterThan(1.5 * wary.assault)
  expect(wary.cover).toBeGreaterThan(1.5 * even.cover)
  expect(even.cover).toBeGreaterThan(1.5 * bold.cover)
})
