import { describe, expect, it } from 'vitest'
import { confidenceInterval } from '@/core/dice/statistics'
import { advise, enemyKinds, withChange } from '@/games/halo/rules/fight/simulator/advice'
import { isFighting } from '@/games/halo/rules/fight/figures'
import { whyNoContest } from '@/simulator/rules/camps'
import { MOST_ROUNDS } from '@/simulator/rules/ending'
import { Simulation } from '@/simulator/rules/simulation'
import { rate, rated } from '@/games/halo/rules/fight/simulator/rating'
import { haloSimulator, quickScenario, simulate } from '@/games/halo/rules/fight/simulator/simulation'
import { blankSheet } from '@/games/halo/rules/sheet'
import { arenaOf, fightOf } from '@tests/support/fight'
import { item, weapon } from '@tests/support/halo'
import { readyParty, sideOf, squadSide } from '@tests/support/simulator'

const scenario = (fight, details = {}, seed = 1) => quickScenario(fight, arenaOf(details), seed)
const skirmish = () => fightOf({ marines: readyParty(), lance: squadSide('lance') })

/** Every score 30: armour class 9 without armour, +3 to shoot, 30 PV. */
function gunman(damage) {
  const sheet = blankSheet()
  const gun = item(weapon('pistol', { damage, damageTypes: ['energy'] }))
  return { ...sheet, build: { ...sheet.build, items: [gun] } }
}

describe('the confidence interval', () => {
  it('is Wilson’s', () => {
    expect(confidenceInterval(50, 100).map((it) => it.toFixed(4))).toEqual(['0.4038', '0.5962'])
    expect(confidenceInterval(0, 10).map((it) => it.toFixed(4))).toEqual(['0.0000', '0.2775'])
    expect(confidenceInterval(0, 0)).toEqual([0, 1])
  })
})

describe('the rating', () => {
  it.each([
    [0.95, 0.75, 'easy'],
    [1, 0.74, 'normal'],
    [0.8, 0, 'normal'],
    [0.79, 0.79, 'heroic'],
    [0.45, 0, 'heroic'],
    [0.44, 0.44, 'legendary'],
  ])('of %d wins, %d without a fall, is %s', (winRate, unscathedRate, level) => {
    expect(rate({ winRate, unscathedRate })).toBe(level)
  })
})

describe('a simulation', () => {
  it('finds the odds of a duel that can be worked out by hand', () => {
    // A shot hits on 6 or more and kills; the hero wins ties of initiative, so starts 210 times in 400.
    const turn = 1 - 0.25 ** 2
    const first = turn / (1 - (1 - turn) ** 2)
    const expected = 0.525 * first + 0.475 * (1 - first)
    const duel = fightOf({ a: { hero: gunman(99) }, b: { foe: gunman(99) } })
    const { winInterval, winRate, rounds, fighters } = simulate(scenario(duel), 20_000)
    expect(winInterval[0]).toBeLessThan(expected)
    expect(winInterval[1]).toBeGreaterThan(expected)
    expect(rounds[0].won + rounds[0].lost).toBeCloseTo(1 - (1 - turn) ** 2, 2)
    expect(fighters[0].downChance).toBeCloseTo(1 - winRate, 10)
    expect(fighters[0].meanHpLoss).toBeCloseTo(30 * (1 - winRate), 10)
  })

  it('kills heroes only at the harder levels', () => {
    const duel = fightOf({ a: { hero: gunman(99) }, b: { foe: gunman(99) } })
    expect(simulate(scenario(duel), 200).fighters[0].deathChance).toBe(0)
    const [hero] = simulate(scenario(duel, { level: 'heroic' }), 200).fighters
    expect(hero.deathChance).toBe(hero.downChance)
  })

  it('depends on its seed, and not on its pace', () => {
    const whole = simulate(scenario(skirmish()), 60)
    expect(rated(new Simulation(haloSimulator, scenario(skirmish())).play(1).play(59).forecast())).toEqual(
      whole,
    )
    expect(simulate(scenario(skirmish(), {}, 2), 60)).not.toEqual(whole)
  })

  it('counts allies on any friendly side', () => {
    const sides = { a: { hero: gunman(9) }, b: { foe: gunman(9), other: gunman(9) } }
    const helped = fightOf({ ...sides, c: { ally: gunman(9), friend: gunman(9) } })
    helped.sides[2].friendly = true
    expect(simulate(scenario(fightOf(sides)), 200).winRate).toBeLessThan(0.1)
    expect(simulate(scenario(helped), 200).winRate).toBeGreaterThan(0.9)
  })

  it('gives up on a fight in which nobody can be hurt', () => {
    const weakling = gunman(0)
    weakling.build.scores.strength = 0
    const forecast = simulate(scenario(fightOf({ a: { weakling }, b: { other: weakling } })), 3)
    expect(forecast).toMatchObject({ winRate: 0, undecidedRate: 1, meanRounds: MOST_ROUNDS })
  })

  it('says when a side is missing', () => {
    const { rules } = arenaOf()
    expect(whyNoContest(fightOf({ a: readyParty(), b: {} }), (it) => isFighting(it, rules)).key).toBe(
      'simulator.noEnemy',
    )
    expect(whyNoContest(fightOf({ a: {}, b: readyParty() }), (it) => isFighting(it, rules)).key).toBe(
      'simulator.noFriend',
    )
    const lost = { ...skirmish(), phase: 'running' }
    expect(whyNoContest(lost, ({ sideId }) => sideId === 'b').key).toBe('simulator.decided')
    expect(whyNoContest(skirmish(), (it) => isFighting(it, rules))).toBeNull()
  })
})

