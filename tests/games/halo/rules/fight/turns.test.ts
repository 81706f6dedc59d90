import { describe, expect, it } from 'vitest'
import { withFighter } from '@/core/fight/fight'
import { addFighters, removeFighter } from '@/core/fight/setup'
import { victors } from '@/core/fight/fighters'
import { addCopy } from '@/games/halo/rules/build'
import { withdraw } from '@/games/halo/rules/fight/actions'
import { isFighting } from '@/games/halo/rules/fight/figures'
import { rollInitiative, setInitiative, tiedAhead, winTie } from '@/games/halo/rules/fight/initiative'
import { engage, resolveFirst } from '@/games/halo/rules/fight/melee'
import { playOrder } from '@/games/halo/rules/fight/state'
import { fightRules } from '@/games/halo/rules/fight/fight-rules'
import { endFight, nextTurn, startFight } from '@/games/halo/rules/fight/turns'
import { itemsOfKind, stateOf } from '@/games/halo/rules/items'
import { ownCondition } from '@/games/halo/rules/play/conditions'
import { spendShot } from '@/games/halo/rules/play/firing'
import { fighterIn, fightOf } from '@tests/support/fight'
import { custom, rolled, sequentialIds, sheetOf, weapon } from '@tests/support/halo'
import { arena, keysOf, next, rules, started, turnsOf } from '@tests/support/turns'

const plain = sheetOf()
const hurt = (state, details = {}) => sheetOf({}, { state, ...details })
const minion = (details = {}) => ({ sheet: plain, templateId: 'unggoy', ...details })
const stateIn = (fight, id) => fighterIn(fight, id).sheet.state

describe('initiative', () => {
  it('is D20 + the Agility bonus + the situation, highest first', () => {
    const night = { sheet: sheetOf({ agility: 20 }), status: { initiativeModifier: 5 } }
    const fight = started({ unsc: { a: sheetOf({ agility: 47 }), b: night }, foe: { c: plain } }, 8, 7, 10)
    expect(fight.fighters.map(({ status }) => status.initiative)).toEqual([12, 14, 13])
    expect(fight.flow.order).toEqual(['b', 'c', 'a'])
  })

  it('gives a tie to the higher Agility', () => {
    const fight = started(
      { unsc: { a: sheetOf({ agility: 35 }) }, foe: { b: sheetOf({ agility: 42 }) } },
      17,
      16,
    )
    expect(fight.flow.order).toEqual(['b', 'a'])
    expect(tiedAhead(fight, 'a')).toBeUndefined()
  })

  it('leaves a perfect tie to the GM, whose word outlasts a new score', () => {
    const fight = started({ unsc: { a: plain }, foe: { b: minion(), c: minion(), d: plain } }, 10, 10, 2)
    expect(fight.flow.order).toEqual(['a', 'b', 'c', 'd'])
    expect(setInitiative(winTie(fight, 'c'), 'd', 20).flow.order).toEqual(['d', 'b', 'c', 'a'])
  })

  it('is rolled once for a group of minions, who then share a turn', () => {
    const fight = started({ unsc: { a: plain }, foe: { b: minion(), c: minion() } }, 5, 15)
    expect(turnsOf(fight, 3)).toEqual(['1:b+c', '1:a', '2:b+c'])
  })

  it('lets a reinforcement play this round only if its place is still to come', () => {
    const fight = next(started({ unsc: { a: plain }, foe: { b: plain } }, 15, 10))
    const recruits = ['x', 'y'].map((name) => ({ name, sheet: plain }))
    const joined = addFighters(fight, 'foe', recruits, fightRules, sequentialIds('late'))
    expect(turnsOf(next(joined, 20, 1), 3)).toEqual(['1:late-2', '2:late-1', '2:a'])
  })

  it('gives a minion who joins its group the group’s place, with no roll', () => {
    const fight = started({ unsc: { a: plain }, foe: { b: minion(), c: plain } }, 15, 10, 10)
    const joined = addFighters(fight, 'foe', [{ name: 'x', ...minion() }], fightRules, () => 'x')
    expect(rolled(rollInitiative(joined, rules)).fight.flow.order).toEqual(['a', 'b', 'x', 'c'])
  })
})

