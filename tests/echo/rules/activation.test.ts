import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import {
  activate,
  answered,
  commanded,
  finish,
  inStepWith,
  joinedBy,
  nextCycle,
  recruitable,
  reopened,
  stageOf,
  underWay,
  withDeck,
} from '@/echo/rules/activation'
import { SITUATIONS } from '@/echo/rules/conditions'
import { HOUSE_DECKS } from '@/echo/rules/house-decks'
import { measured, moved, nextUp, queueOf, waiting, withScale } from '@/echo/rules/queue'
import { echoSchema, newEcho, remembering, without } from '@/core/echo/state'
import { proposalsFor } from '@/echo/rules/table'
import { whyRow } from '@/echo/rules/wording'
import { card, deckOf, echoOf, figure, say, situation, tableOf } from '@tests/support/echo'

const names = (figures) => figures.map(({ name }) => name).join(' ')
const drawn = (echo, table) => activate(echo, table, nextUp(echo, table))
const counts = ({ pile }) => [pile.draw.length, pile.discards.length]
const same = (count, rows) => echoOf(...Array(count).fill(card('', rows)))

describe('the order of activation (2.2)', () => {
  const table = tableOf('ann BOB cy DEE')
  const at = (distances) =>
    Object.entries(distances).reduce((echo, [id, far]) => measured(echo, table, id, far), echoOf(card()))

  it('is heroes first, then the nearest first', () => {
    expect(names(queueOf(at({ ann: 20, bob: 50, cy: 5, dee: 40 }), table))).toBe('DEE BOB cy ann')
  })

  it('puts the unmeasured last, and follows a correction', () => {
    expect(names(queueOf(at({ cy: 30 }), table))).toBe('BOB DEE cy ann')
    expect(names(queueOf(measured(at({ cy: 30, ann: 40 }), table, 'cy', 41), table))).toBe('BOB DEE ann cy')
  })

  it('can be set by hand, though nobody passes a hero', () => {
    const echo = moved(at({}), table, table.figures[2], -1)
    expect(names(queueOf(echo, table))).toBe('BOB DEE cy ann')
    expect(moved(echo, table, table.figures[2], -1)).toBe(echo)
  })

  it('takes the player’s word on who is a hero', () => {
    expect(names(queueOf(remembering(at({}), 'bob', { hero: false }), table))).toBe('DEE ann BOB cy')
  })

  it('gives way to initiative, and to whose turn it is', () => {
    const rolled = { ...table, initiative: ['cy', 'dee', 'ann', 'bob'], playing: ['ann'] }
    expect(names(queueOf(at({ bob: 1 }), rolled))).toBe('cy DEE ann BOB')
    expect(nextUp(at({}), rolled).name).toBe('ann')
  })

  it('converts distances with the scale', () => {
    expect(withScale(at({ ann: 25.4 }), 'in').memories.ann.distance).toBe(10)
  })
})

describe('a card’s conditions (2.4)', () => {
  const table = tableOf('ann bob')
  const proposed = (echo, at = table) =>
    Object.entries(proposalsFor(echo, at, at.figures[0]))
      .flatMap(([id, { holds }]) => (holds ? id : []))
      .join('')

  it('are not asked when it ignores them all', () => {
    expect(underWay(drawn(echoOf(card()), table)).row).toBe('echo')
  })

  it('say which of them decided', () => {
    expect(say(whyRow(card('ECho'), 'general', situation('EH')))).toBe(
      'the card wanted cover, no opponent in sight.',
    )
    expect(say(whyRow(card('ec'), 'echo', situation('O')))).toBe(
      'everything matches the card (no friend close by, no cover).',
    )
  })

  it('are remembered, for those that were asked', () => {
    expect(proposed(answered(drawn(echoOf(card('Eh')), table), table, situation('EHO')))).toBe('EH')
  })

  it('are filled in by the game, and a correction stands until the game changes its mind', () => {
    const [covered, exposed] = [true, false].map((C) =>
      tableOf([figure('ann', { known: { C } }), figure('bob')]),
    )
    const asked = drawn(echoOf(card('C')), covered)
    expect(proposed(asked, covered)).toBe('C')
    expect(proposed(answered(asked, covered, situation()), covered)).toBe('')
    expect(proposed(answered(asked, covered, situation('C')), exposed)).toBe('')
    expect(proposed(answered(asked, exposed, situation()), covered)).toBe('C')
  })

  it('take O from the nearest opponent, strictly under 2 U, unless an objective is named (7.7)', () => {
    const at = (distance) => measured(echoOf(card()), table, 'ann', distance)
    expect([at(19.9), at(20), { ...at(5), objective: 'The bridge' }].map((it) => proposed(it))).toEqual([
      'O',
      '',
      '',
    ])
  })

  it('can be corrected without drawing again', () => {
    const wrong = answered(drawn(echoOf(card('H'), card('H')), table), table, situation())
    const right = answered(reopened(wrong), table, situation('H'))
    expect([wrong, right].map((it) => underWay(it).row)).toEqual(['general', 'echo'])
    expect(right.pile).toEqual(wrong.pile)
  })
})

it('has a hero test first, and read the conditions only on a failure (2.5)', () => {
  const hero = drawn(echoOf(card('H')), tableOf('ANN'))
  expect(stageOf(underWay(hero))).toBe('command')
  expect(underWay(commanded(hero, true)).row).toBe('hero')
  expect(stageOf(underWay(commanded(hero, false)))).toBe('conditions')
})