describe('the starter pack', () => {
  it.each([
    ['the ready-made party', readyParty(), 0.6, 0.8],
    ['four marines from the template', sideOf({ marine: 4 }), 0.3, 0.6],
  ])('gives %s a fair fight against a standard lance', (_, marines, least, most) => {
    const { winRate } = simulate(scenario(fightOf({ marines, lance: squadSide('lance') })), 600)
    expect(winRate).toBeGreaterThan(least)
    expect(winRate).toBeLessThan(most)
  })
})

describe('advice', () => {
  const crowd = (count, templateId = 'thug') =>
    Object.fromEntries(
      Array.from({ length: count }, (_, index) => [
        `${templateId} ${index + 1}`,
        { sheet: gunman(6), templateId },
      ]),
    )
  const against = (enemies) => fightOf({ a: { hero: gunman(40) }, b: enemies })
  const levelOf = (fight) => simulate(scenario(fight), 500).level
  const ask = (fight, level, kindId = null) => advise(scenario(fight), levelOf(fight), { level, kindId })

  it('adds the fewest enemies that give the level', () => {
    const fight = against(crowd(1))
    const advice = ask(fight, 'legendary')
    const grown = (added) =>
      withChange(fight, { ...advice, added }, (_, index) => ({ id: `new${index}`, name: '' }))
    expect(advice).toMatchObject({ reached: true, counts: [{ name: 'thug', count: advice.added }] })
    expect(levelOf(grown(advice.added))).toBe('legendary')
    expect(levelOf(grown(advice.added - 1))).not.toBe('legendary')
  })

  it('removes the chosen kind first, then the others', () => {
    const fight = against({ ...crowd(8), ...crowd(2, 'boss') })
    expect(enemyKinds(fight, arenaOf().rules).map(({ name }) => name)).toEqual(['thug', 'boss'])
    const { counts, level, removedIds } = ask(fight, 'easy', 'boss 1')
    expect(counts).toEqual([
      { name: 'boss', count: -2 },
      { name: 'thug', count: 2 - removedIds.length },
    ])
    expect(level).toBe('easy')
  })

  it('leaves one enemy, and says when that is not enough', () => {
    expect(ask(against({ foe: gunman(99) }), 'easy')).toBeNull()
    const advice = ask(against({ foe: gunman(99), other: gunman(99) }), 'easy')
    expect(advice).toMatchObject({ reached: false, removedIds: ['foe'] })
  })
})
