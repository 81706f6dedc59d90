import { describe, expect, it } from 'vitest'
import { carryOut, preview } from '@/core/action/plan'
import { withFighter } from '@/core/fight/fight'
import { withFlow, withStatus } from '@/core/fight/fighters'
import { removeFighter, removeSide, replayOf } from '@/core/fight/setup'
import { loadGame } from '@/core/game/registry'
import { placeOf } from '@/core/map/placement'
import { distance } from '@/core/map/plane'
import { withoutHidden } from '@/core/secrets/fight-secrets'
import { loadGameMessages, translatorFor } from '@/locales/translator'
import { loaded } from '@/games/halo/rules/ammunition'
import { armsOf, attacksWith } from '@/games/halo/rules/fight/attack/attack'
import { exchangeOf } from '@/games/halo/rules/fight/attack/exchange'
import { matrixRows } from '@/games/halo/rules/fight/attack/matrix'
import { oddsOf } from '@/games/halo/rules/fight/attack/odds'
import { situationOf } from '@/games/halo/rules/fight/attack/orders'
import { planAttack } from '@/games/halo/rules/fight/attack/plan'
import { fightRules } from '@/games/halo/rules/fight/fight-rules'
import { routeTo } from '@/games/halo/rules/fight/map/route'
import { engage } from '@/games/halo/rules/fight/melee'
import { planWithdrawal } from '@/games/halo/rules/fight/round-plans'
import { quickScenario, simulate } from '@/games/halo/rules/fight/simulator/simulation'
import { planMove } from '@/games/halo/rules/fight/turn-plans'
import { planBoarding, planLeaving, takeSeat, vehiclePlans } from '@/games/halo/rules/fight/vehicles/boarding'
import { seatsOf } from '@/games/halo/rules/fight/vehicles/crew'
import { armed as asArmed } from '@/games/halo/rules/fight/vehicles/mounted'
import { halo } from '@/games/halo/rules/game'
import { setHitPoints } from '@/games/halo/rules/health'
import { immunityTo } from '@/games/halo/rules/play/afflictions'
import { conditionNamed } from '@/games/halo/rules/play/conditions'
import { withState } from '@/games/halo/rules/sheet'
import { armed, unggoy } from '@tests/support/attack'
import { fighterIn } from '@tests/support/fight'
import { rolled } from '@tests/support/halo'
import { mapOf, placed, wall } from '@tests/support/maps'
import { template } from '@tests/support/npcs'
import { fighter } from '@tests/support/play'
import { arena, next, rules, started, turnsOf } from '@tests/support/turns'

await loadGameMessages('halo')
const { say } = translatorFor('en')
const vehicle = (id) => template(id).sheet
const seat = (role) => ({ vehicleId: 'hog', role })

/** James's turn. Ana, whose Dexterity bonus is 6, plays next; then the vehicle and the unggoy. */
function scene(seats = {}, model = 'warthog') {
  const own = { james: armed('ma5b'), ana: fighter({ dexterity: 65 }).sheet, hog: vehicle(model) }
  const fight = started({ own, enemies: { yap: armed('ma5b'), zip: unggoy() } })
  return Object.entries(seats).reduce((so, [id, role]) => takeSeat(so, id, seat(role), rules), fight)
}
const PLACES = { james: [12, 10], ana: [30, 10], hog: [10, 10], yap: [90, 10], zip: [90, 20] }
function onMap(seats = {}, features = []) {
  const places = Object.fromEntries(Object.entries(PLACES).filter(([id]) => !seats[id]))
  return placed(scene(seats), mapOf(features), places)
}
const turnOf = (fight, id) => withFlow(fight, { current: [id] })
const done = (plan, ...faces) => rolled(carryOut(plan, plan.basis), ...faces).fight
const orderOf = (fight, attackerId, targetId, details = {}) => ({
  ...attacksWith(armsOf(asArmed(fight, attackerId).sheet)[0])[0],
  ...{ attackerId, targetId, ...details },
})
function exchangeIn(fight, ...order) {
  const { attacker, attack, targets } = situationOf(fight, orderOf(fight, ...order), rules)
  return exchangeOf({ sheet: attacker.sheet, rules }, attack, targets[0])
}
const termsOf = ({ terms }) => terms.map((it) => `${say(it.label)} ${it.amount} ${it.source}`)
const roundsIn = (fight) => {
  const { sheet } = fighterIn(fight, 'hog')
  return loaded(sheet, armsOf(sheet)[0]).left
}

