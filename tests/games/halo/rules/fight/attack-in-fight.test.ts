import { describe, expect, it } from 'vitest'
import { loadGameMessages, translatorFor } from '@/locales/translator'
import { withFlow } from '@/core/fight/fighters'
import { replay, run } from '@/core/dice/step'
import { attackAsGroup, attackInFight, followersOf } from '@/games/halo/rules/fight/attack/in-fight'
import { withKeptDice } from '@/games/halo/rules/fight/attack/kept-dice'
import { fateOffers } from '@/games/halo/rules/fight/attack/offers'
import { orderUnmet } from '@/games/halo/rules/fight/attack/orders'
import { armed, plainAttack, unggoy } from '@tests/support/attack'
import { arenaOf, fighterIn, fightOf } from '@tests/support/fight'
import { rolled } from '@tests/support/halo'

await loadGameMessages('halo')
const { say } = translatorFor('en')
const arena = arenaOf()
const { rules } = arena

/** The first side's turn. */
function running(own, enemies) {
  const fight = fightOf({ own, enemies }, { phase: 'running', round: 1 })
  return withFlow(fight, { order: fight.fighters.map(({ id }) => id), current: Object.keys(own) })
}
const orderOf = (fight, attackerId, targetId, details = {}) => ({
  ...plainAttack(fighterIn(fight, attackerId).sheet),
  ...{ attackerId, targetId, ...details },
})
const attack = (fight, from, to, faces, details) =>
  rolled(attackInFight(fight, orderOf(fight, from, to, details), arena), ...faces)
const unmet = (fight, from, to, details) =>
  orderUnmet(fight, orderOf(fight, from, to, details), rules).map(say)
const lostBy = (fight, id) => fighterIn(fight, id).sheet.state.hitPointsLost

it('spends the action and the rounds, wounds, and logs the arithmetic', () => {
  const start = running({ james: armed('ma5b') }, { yap: { sheet: unggoy(), status: { cover: 3 } } })
  const { fight, reports } = attack(start, 'james', 'yap', [6])
  expect(fighterIn(fight, 'james').status).toMatchObject({ actions: ['attack'], last: { targetId: 'yap' } })
  expect(lostBy(fight, 'yap')).toBe(6)
  expect(reports).toMatchObject([
    { fighterIds: ['james', 'yap'], secret: false, roll: { total: 12, target: 12, success: true } },
  ])
  expect(reports[0].events.map(({ message }) => say(message))).toEqual([
    expect.stringMatching(/12: .*\+6.*\+3.*Cover \+3$/),
    'Damage 15 (Ballistic)',
    'Soak: 15 − 9 gives 6',
    '−6 HP, 94 left',
    'A bleed opens (1 of 3)',
    '−5 rounds, 55 left',
  ])
})

it('catches the thrower in the blast, and still spends the grenade', () => {
  const start = running({ james: armed('m9-grenade') }, { yap: unggoy() })
  const order = orderOf(start, 'james', 'yap', { bystanderIds: ['james'] })
  const { fight, landed } = run(attackInFight(start, order, arena), () => 20)
  expect(landed.map(({ target }) => target.id)).toEqual(['yap', 'james'])
  // The M9's 24, less an Endurance bonus of 3.
  expect(lostBy(fight, 'james')).toBe(21)
  expect(fighterIn(fight, 'james').sheet.state.items['m9-grenade'].used).toBe(1)
})

it('allows two attacks, and says so of a third', () => {
  let fight = running({ james: armed('ma5b') }, { yap: unggoy() })
  const counts = [0, 1, 2].map(() => {
    const { length } = unmet(fight, 'james', 'yap')
    fight = attack(fight, 'james', 'yap', [1]).fight
    return length
  })
  expect(counts).toEqual([0, 0, 1])
})

it('lets a repeating weapon’s second shot go to another target within the same action', () => {
  let fight = running({ james: armed('m6d') }, { a: unggoy(), b: unggoy() })
  const actions = ['a', 'b', 'a'].map((id) => {
    fight = attack(fight, 'james', id, [10]).fight
    return fighterIn(fight, 'james').status.actions.length
  })
  expect(actions).toEqual([1, 1, 2])
})

