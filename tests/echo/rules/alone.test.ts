import { expect, it } from 'vitest'
import { chance } from '@/core/dice/step'
import { activate, withLatestDeck } from '@/echo/rules/activation'
import { dismissed, enlisted, evenChance, newGame, setDown, soloTable } from '@/echo/rules/alone'
import { queueOf } from '@/echo/rules/queue'
import { planDraw } from '@/echo/rules/steps'
import { soloSchema } from '@/core/echo/solo'
import { card, echoOf, say, deckOf } from '@tests/support/echo'
import { sequentialIds } from '@tests/support/halo'

const empty = { seed: 1, figures: [], echo: echoOf(card('H'), card('C')) }
const names = (solo) => queueOf(solo.echo, soloTable(solo)).map(({ name }) => name)

it('reads a list of names, with heroes and copies', () => {
  const ids = sequentialIds()
  const solo = enlisted(empty, 'Orc x2\r\n\n  Troll \nShaman *\n★ Boss ×2', ids)
  expect(names(solo)).toEqual(['Shaman', 'Boss 1', 'Boss 2', 'Orc 1', 'Orc 2', 'Troll'])
  expect(names(enlisted(solo, 'Orc x2\nTroll', ids)).slice(6)).toEqual(['Orc 3', 'Orc 4', 'Troll 2'])
})

it.each([
  ['Orc\nRat x99999999999', 'Line 2: ECHO plays at most 300 figures.'],
  ['Orc x0', 'Line 1: there must be at least one figure.'],
  [`\n${'a'.repeat(201)}`, 'Line 2: a name has at most 200 characters.'],
])('names the line that it refuses', (list, reason) => {
  const refusal = () => {
    try {
      return enlisted(empty, list, sequentialIds())
    } catch (error) {
      return say(error.reason)
    }
  }
  expect(refusal()).toBe(reason)
})

it.each(['Archer* x2', 'Archer * x2', 'Archer*x2', '*Archer x2', 'Archer x2 *'])(
  'reads “%s” as two heroes',
  (line) => {
    const { figures, echo } = enlisted(empty, line, sequentialIds())
    expect(figures.map(({ id, name }) => [name, echo.memories[id]?.hero])).toEqual([
      ['Archer 1', true],
      ['Archer 2', true],
    ])
  },
)

it('deals an edited deck in a new game, and not in the one under way', () => {
  const solo = enlisted(empty, 'Orc', sequentialIds())
  const table = soloTable(solo)
  const underWay = { ...solo, echo: activate(solo.echo, table, table.figures[0]) }
  const edited = deckOf(card('E'), card('O'), card('H'))
  expect(withLatestDeck(underWay.echo, [edited])).toBe(underWay.echo)
  expect(withLatestDeck(newGame(underWay, 2).echo, [edited])).toMatchObject({
    deck: edited,
    pile: { draw: [0, 1, 2] },
  })
  expect(withLatestDeck(newGame(underWay, 2).echo, []).deck).toEqual(empty.echo.deck)
})

it('draws only once a cycle for a figure', () => {
  const solo = enlisted(empty, 'Orc', sequentialIds())
  const table = soloTable(solo)
  const draw = (echo) => planDraw(echo, table, table.figures[0])
  expect(say(draw(draw(solo.echo).play().echo).problem)).toBe('Orc has already acted in this cycle.')
})

it('passes over the fallen, until a new game', () => {
  const solo = enlisted(empty, 'Orc\nBoss *', sequentialIds())
  const fallen = setDown(solo, solo.figures[1].id, true)
  expect([fallen, newGame(fallen, 2)].map(names)).toEqual([['Orc'], ['Boss', 'Orc']])
})

it('discards the card of a figure removed in its own activation', () => {
  const solo = enlisted(empty, 'Orc', sequentialIds())
  const table = soloTable(solo)
  const left = dismissed({ ...solo, echo: activate(solo.echo, table, table.figures[0]) }, [
    solo.figures[0].id,
  ])
  expect(soloSchema.parse(left).echo.pile.discards).toHaveLength(1)
})

it('gives a hero an even chance', () => {
  expect(chance(evenChance, (passed) => passed)).toBe(0.5)
})