describe('on the map', () => {
  const parked = () => placed(scene(), mapOf(), { james: [7, 10], hog: [10, 10], yap: [40, 10] })
  const coverIn = (fight) =>
    termsOf(exchangeIn(fight, 'yap', 'james').defence).filter((it) => /^Cover/.test(it))

  it('a vehicle is cover (I.3.1), without its name if it is hidden, and none once it has fled', () => {
    const named = withFighter(parked(), 'hog', { name: 'Betty' })
    expect(coverIn(named)).toEqual(['Cover (behind: Betty) 10 book:I.3.1'])
    expect(coverIn(withFighter(named, 'hog', { hidden: true }))).toEqual([
      'Cover (behind: cover) 10 book:I.3.1',
    ])
    expect(coverIn(withStatus(named, 'hog', { withdrawn: 'fled' }))).toEqual([])
  })

  it('ramming after its driver’s run is a charge, once (H175)', () => {
    const fight = placed(scene({ james: 'driver' }), mapOf(), { hog: [10, 10], yap: [24, 10, 180] })
    const ran = done(routeTo(fight, 'hog', { x: 21, y: 10 }, rules, 'fast').plan)
    const ram = { attackerId: 'hog', targetId: 'yap', weaponUid: null, mode: null }
    const rammed = done(planAttack(ran, ram, arena), ...Array(9).fill(1))
    expect([ran, rammed].map((it) => situationOf(it, ram, rules).attack.circumstances)).toEqual([
      ['charge'],
      [],
    ])
  })
})

describe('seats (H185, H186)', () => {
  it.each([
    ['warthog', [1, 1, 1]],
    ['scorpion', [1, 1, 4]],
    ['ghost', [1, 0, 0]],
  ])('of a %s come from its places and its weapons', (id, counts) => {
    expect(Object.values(seatsOf(vehicle(id)))).toEqual(counts)
  })

  it('are taken, changed and left for a miscellaneous action each', () => {
    const aboard = done(planBoarding(scene(), 'james', seat('passenger'), rules))
    const atWheel = done(planBoarding(aboard, 'james', seat('driver'), rules))
    const out = done(planLeaving(atWheel, 'james', rules))
    expect([aboard, atWheel, out].map((it) => fighterIn(it, 'james').seat?.role)).toEqual([
      'passenger',
      'driver',
      undefined,
    ])
    expect(fighterIn(out, 'james').status.actions).toEqual(['misc', 'misc', 'misc'])
    expect(planBoarding(out, 'james', seat('driver'), rules).unmet).toHaveLength(1)
  })

  it('say what stands in the way, which can be overruled', () => {
    const unmet = (fight, id) => planBoarding(turnOf(fight, id), id, seat('driver'), rules).unmet.map(say)
    expect(unmet(scene({ ana: 'driver' }), 'james')).toEqual(['Seat taken by ana'])
    expect(unmet(engage(scene(), 'james', 'yap'), 'james')).toEqual(['Engaged in melee'])
    expect(unmet(scene(), 'yap')).toEqual(['Its enemy crew is aboard'])
    expect([unmet(onMap(), 'james'), unmet(onMap(), 'ana')]).toEqual([[], [expect.stringContaining('20 m')]])
    const { fight } = preview(
      planBoarding(scene({ ana: 'driver', james: 'gunner' }), 'james', seat('driver'), rules),
    )
    expect(['james', 'ana'].map((id) => fighterIn(fight, id).seat.role)).toEqual(['driver', 'gunner'])
  })

  it('are given up by the fallen, and never offered to a vehicle', () => {
    const fight = scene({ ana: 'driver' })
    const fallen = withFighter(fight, 'ana', {
      sheet: withState(fighterIn(fight, 'ana').sheet, { dead: true, hitPointsLost: 999 }),
    })
    expect(fighterIn(done(planBoarding(fallen, 'james', seat('driver'), rules)), 'ana').seat).toBeUndefined()
    expect(vehiclePlans(fight, fighterIn(fight, 'hog'), rules)).toEqual([])
  })

  it('are left for a free spot beside the vehicle, on its side of a wall', () => {
    const fight = onMap({ james: 'driver', ana: 'gunner' }, [wall(0, 8, 20, 8)])
    const out = ['james', 'ana'].reduce((so, id) => done(planLeaving(turnOf(so, id), id, rules)), fight)
    const [james, ana, hog] = ['james', 'ana', 'hog'].map((id) => fighterIn(out, id).place)
    for (const spot of [james, ana]) {
      expect(distance(spot, hog)).toBeCloseTo(2.75, 1)
      expect(spot.y).toBeGreaterThan(8)
    }
    expect(distance(james, ana)).toBeGreaterThanOrEqual(1)
  })

  it('never outlive their vehicle', async () => {
    await loadGame('halo')
    const fight = onMap({ james: 'driver', yap: 'passenger' })
    const prepared = { ...fight, opening: fight.fighters }
    const seatsIn = ({ fighters, opening }) => [...fighters, ...opening].filter((it) => it.seat)
    const left = fighterIn(removeFighter(fight, 'hog'), 'james')
    // Clear of a hull 4 m across, for a body of 1 m (H170).
    expect(left.seat).toBeUndefined()
    expect(distance(left.place, { x: 10, y: 10 })).toSatisfy((it) => it >= 2.5 && it < 3)
    expect(seatsIn(removeSide(prepared, 'own'))).toEqual([])
    expect(
      seatsIn(withoutHidden(halo, withFighter(prepared, 'hog', { hidden: true }), { ruleset: rules })),
    ).toEqual([])
    expect(fighterIn(replayOf(removeFighter(prepared, 'hog'), 2, fightRules), 'james').seat).toEqual(
      seat('driver'),
    )
  })
})