it('engages with a blow, which opens a counter-action at point-blank', () => {
  const start = running({ kate: armed('machete') }, { elite: armed('ma5b'), far: unggoy() })
  const { fight } = attack(start, 'kate', 'elite', [1])
  expect(unmet(fight, 'kate', 'far')).toEqual(['In a melee, the target must be an engaged opponent'])
  const counter = attack(fight, 'elite', 'kate', [1])
  expect(counter.reports[0].roll.total).toBe(1 + 6 - 4)
  expect(counter.fight.flow.counters).toMatchObject([{ used: true }])
  expect(fighterIn(counter.fight, 'elite').status.reacted).toBe(false)
})

it('sees a full move for itself, unless the GM says otherwise', () => {
  const status = { actions: ['fullMove'] }
  const fight = running({ james: { sheet: armed('ma5b'), status } }, { yap: { sheet: unggoy(), status } })
  const total = (details) => attack(fight, 'james', 'yap', [1], details).reports[0].roll.total
  expect([total(), total({ circumstances: [] })]).toEqual([1 + 6 - 2 - 2, 1 + 6])
})

it('spends the reaction on unsticking, so that a second grenade stays', () => {
  const start = running(
    { james: armed('plasma-grenade') },
    { yap: unggoy(), spy: { sheet: unggoy(), hidden: true } },
  )
  const { fight, reports } = attack(start, 'james', 'yap', [20, 20, 20, 20], { bystanderIds: ['spy'] })
  expect([lostBy(fight, 'yap'), lostBy(fight, 'spy')]).toEqual([17, 17])
  expect(reports.map(({ secret }) => secret)).toEqual([false, true])
  expect(lostBy(attack(fight, 'james', 'yap', [20]).fight, 'yap')).toBe(100)
})

describe('a group of minions', () => {
  const minion = (...arms) => ({ sheet: armed(...arms), templateId: 'minion', hero: false })
  const group = { a: minion('ma5b'), b: minion('m90'), c: minion('machete'), d: minion('ma5b') }
  const volley = (fight, ...faces) =>
    rolled(attackAsGroup(fight, orderOf(fight, 'a', 'foe'), arena), ...faces)

  it('repeats an attack, each with its own die and gun', () => {
    const start = running(group, { foe: unggoy() })
    expect(followersOf(start, orderOf(start, 'a', 'foe'), rules)).toBe(2)
    const { fight, reports } = volley(start, 10, 10, 1)
    expect(reports.map(({ fighterIds }) => fighterIds[0])).toEqual(['a', 'b', 'd'])
    expect(lostBy(fight, 'foe')).toBe(15 - 9 + (24 - 9))
  })

  it('leaves out a minion that has already fired', () => {
    const { fight } = attack(running(group, { foe: unggoy() }), 'b', 'foe', [1])
    expect(volley(fight, 1, 1).reports.map(({ fighterIds }) => fighterIds[0])).toEqual(['a', 'd'])
  })

  it('stops when the target falls', () => {
    const { fight } = volley(running(group, { foe: unggoy({ hitPoints: 6 }) }), 10, 10)
    expect(fighterIn(fight, 'b').status.actions).toEqual([])
  })
})

describe('before it is applied', () => {
  const start = running({ james: armed('m9-grenade') }, { yap: unggoy({ hitPoints: 40 }) })
  const step = (amendments) => attackInFight(start, orderOf(start, 'james', 'yap'), arena, { amendments })

  it('keeps each face for its own purpose when an amendment adds a die', () => {
    const first = rolled(withKeptDice(step(), new Map()), 1, 8)
    const faces = new Map(first.dice.map(({ key, face }) => [key, face]))
    const amended = () => withKeptDice(step({ [first.result.landed[0].key]: { verdict: 'hit' } }), faces)
    expect(say(replay(amended(), []).need.purpose)).toMatch(/location/i)
    expect(rolled(amended(), 15).dice.map(({ face }) => face)).toEqual([1, 15, 8])
  })

  it('offers fate to whoever failed or was hurt, while points last', () => {
    const offers = (amendment, ...faces) =>
      fateOffers(rolled(step({ 'james/0/0': amendment }), ...faces).landed[0], amendment, rules).map(
        ({ key, by }) => `${by} ${key}`,
      )
    expect(offers({}, 1, 20)).toEqual(['james attack boost', 'james attack reroll'])
    expect(offers({}, 10, 10, 20)).toEqual(['yap cancel'])
    const spent = running({ james: armed('ma5b') }, { yap: unggoy({ state: { fatePointsSpent: 2 } }) })
    expect(fateOffers(attack(spent, 'james', 'yap', [10]).landed[0], {}, rules)).toEqual([])
  })
})
