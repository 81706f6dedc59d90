import { describe, expect, it } from 'vitest'
import { logged, withFighter } from '@/core/fight/fight'
import { withFlow } from '@/core/fight/fighters'
import { withdraw } from '@/games/halo/rules/fight/actions'
import { offersInFight, planOfferInFight } from '@/games/halo/rules/fight/fate'
import { stabilize } from '@/games/halo/rules/fight/first-aid'
import { chanceOfManoeuvre, manoeuvre, manoeuvresAgainst } from '@/games/halo/rules/fight/manoeuvres'
import { engage, owedCounters } from '@/games/halo/rules/fight/melee'
import { flee, flightUnmet } from '@/games/halo/rules/fight/moves'
import { endFight, nextTurn } from '@/games/halo/rules/fight/turns'
import { setBleeds } from '@/games/halo/rules/health'
import { arenaOf, fighterIn, fightOf } from '@tests/support/fight'
import { rolled } from '@tests/support/halo'
import { fighter } from '@tests/support/play'

const arena = arenaOf()
const { rules } = arena

/** Kate's turn. She has bonuses of 4 in Force and 3 in Agility; Zuka has 3 and 5. */
const kate = fighter({ strength: 42, agility: 30 }).sheet
const zuka = fighter({ strength: 35, agility: 50 }).sheet
const prepared = fightOf({ marines: { kate }, covenant: { zuka } }, { phase: 'running', round: 1 })
const start = engage(
  withFlow(prepared, { order: ['kate', 'zuka'], current: ['kate'], played: ['kate'] }),
  'kate',
  'zuka',
)

const tried = (fight, id, otherId, kind, ...faces) =>
  logged(rolled(manoeuvre(fight, id, otherId, kind, arena), ...faces))
const statusesOf = (fight, id) => fighterIn(fight, id).sheet.state.conditions.map(({ entry }) => entry.status)
const spent = (fight, offer, ...faces) =>
  logged(rolled(planOfferInFight(fight, fight.log[0], offer, arena).play(), ...faces))

describe('a manoeuvre (I.4.6)', () => {
  it('sets Force against the better of Force and Agility, and the higher score wins a tie', () => {
    expect(statusesOf(tried(start, 'kate', 'zuka', 'trip', 12, 10), 'zuka')).toEqual(['prone'])
    expect(statusesOf(tried(start, 'kate', 'zuka', 'trip', 11, 10), 'zuka')).toEqual([])
    // Her die has to be ahead by 2: 18 + 17 + … + 1 pairs of 400.
    expect(chanceOfManoeuvre(...start.fighters, 'trip', arena)).toBeCloseTo(171 / 400)
  })

  it.each([['trip', 1, 20], ['other']])(
    'costs an attack and gives a counter-action: %s',
    (kind, ...faces) => {
      const fight = tried(start, 'kate', 'zuka', kind, ...faces)
      expect(fighterIn(fight, 'kate').status.actions).toEqual(['attack'])
      expect(owedCounters(fight, rules)).toMatchObject([{ defenderId: 'zuka', attackerId: 'kate' }])
    },
  )

  const held = tried(start, 'kate', 'zuka', 'grab', 20, 1)

  it('can be the counter-action, which is not the reaction', () => {
    expect(manoeuvresAgainst(...held.fighters.toReversed())).toEqual(['breakFree', 'trip', 'grab'])
    const fight = tried(held, 'zuka', 'kate', 'breakFree', 9, 10)
    expect(statusesOf(fight, 'zuka')).toEqual([])
    expect(owedCounters(fight, rules)).toEqual([])
    expect(fighterIn(fight, 'zuka').status.reacted).toBe(false)
  })

  it('holds its victim from fleeing, until the holder is gone or the fight is over', () => {
    expect(flightUnmet(rolled(nextTurn(held, arena)).fight, 'zuka', rules)).toHaveLength(1)
    expect(statusesOf(withdraw(held, ['kate'], 'surrendered').fight, 'zuka')).toEqual([])
    expect(statusesOf(endFight(held, rules).fight, 'zuka')).toEqual([])
  })
})

describe('a fate point spent from the log (I.3.5)', () => {
  it('turns a failed flight into an escape', () => {
    const failed = logged(rolled(flee(start, 'kate', rules), 8, 10))
    expect(offersInFight(failed, failed.log[0], rules)).toEqual(['boost', 'reroll'])
    const fight = spent(failed, 'boost')
    expect(fight.log).toMatchObject([{ roll: { total: 16, target: 15, success: true } }])
    expect(fight.flow.melees).toEqual([])
    expect(fighterIn(fight, 'kate').sheet.state.fatePointsSpent).toBe(1)
    expect(offersInFight(fight, fight.log[0], rules)).toEqual([])
  })

  it('rerolls a manoeuvre, which only a success carries out', () => {
    const failed = tried(start, 'kate', 'zuka', 'trip', 1, 10)
    expect(statusesOf(spent(failed, 'reroll', 11), 'zuka')).toEqual([])
    expect(statusesOf(spent(failed, 'reroll', 12), 'zuka')).toEqual(['prone'])
  })

  it('is no longer offered on a deed once something else has happened', () => {
    const fight = tried(tried(start, 'kate', 'zuka', 'trip', 1, 10), 'kate', 'zuka', 'other')
    expect(offersInFight(fight, fight.log[1], rules)).toEqual([])
  })

  const bleeding = withFighter(start, 'kate', { sheet: setBleeds(kate, 2) })

  it('makes first aid succeed', () => {
    const failed = logged(rolled(stabilize(bleeding, 'kate', 'kate', 15, arena), 1))
    expect(fighterIn(spent(failed, 'reroll', 20), 'kate').sheet.state.bleeds).toBe(1)
  })

  it('cancels what bleeding took at the start of a turn', () => {
    const fight = logged(rolled(nextTurn(withFlow(bleeding, { played: [] }), arena)))
    expect(fighterIn(fight, 'kate').sheet.state.hitPointsLost).toBe(2)
    expect(fighterIn(spent(fight, 'cancel'), 'kate').sheet.state.hitPointsLost).toBe(0)
  })
})