describe('rounds', () => {
  const surprised = { sheet: plain, status: { surprised: true } }

  it('skips the surprised in the first round, during which they are unaware', () => {
    const fight = started({ unsc: { a: surprised }, foe: { b: plain } })
    expect(turnsOf(fight, 3)).toEqual(['1:b', '2:a', '2:b'])
    expect([fight, next(fight)].map((it) => fighterIn(it, 'a').status.aware)).toEqual([false, true])
  })

  it('starts in the second round if everyone is surprised', () => {
    expect(turnsOf(started({ unsc: { a: surprised }, foe: { b: surprised } }), 1)).toEqual(['2:a'])
  })

  it('passes over the fallen, prisoners and those taken off the table', () => {
    const fight = started({
      unsc: { a: plain },
      foe: { b: hurt({ hitPointsLost: 30 }), c: plain, d: plain, e: plain },
    })
    expect(turnsOf(removeFighter(withdraw(fight, ['c'], 'surrendered').fight, 'd'), 3)).toEqual([
      '1:a',
      '1:e',
      '2:a',
    ])
  })

  it('lets one round go by at a time when nobody can act', () => {
    const fight = withdraw(started({ unsc: { a: plain }, foe: { b: plain } }), ['a', 'b'], 'fled').fight
    expect(turnsOf(next(fight), 2)).toEqual(['2:', '3:'])
  })

  it('keeps the fighters as they were before any bookkeeping', () => {
    const fight = started({ unsc: { a: hurt({ bleeds: 2 }) }, foe: { b: plain } })
    expect([fight.opening[0].sheet.state.hitPointsLost, stateIn(fight, 'a').hitPointsLost]).toEqual([0, 2])
  })
})

describe('melees', () => {
  const example = () =>
    started({ unsc: { james: plain, kate: plain }, foe: { unggoy: plain, sangheili: plain } }, 20, 10, 15, 5)

  it('come first: the example of I.4.6', () => {
    expect(playOrder(example())).toEqual(['james', 'unggoy', 'kate', 'sangheili'])
    expect(playOrder(engage(example(), 'sangheili', 'kate'))).toEqual([
      'kate',
      'sangheili',
      'james',
      'unggoy',
    ])
  })

  it('give nobody a second turn, and take nobody’s away', () => {
    expect(turnsOf(engage(example(), 'james', 'sangheili'), 6)).toEqual([
      '1:james',
      '1:sangheili',
      '1:unggoy',
      '1:kate',
      '2:james',
      '2:sangheili',
    ])
  })

  it('are resolved in the GM’s order, and merge when they touch', () => {
    const two = engage(engage(example(), 'kate', 'sangheili'), 'james', 'unggoy')
    expect(playOrder(two)).toEqual(['kate', 'sangheili', 'james', 'unggoy'])
    expect(playOrder(resolveFirst(two, 'james'))).toEqual(['james', 'unggoy', 'kate', 'sangheili'])
    expect(engage(two, 'kate', 'unggoy').flow.melees.map((it) => it.length)).toEqual([4])
  })

  it('end when one side has fallen', () => {
    const fight = withFighter(engage(example(), 'kate', 'sangheili'), 'sangheili', {
      sheet: hurt({ hitPointsLost: 30 }),
    })
    expect(next(fight).flow).toMatchObject({ melees: [], current: ['unggoy'] })
  })

  it('take a minion out of its group’s turn', () => {
    const fight = started({ unsc: { a: plain }, foe: { b: minion(), c: minion(), d: minion() } }, 15, 5)
    expect(turnsOf(engage(fight, 'a', 'c'), 3)).toEqual(['1:a', '1:c', '1:b+d'])
  })
})