describe('driving (H187)', () => {
  it('is the driver’s move at the vehicle’s speed, and carries everyone', () => {
    const fight = onMap({ james: 'driver', ana: 'gunner' })
    const after = done(routeTo(fight, 'hog', { x: 40, y: 10 }, rules).plan)
    expect(placeOf(after, fighterIn(after, 'ana'))).toMatchObject({ x: 40, y: 10 })
    expect(fighterIn(after, 'james').status.actions).toHaveLength(1)
    expect(routeTo(after, 'hog', { x: 42, y: 10 }, rules).plan.unmet).toHaveLength(1)
    expect(routeTo(turnOf(fight, 'ana'), 'hog', { x: 40, y: 10 }, rules).plan.unmet).toHaveLength(1)
  })

  it('forbids an occupant to walk', () => {
    const { unmet } = planMove(scene({ james: 'passenger' }), 'james', 'halfMove', 'slow', rules)
    expect(unmet.map(say)).toEqual(['Aboard, only the driver moves'])
  })

  it('keeps all aboard on the move until the driver’s next turn', () => {
    let fight = done(planMove(scene({ james: 'driver', ana: 'gunner' }), 'hog', 'fullMove', 'fast', rules))
    const seen = (...order) => situationOf(fight, orderOf(fight, ...order), rules).attack.circumstances
    fight = next(fight)
    expect(seen('ana', 'yap')).toEqual(['moving'])
    fight = next(fight)
    expect([fight.flow.current, seen('yap', 'hog'), seen('yap', 'ana')]).toEqual([
      ['yap'],
      ['movingTarget'],
      ['movingTarget'],
    ])
    fight = next(next(fight))
    expect([fight.flow.current, seen('yap', 'hog')]).toEqual([['james'], []])
  })

  it('dodges with the driver’s Dexterity, and not at all once parked', () => {
    const parked = done(planLeaving(scene({ james: 'driver' }), 'james', rules))
    const fights = [scene(), scene({ ana: 'driver' }), parked]
    expect(fights.map((it) => exchangeIn(it, 'yap', 'hog').defence.value)).toEqual([10 + 3, 10 + 6, 10])
  })

  it('rams with the driver’s action', () => {
    const order = { attackerId: 'hog', targetId: 'zip', weaponUid: null, mode: null }
    const after = done(planAttack(scene({ james: 'driver' }), order, arena), 1)
    expect([fighterIn(after, 'james').status.actions, after.flow.melees]).toEqual([['attack'], []])
  })
})

