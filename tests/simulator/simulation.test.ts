import { describe, expect, it } from 'vitest'
import { withFighter } from '@/core/fight/fight'
import { decide } from '@/echo/rules/autoplay/decide'
import { HOUSE_DECKS } from '@/echo/rules/house-decks'
import { handedOver } from '@/echo/rules/sides'
import { evennessOf } from '@/simulator/rules/evenness'
import { FallCount } from '@/simulator/rules/falls'
import { scenarioOf } from '@/simulator/rules/scenario'
import { replayOf, Simulation, takenOver } from '@/simulator/rules/simulation'
import { withState } from '@/games/halo/rules/sheet'
import { GAME_IDS, gameOf, randomFight, readyBands, stepped } from '@tests/support/autoplay'
import { say } from '@tests/support/echo'
import { fightOf } from '@tests/support/fight'
import { feature, mapOf, placed, wall } from '@tests/support/maps'
import { readyParty, sideOf } from '@tests/support/simulator'

const everySide = (fight, play) => Object.fromEntries(fight.sides.map(({ id }) => [id, play]))
const scenarioIn = ({ simulator, around }, fight, wishes) =>
  scenarioOf(simulator, fight, simulator.settingOf(fight, around), wishes)
const forecastIn = (setup, fight, runs, wishes) =>
  new Simulation(setup.simulator, scenarioIn(setup, fight, wishes)).play(runs).forecast()
const faces = ({ log }) => log.flatMap(({ roll }) => roll?.face ?? [])

describe.each(GAME_IDS)('a simulated fight of %s', async (id) => {
  const setup = await gameOf(id)
  const { simulator } = setup
  const fight = randomFight(setup, 4)

  it('by a deck is the fight that ECHO plays in the tracker from the same seed, die for die', () => {
    const scenario = scenarioIn(setup, fight, { plays: everySide(fight, HOUSE_DECKS[1]) })
    const { start, steps } = replayOf(simulator, scenario, 0)
    const game = simulator.autoplay(scenario.setting)
    const handed = fight.sides.reduce((so, it) => handedOver(so, it.id, true, HOUSE_DECKS[1]), {
      ...fight,
      seed: start.seed,
    })
    let tracked = stepped(handed, game.start(handed))
    while (tracked.steps < steps.length)
      tracked = stepped(tracked, decide(game, tracked).choice.plan(tracked))
    expect(faces(tracked).length).toBeGreaterThan(5)
    expect(tracked.log).toEqual(steps.at(-1).fight.log)
    expect(tracked.fighters).toEqual(steps.at(-1).fight.fighters)
  })

  it.each(['steady', 'assault'])(
    'by the %s tactic is a list of plans that the tracker accepts, with the same dice',
    (tactic) => {
      const { start, steps } = replayOf(
        simulator,
        scenarioIn(setup, fight, { plays: everySide(fight, tactic) }),
        0,
      )
      const tracked = steps.reduce((so, { plan }, at) => {
        const next = stepped(so, plan)
        expect(faces(next)).toEqual(faces(steps[at].fight))
        // Only the ids of what a wound adds to a sheet differ.
        return steps[at].fight
      }, start)
      expect(faces(tracked).length).toBeGreaterThan(5)
    },
  )

  it('depends on its seed and not on its pace, and can mix a deck with a tactic', () => {
    const wishes = { plays: { 'side-1': HOUSE_DECKS[0] } }
    const whole = forecastIn(setup, fight, 3, wishes)
    expect(new Simulation(simulator, scenarioIn(setup, fight, wishes)).play(1).play(2).forecast()).toEqual(
      whole,
    )
    expect(forecastIn(setup, fight, 3, { ...wishes, seed: 99 })).not.toEqual(whole)
  })

  it('replays its typical result as it was counted', () => {
    const scenario = scenarioIn(setup, fight, {})
    const { typical } = new Simulation(simulator, scenario).play(3).forecast()
    const game = simulator.autoplay(scenario.setting)
    const results = Object.entries(typical).filter(([, index]) => index !== undefined)
    expect(results).not.toEqual([])
    for (const [result, index] of results) {
      const { fighters } = replayOf(simulator, scenario, index).steps.at(-1).fight
      expect(fighters.some((it) => it.sideId === 'side-0' && game.holdsField(it))).toBe(result === 'won')
    }
  })
})