it('sweeps into a group only friends who have not acted (5)', () => {
  const table = tableOf([...tableOf('ann bob cy dee').figures, figure('eve', { sideId: 'other' })])
  const echo = drawn(drawn(same(3, { echo: ['groupUnit', 'advance'] }), table), table)
  expect(names(recruitable(echo, table))).toBe('cy dee')
  expect(names(waiting(joinedBy(echo, table, ['ann', 'cy', 'eve']), table))).toBe('dee eve')
  expect(recruitable(drawn(echoOf(card()), table), table)).toEqual([])
})

describe('the deck', () => {
  const table = tableOf('ann bob cy')
  const play = (echo, times) => (times === 0 ? echo : play(finish(drawn(echo, table), table), times - 1))

  it('is shuffled whole at the end of a cycle (2.7)', () => {
    const played = play(same(6, {}), 3)
    expect([played, nextCycle(played, table)].map(counts)).toEqual([
      [3, 3],
      [6, 0],
    ])
  })

  it('takes its discards back, but not the card in play (6.1)', () => {
    expect(counts(play(same(6, { echo: ['advance', 'recycle'] }), 3))).toEqual([5, 1])
  })

  it('stays as it is for one cycle (6.2)', () => {
    const kept = nextCycle(play(same(6, { echo: ['advance', 'keepPile'] }), 2), table)
    expect([kept, nextCycle(kept, table)].map(counts)).toEqual([
      [4, 2],
      [6, 0],
    ])
  })

  it('loses its top card (6.3)', () => {
    expect(counts(play(same(6, { echo: ['advance', 'burn'] }), 2))).toEqual([2, 4])
  })

  it('is made again from the discards when it runs out, even with one card', () => {
    expect(counts(play(same(2, {}), 3))).toEqual([1, 1])
    expect(counts(play(same(1, { echo: ['burn', 'advance'] }), 3))).toEqual([0, 1])
  })

  it('follows its seed, and turns up every card about as often', () => {
    const first = (seed) => underWay(drawn(newEcho(HOUSE_DECKS[0]), { ...table, seed })).card
    const tally = Array(18).fill(0)
    for (let seed = 0; seed < 1800; seed++) tally[first(seed)]++
    expect(first(7)).toBe(first(7))
    // 100 each on average, give or take 10.
    expect(tally.filter((it) => it < 60 || it > 140)).toEqual([])
  })

  it('is refused when a card is missing or doubled', () => {
    const echo = same(3, {})
    for (const draw of [
      [0, 1],
      [0, 1, 1],
      [0, 1, 3],
    ])
      expect(echoSchema.safeParse({ ...echo, pile: { ...echo.pile, draw } }).error.issues[0].message).toBe(
        'problem.deck.pile',
      )
  })

  it('can be changed in the middle of a cycle, and nobody acts twice', () => {
    const echo = withDeck(drawn(play(same(6, {}), 1), table), deckOf(card()))
    expect([counts(echo), names(waiting(echo, table))]).toEqual([[1, 0], 'bob cy'])
  })
})

it('catches up with a fight: a new turn ends the activation, a new round the cycle', () => {
  const table = tableOf('ann bob', { round: 1, turn: 'ann' })
  const echo = drawn(same(4, {}), table)
  expect(inStepWith(echo, table)).toBe(echo)
  expect(counts(inStepWith(echo, { ...table, turn: 'bob' }))).toEqual([3, 1])
  expect(inStepWith(echo, { ...table, round: 4 })).toMatchObject({
    cycle: 4,
    activations: [],
    pile: { discards: [] },
  })
})

it('never loses or doubles a card, and activates each figure once a cycle', () => {
  const choices = fc.infiniteStream(fc.nat())
  const roster = fc.array(fc.boolean(), { minLength: 1, maxLength: 25 })
  fc.assert(
    fc.property(
      fc.constantFrom(...HOUSE_DECKS),
      fc.integer({ min: 1, max: 18 }),
      roster,
      fc.nat(),
      choices,
      (deck, size, heroes, seed, stream) => {
        const pick = (count) => stream.next().value % count
        const table = tableOf(
          heroes.map((hero, index) => figure(`f${index}`, { hero })),
          { seed },
        )
        let echo = newEcho({ ...deck, cards: deck.cards.slice(0, size) })
        const become = (next) => {
          echo = next
          const inPlay = underWay(echo) ? [underWay(echo).card] : []
          const cards = [...echo.pile.draw, ...echo.pile.discards, ...inPlay].sort((a, b) => a - b)
          expect(cards.join()).toBe([...Array(size).keys()].join())
        }
        for (let cycle = 0; cycle < 3; cycle++) {
          const acted = []
          while (nextUp(echo, table)) {
            become(drawn(echo, table))
            if (stageOf(underWay(echo)) === 'command') become(commanded(echo, pick(2) === 0))
            if (stageOf(underWay(echo)) === 'conditions') become(answered(echo, table, SITUATIONS[pick(16)]))
            become(
              joinedBy(
                echo,
                table,
                table.figures.flatMap(({ id }) => (pick(3) === 0 ? id : [])),
              ),
            )
            acted.push(underWay(echo).figureId, ...underWay(echo).companionIds)
            if (pick(20) === 0)
              expect(
                echoSchema.safeParse(without(echo, new Set([underWay(echo).figureId]))).error,
              ).toBeUndefined()
            if (pick(2) === 0) become(finish(echo, table))
          }
          expect(acted.toSorted()).toEqual(table.figures.map(({ id }) => id).sort())
          become(nextCycle(echo, table))
        }
      },
    ),
  )
})