describe('cover aboard (I.3.1, H187)', () => {
  it('is the book’s 10 in a closed vehicle, and a house 5 in an open seat', () => {
    const coverIn = (model) =>
      termsOf(exchangeIn(scene({ ana: 'driver' }, model), 'yap', 'ana').defence).at(-1)
    expect([coverIn('scorpion'), coverIn('warthog')]).toEqual([
      'Cover (aboard hog) 10 book:I.3.1',
      'Cover (aboard hog) 5 house',
    ])
  })

  it('holds on the map, can be overridden, and is none between two seats', () => {
    const fight = onMap({ ana: 'driver', james: 'passenger' })
    const covers = [
      ['yap', 'ana'],
      ['yap', 'ana', { cover: 1 }],
      ['james', 'ana'],
    ].map((it) => exchangeIn(fight, ...it).blow.cover)
    expect(covers).toEqual([5, 1, 0])
  })

  it('keeps blows out of a closed vehicle', () => {
    const punch = { attackerId: 'yap', targetId: 'ana', weaponUid: null, mode: null }
    const unmet = (model) =>
      planAttack(turnOf(scene({ ana: 'driver' }, model), 'yap'), punch, arena).unmet.map(say)
    expect([unmet('scorpion'), unmet('warthog')]).toEqual([['ana is inside a closed vehicle'], []])
  })
})

describe('a mounted weapon (H188)', () => {
  const fight = turnOf(scene({ ana: 'gunner' }), 'ana')

  it('has its gunner’s bonus, and odds to match', () => {
    const { attacker, attack, targets } = situationOf(fight, orderOf(fight, 'ana', 'zip'), rules)
    const bonus = 6 + 3 + rules.tables['fire.salvoAttack'].value
    expect(exchangeIn(fight, 'ana', 'zip').check.value).toBe(bonus)
    expect(oddsOf(attacker.sheet, attack, targets[0], arena).hit).toBe(Math.min(1, (21 - (9 - bonus)) / 20))
  })

  it('takes the gunner’s action and the vehicle’s rounds, and leaves nothing on the gunner’s sheet', () => {
    const after = preview(planAttack(fight, orderOf(fight, 'ana', 'zip'), arena)).fight
    expect(planAttack(fight, orderOf(fight, 'ana', 'zip'), arena).unmet).toEqual([])
    expect([roundsIn(after), fighterIn(after, 'ana').status.actions]).toEqual([195, ['attack']])
    expect(fighterIn(after, 'ana').sheet).toEqual(fighterIn(fight, 'ana').sheet)
    const [reload] = vehiclePlans(after, fighterIn(after, 'ana'), rules)
    expect(roundsIn(done(reload))).toBe(200)
  })

  it('spends its shell even when the blast catches the gunner and the vehicle', () => {
    const tank = turnOf(scene({ ana: 'gunner' }, 'scorpion'), 'ana')
    const order = orderOf(tank, 'ana', 'zip', { bystanderIds: ['ana', 'hog'] })
    const after = preview(planAttack(tank, order, arena)).fight
    expect(roundsIn(after)).toBe(roundsIn(tank) - 1)
    for (const id of ['ana', 'hog']) expect(fighterIn(after, id).sheet.state.hitPointsLost).toBeGreaterThan(0)
    expect(fighterIn(after, 'ana').sheet.build).toBe(fighterIn(tank, 'ana').sheet.build)
  })

  it('is the driver’s in a one-seater, and nobody else’s', () => {
    const first = (seats, model) => armsOf(asArmed(scene(seats, model), 'ana').sheet)[0]?.entry.id
    expect([
      first({ ana: 'driver' }, 'ghost'),
      first({ ana: 'driver' }),
      first({ ana: 'passenger' }),
    ]).toEqual(['twin-plasma-cannons', undefined, undefined])
  })

  it('is listed once in the matrix, under its gunner', () => {
    expect(matrixRows(fight, 'own', rules).map((it) => it.fighter.id)).toEqual(['james', 'ana'])
    expect(matrixRows(scene(), 'own', rules).map((it) => it.fighter.id)).toEqual(['james', 'ana', 'hog'])
  })
})