describe('on a map, Halo', async () => {
  const setup = await gameOf('halo')
  const party = readyParty()
  const lance = sideOf({ unggoy: 3 })
  const row = (side, x) => Object.keys(side).map((name, at) => [name, [x, 20 + 2 * at]])
  const across = (features = [], x = 35) =>
    placed(
      fightOf({ party, lance }),
      mapOf(features),
      Object.fromEntries([...row(party, 10), ...row(lance, x)]),
    )
  const story = (fight, wishes) =>
    replayOf(setup.simulator, scenarioIn(setup, fight, wishes), 0)
      .steps.map(({ choice }) => say(choice.label))
      .join('\n')

  it('counts sight: nobody falls across a wall that has no way round', () => {
    expect(forecastIn(setup, across([wall(20, 0, 20, 60)]), 2)).toMatchObject({ undecidedRate: 1, falls: [] })
  })

  it('uses grenades, abilities, first aid and cover', () => {
    expect(story(across([], 25))).toMatch(/grenade/)
    const far = across([feature('cover', [12, 15, 12, 30], { strength: 3, name: 'Sandbags' })], 60)
    const [{ id, sheet }] = far.fighters
    const told = story(withFighter(far, id, { sheet: withState(sheet, { bleeds: 2, hitPointsLost: 6 }) }))
    expect(told).toMatch(/Held breath/)
    expect(told).toMatch(/helps/)
    expect(
      story(across([feature('cover', [14, 15, 14, 30], { strength: 3, name: 'Sandbags' })], 45)),
    ).toMatch(/makes for cover: Sandbags/)
  })

  it('finds the fallen where they stood, when both sides hold their ground', () => {
    const { falls, fighters } = forecastIn(setup, across(), 3, { plays: { party: 'hold', lance: 'hold' } })
    const fallen = falls.filter(({ enemies }) => enemies > 0)
    expect(fallen.map(({ x }) => x)).toEqual(fallen.map(() => 36.25))
    const down = fighters.filter(({ friendly }) => !friendly).reduce((sum, it) => sum + it.downChance, 0)
    expect(fallen.reduce((sum, it) => sum + it.enemies, 0)).toBeCloseTo(down)
  })

  it('hands over a replay as copies, with the same figures hidden and the same side for ECHO', () => {
    const fight = handedOver(across(), 'lance', true, HOUSE_DECKS[2])
    const spy = fight.fighters.at(-1).id
    const source = {
      ...fight,
      fighters: fight.fighters.map((it) => ({ ...it, characterId: it.id, hidden: it.id === spy })),
    }
    const taken = takenOver(
      replayOf(setup.simulator, scenarioIn(setup, source, {}), 0).steps.at(-1).fight,
      source,
    )
    const figures = [...taken.fighters, ...taken.opening]
    expect(figures.filter(({ characterId }) => characterId)).toEqual([])
    expect(figures.filter(({ hidden }) => hidden).map(({ id }) => id)).toEqual([spy, spy])
    expect(taken.log.filter(({ secret }) => !secret)).toEqual([])
    expect(taken.echo).toMatchObject({ sideIds: ['lance'], deck: { id: 'cautious' } })
  })
})

it.each(['cry-havoc', 'skirmish'])(
  'puts two %s bands with no map on open ground, each first in turn',
  async (id) => {
    const setup = await gameOf(id)
    const scenario = scenarioIn(setup, readyBands(setup), {})
    const starts = [0, 1].map((index) => replayOf(setup.simulator, scenario, index).start)
    expect(scenario.ground).toBe('table')
    expect(starts.map(({ sides }) => sides[0].id)).toEqual(['side-0', 'side-1'])
    const middle = scenario.map.width / 2
    expect(starts[0].fighters.filter((it) => it.place.x < middle !== (it.sideId === 'side-0'))).toEqual([])
  },
)

it.each([
  [{ runs: 1000, winRate: 0.5, lossRate: 0.5 }, 'even', true],
  [{ runs: 100, winRate: 0.4, lossRate: 0.6 }, 'even', false],
  [{ runs: 1000, winRate: 0.3, lossRate: 0.7 }, 'enemies', true],
  // Two wins in three of those that are decided.
  [{ runs: 1000, winRate: 0.4, lossRate: 0.2 }, 'friends', true],
])('judges %j as %s', (forecast, verdict, isSure) => {
  expect(evennessOf(forecast)).toMatchObject({ verdict, isSure })
})

it('counts falls by cell, as a mean for one fight', () => {
  const count = new FallCount(mapOf([], { width: 60, height: 40 }))
  count.add([
    { x: 0.2, y: 1.9, friendly: true },
    { x: 1.9, y: 0.1, friendly: false },
    { x: 2.1, y: 0, friendly: false },
  ])
  expect(count.means(2)).toEqual([
    { x: 1, y: 1, friends: 0.5, enemies: 0.5 },
    { x: 3, y: 1, friends: 0, enemies: 0.5 },
  ])
})