describe('the start of a turn', () => {
  const second = (sheet) => started({ unsc: { a: plain }, foe: { b: sheet } })

  it('takes bleeding and burning, and places the handicap that they cause', () => {
    const flames = custom('condition', { status: 'burning', hitPointsPerRound: 3 })
    // 30 − 4 − 2 − 3 = 21, under 75 %. A 12 is the torso.
    const fight = next(second(hurt({ hitPointsLost: 4, bleeds: 2 }, { conditions: [flames] })), 12)
    expect(stateIn(fight, 'b')).toMatchObject({
      hitPointsLost: 9,
      handicaps: [{ part: 'torso', severity: 'light' }],
    })
  })

  it('moves on when a figure bleeds to death', () => {
    const start = started({
      unsc: { a: plain },
      foe: { c: plain, b: hurt({ hitPointsLost: 29, bleeds: 1 }) },
    })
    const { fight, reports } = rolled(nextTurn(next(start), arena))
    expect([stateIn(fight, 'b').dead, fight.flow.current, reports[0].fighterIds]).toEqual([
      true,
      ['a'],
      ['b'],
    ])
  })

  it('stops when the last enemy bleeds to death, before the winner bleeds again (I.4.2)', () => {
    const dying = (left) => hurt({ hitPointsLost: 30 - left, bleeds: 1 })
    const won = next(started({ unsc: { a: dying(2) }, foe: { b: dying(1) } }))
    expect([stateIn(won, 'b').dead, stateIn(won, 'a').hitPointsLost]).toEqual([true, 29])
    expect([won.round, won.flow.current]).toEqual([1, []])
  })

  it('stops alike with a hidden enemy left, so as not to give it away', () => {
    const foe = { b: hurt({ hitPointsLost: 29, bleeds: 1 }), c: { sheet: plain, hidden: true } }
    expect(turnsOf(started({ unsc: { a: plain }, foe }), 4)).toEqual(['1:a', '1:', '1:c', '2:a'])
  })

  it('goes on after the victory if the GM asks for another turn', () => {
    expect(turnsOf(second(hurt({ hitPointsLost: 29, bleeds: 1 })), 4)).toEqual(['1:a', '1:', '2:a', '3:a'])
  })

  it('counts down the conditions of those who cannot act', () => {
    const newId = sequentialIds()
    const stun = ownCondition('Out cold', 0, 2, newId)
    const asleep = addCopy(plain, { ...stun, entry: { ...stun.entry, status: 'unconscious' } }, newId)
    expect(turnsOf(second(asleep), 3)).toEqual(['1:a', '2:a', '2:b'])
  })

  it('keeps an overheated weapon silent for two whole rounds, while it cools', () => {
    const plasma = weapon('rifle', { feed: 'energy', fireFamily: 'automatic', charge: 50, resistance: 3 })
    const armed = sheetOf({}, { items: [plasma] })
    const [gun] = itemsOfKind(armed, 'weapon')
    let fight = started({ unsc: { a: armed }, foe: { b: plain } })
    fight = withFighter(fight, 'a', { sheet: spendShot(armed, gun, 'suppression').sheet })
    const seen = [2, 3, 4].map(() => {
      fight = next(next(fight))
      const { lockedTurns, heat } = stateOf(fighterIn(fight, 'a').sheet, gun)
      return [lockedTurns > 0, 3 - heat]
    })
    expect(seen).toEqual([
      [true, 0],
      [true, 2],
      [false, 3],
    ])
  })

  it('keeps a hidden figure’s rolls and wounds secret', () => {
    const prepared = fightOf({ unsc: { a: plain }, foe: { b: { sheet: hurt({ bleeds: 1 }), hidden: true } } })
    const { reports } = rolled(startFight(prepared, arena), 1, 20)
    expect(reports.map(({ fighterIds, secret }) => [...fighterIds, secret])).toEqual([
      ['a', false],
      ['b', true],
      ['b', true],
    ])
  })
})

describe('the end', () => {
  it('comes when no enemies are left, friendly sides being allies', () => {
    const three = started({ unsc: { a: plain }, rebels: { b: plain }, foe: { c: plain } })
    const fight = withdraw(three, ['c'], 'surrendered').fight
    const standing = (it) => isFighting(it, rules)
    expect(victors(fight, standing)).toBeNull()
    const sides = fight.sides.map((side) => ({ ...side, friendly: side.id !== 'foe' }))
    expect(victors({ ...fight, sides }, standing).map(({ id }) => id)).toEqual(['unsc', 'rebels'])
  })

  it('refills the shields of the living, and nothing else', () => {
    const items = [custom('energyShield', { shieldPoints: 20 })]
    const drained = (state) => hurt({ shieldPointsLost: 20, ...state }, { items })
    const sides = {
      unsc: { a: drained({ hitPointsLost: 30 }) },
      foe: { b: drained({ hitPointsLost: 30, dead: true }) },
    }
    const { fight } = endFight(started(sides), rules)
    expect(fight.phase).toBe('review')
    expect(
      fight.fighters.map(({ sheet: { state } }) => [state.shieldPointsLost, state.hitPointsLost]),
    ).toEqual([
      [0, 30],
      [20, 30],
    ])
  })
})

it.each([
  [0, 'unhurt'],
  [7, 'grazed'],
  [8, 'hurt'],
  [16, 'badlyHurt'],
  [23, 'critical'],
  [30, 'outOfAction'],
])('words %i PV lost of 30 as %s', (hitPointsLost, word) => {
  const [fighter] = fightOf({ foe: { a: hurt({ hitPointsLost }) } }).fighters
  expect(keysOf(fightRules.condition(fighter, rules))).toEqual([word])
})