describe('a stock crew (H190)', () => {
  it('plays a vehicle that nobody works, with a house figure', () => {
    expect(turnsOf(scene({ ana: 'passenger' }), 3)).toEqual(['1:james', '1:ana', '1:hog'])
    expect(termsOf(exchangeIn(scene(), 'hog', 'zip').check)[0]).toBe('Stock crew: Dexterity 38 3 house')
  })

  it('is gone once someone has taken the wheel, and the vehicle then has no turn', () => {
    const parked = done(planLeaving(scene({ james: 'driver' }), 'james', rules))
    expect(turnsOf(parked, 3)).toEqual(['1:james', '1:ana', '1:yap'])
    expect(planAttack(parked, orderOf(parked, 'hog', 'zip'), arena).unmet.map(say)).toEqual([
      'No crew for that',
    ])
  })

  it('is assumed in a fight stored before there were seats', () => {
    expect(fightRules.statusSchema.parse({ cover: 0 }).stockCrew).toBe(true)
  })
})

describe('a wreck (H189)', () => {
  const withHull = (fight, points) =>
    withFighter(fight, 'hog', {
      sheet: setHitPoints({ sheet: fighterIn(fight, 'hog').sheet, rules }, points),
    })
  const aboard = (fight) =>
    ['james', 'ana'].map((id) => fighterIn(fight, id)).map((it) => [it.seat, it.sheet.state.hitPointsLost])

  it('deals 2D6 to each occupant and puts them out', () => {
    const fight = turnOf(withHull(scene({ james: 'driver', ana: 'gunner' }), 1), 'yap')
    const amendments = { 'yap/0/0': { verdict: 'hit', dealt: 5 } }
    const after = done(planAttack(fight, orderOf(fight, 'yap', 'hog'), arena, { amendments }), 10, 1, 2, 3, 1)
    expect(aboard(after)).toEqual([
      [undefined, 3],
      [undefined, 4],
    ])
  })

  it('made by hand does so as the next turn begins', () => {
    const after = next(withHull(scene({ james: 'driver', ana: 'gunner' }), 0), 1, 1, 2, 2)
    expect(aboard(after)).toEqual([
      [undefined, 2],
      [undefined, 4],
    ])
  })
})

it('a vehicle does not surrender, and leaves the field with its occupants', () => {
  const fight = scene({ james: 'driver' })
  expect(say(planWithdrawal(fight, ['hog'], 'surrendered', '').problem)).toBe('A vehicle does not surrender.')
  expect(fighterIn(done(planWithdrawal(fight, ['hog'], 'fled', '')), 'james').status.withdrawn).toBe('fled')
})

it('a vehicle takes fire, but no condition of a body or a mind (H191)', () => {
  const immune = (id) => immunityTo(vehicle('warthog'), conditionNamed(arena.catalogue, id), {}) !== null
  expect(['prone', 'pinned', 'poisoned', 'burning'].map(immune)).toEqual([true, true, true, false])
})

it('a vehicle’s stat block has no mind, and its JSON keeps every score', () => {
  const { lines, derived } = halo.statBlock(vehicle('warthog'), rules)
  const scoresUnder = (label) =>
    lines.find((it) => say(it.label) === label).parts.map((it) => say(it).match(/\d+/)[0])
  expect([scoresUnder('Characteristics'), scoresUnder('Stock crew')]).toEqual([
    ['50', '40', '70'],
    ['38', '35'],
  ])
  expect(Object.keys(derived.characteristics)).toHaveLength(8)
})

it('the simulator gives a gunner the vehicle’s weapon and cover, and leaves the hull out (H192)', () => {
  const onFoot = started({
    own: { ana: fighter({ dexterity: 65 }).sheet, hog: vehicle('warthog') },
    enemies: { yap: armed('ma5b') },
  })
  function forecastOf(fight) {
    // A worker is sent a copy.
    const { fight: sent, ...scenario } = quickScenario(fight, arena, 1)
    return simulate({ ...scenario, fight: structuredClone(sent) }, 200)
  }
  const [gunner, driver] = ['gunner', 'driver'].map((role) =>
    forecastOf(takeSeat(onFoot, 'ana', seat(role), rules)),
  )
  expect(gunner.fighters.map(({ id }) => id)).toEqual(['ana', 'yap'])
  expect(gunner.winRate).toBeGreaterThan(driver.winRate + 0.3)
  expect(
    fighterIn(quickScenario(takeSeat(onFoot, 'ana', seat('driver'), rules), arena).fight, 'ana').status.cover,
  ).toBe(5)
})
