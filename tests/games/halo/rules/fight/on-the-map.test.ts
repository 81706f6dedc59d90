import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { preview } from '@/core/action/plan'
import { withFlow, withStatus } from '@/core/fight/fighters'
import { withoutGeometry, withPlace } from '@/core/map/placement'
import { loadGameMessages, translatorFor } from '@/locales/translator'
import { exchangeOf, minimumRangeTicks } from '@/games/halo/rules/fight/attack/exchange'
import { attackAsGroup, attackInFight } from '@/games/halo/rules/fight/attack/in-fight'
import { oddsOf } from '@/games/halo/rules/fight/attack/odds'
import { situationOf } from '@/games/halo/rules/fight/attack/orders'
import { haloEcho } from '@/games/halo/rules/fight/echo'
import { markAt } from '@/games/halo/rules/fight/map/areas'
import { afterPlacing, engageInContact } from '@/games/halo/rules/fight/map/contact'
import { planEmptyBlast } from '@/games/halo/rules/fight/map/empty-blast'
import { positionUnmet } from '@/games/halo/rules/fight/map/line-of-fire'
import { attackPreview, routePreview } from '@/games/halo/rules/fight/map/previews'
import { routeTo } from '@/games/halo/rules/fight/map/route'
import { breakAway } from '@/games/halo/rules/fight/moves'
import { hasStatus } from '@/games/halo/rules/play/conditions'
import { armed, plainAttack, unggoy } from '@tests/support/attack'
import { arenaOf, fighterIn, fightOf } from '@tests/support/fight'
import { armor, rolled, starter } from '@tests/support/halo'
import { box, feature, mapOf, placed, wall } from '@tests/support/maps'
import { fighter } from '@tests/support/play'
import { quickScenario } from '@/games/halo/rules/fight/simulator/simulation'

await loadGameMessages('halo')
const { say } = translatorFor('en')
const arena = arenaOf()
const { rules } = arena
const WEST = 180

/** James's turn, against unggoys unless `others` says otherwise. */
function scene(james, features, places, others = {}) {
  const enemies = Object.fromEntries(
    Object.keys(places).flatMap((id) => (id === 'james' ? [] : [[id, others[id] ?? unggoy()]])),
  )
  const fight = fightOf({ own: { james }, enemies }, { phase: 'running', round: 1 })
  const order = fight.fighters.map(({ id }) => id)
  return placed(withFlow(fight, { order, current: ['james'] }), mapOf(features), places)
}
const orderIn = (fight, details = {}) => ({
  ...plainAttack(fighterIn(fight, details.attackerId ?? 'james').sheet),
  ...{ attackerId: 'james', targetId: 'yap', ...details },
})
function exchangeIn(fight, details) {
  const { attacker, attack, targets } = situationOf(fight, orderIn(fight, details), rules)
  return exchangeOf({ sheet: attacker.sheet, rules }, attack, targets[0])
}
const unmetIn = (fight, details) => positionUnmet(fight, orderIn(fight, details), rules).map(say)
const termsOf = ({ terms }) => terms.filter((it) => !it.ignored).map((it) => `${say(it.label)} ${it.amount}`)
const sandbags = feature('cover', [29, 5, 29, 15], { strength: 3, name: 'sandbags' })

describe('cover (I.3.1)', () => {
  const coverFrom = (james, yap = [30, 10], features = [sandbags]) =>
    exchangeIn(scene(armed('ma5b'), features, { james, yap })).blow.cover

  it.each([1, 2, 3, 4, 5])('of strength %i is the book’s bonus', (strength) => {
    expect(coverFrom([10, 10], [30, 10], [{ ...sandbags, strength }])).toBe([1, 3, 5, 7, 10][strength - 1])
  })

  it('counts only against shots from the other side, and says where it comes from', () => {
    expect([coverFrom([10, 10]), coverFrom([30, 30]), coverFrom([50, 10])]).toEqual([5, 0, 0])
    const { defence } = exchangeIn(scene(armed('ma5b'), [sandbags], { james: [10, 10], yap: [30, 10] }))
    expect([defence.value, termsOf(defence).at(-1)]).toEqual([9 + 5, 'Cover (behind: sandbags) 5'])
  })

  it('is left behind by a figure that runs, whatever was set by hand', () => {
    const fight = scene(armed('ma5b'), [sandbags], { james: [10, 10], yap: [31.1, 10] })
    expect(exchangeIn(withStatus(fight, 'yap', { cover: 7 })).blow.cover).toBe(0)
    expect(exchangeIn(fight, { cover: 3 }).blow.cover).toBe(3)
  })

  it('is what ECHO reads, whatever was set by hand', () => {
    const readC = (james, cover) => {
      const fight = withStatus(scene(armed('ma5b'), [sandbags], { james, yap: [30, 10] }), 'yap', { cover })
      return haloEcho(fight, arena).read(fighterIn(fight, 'yap')).known.C
    }
    expect([readC([10, 10], 0), readC([50, 10], 7)]).toEqual([true, false])
  })

  it('comes from tall grass on every side, from the corner of a wall, and less from below', () => {
    const grass = feature('ground', box(25, 5, 35, 15), { going: 'open', strength: 1 })
    expect([coverFrom([10, 10], [30, 10], [grass]), coverFrom([50, 10], [30, 10], [grass])]).toEqual([1, 1])
    expect(coverFrom([10, 10], [30, 10], [wall(29, 0, 29, 9.8)])).toBe(7)
    expect(coverFrom([10, 10], [30, 10], [wall(20, 9.7, 40, 9.7)])).toBe(0)
    expect(coverFrom([10, 10], [30, 10], [sandbags, feature('level', box(5, 5, 15, 15), { level: 1 })])).toBe(
      3,
    )
  })
})

describe('range and sight', () => {
  const at = (weapon, metres, features = []) =>
    scene(armed(weapon), features, { james: [0, 10], yap: [metres, 10, WEST] })

  it('takes 2 beyond half of the M6D’s 50 m, and breaks a rule beyond them', () => {
    const [near, far] = [25, 34].map((metres) => exchangeIn(at('m6d', metres)).check)
    expect([near.value - far.value, termsOf(far).at(-1)]).toEqual([2, 'Long range (34 m, beyond 25) -2'])
    expect([unmetIn(at('m6d', 50)), unmetIn(at('m6d', 51))]).toEqual([
      [],
      ['Out of range: 51 m, and 50 at most'],
    ])
    expect(exchangeIn(at('m6d', 34), { circumstances: [] }).check.value).toBe(near.value)
  })

  it('takes the book’s 2 from a sniper rifle under its minimum of 20 m (I.5.1)', () => {
    const [under, beyond] = [19, 20].map((metres) => exchangeIn(at('srs99', metres)).check)
    expect(beyond.value - under.value).toBe(2)
    expect(termsOf(under)).toContainEqual(expect.stringMatching(/\(19 m\) -2$/))
  })

  it('needs sight', () => {
    const fight = at('ma5b', 20, [wall(10, 0, 10, 20)])
    expect(unmetIn(fight)).toEqual(['No line of sight: wall'])
    expect(attackPreview(fight, orderIn(fight), arena).notes.at(-1).tone).toBe('muted')
  })

  it('keeps a fixed weapon to its half circle, and does not turn it (I.5.1)', () => {
    const setUp = (yap) =>
      withStatus(scene(armed('m247'), [], { james: [20, 20, 0], yap }), 'james', { installed: 'm247' })
    expect([unmetIn(setUp([20, 40])), unmetIn(setUp([19, 40]))]).toEqual([
      [],
      ['Outside the fixed weapon’s 180° arc'],
    ])
    const { fight } = rolled(attackInFight(setUp([20, 40]), orderIn(setUp([20, 40])), arena), 1)
    expect(fighterIn(fight, 'james').place.facing).toBe(0)
  })

  it('gives each minion of a group its own range and flank', () => {
    const minion = { sheet: armed('m6d'), templateId: 'grunt' }
    const start = fightOf(
      { own: { a: minion, b: minion }, enemies: { yap: unggoy() } },
      { phase: 'running', round: 1 },
    )
    const fight = placed(withFlow(start, { current: ['a', 'b'] }), mapOf(), {
      a: [0, 10],
      b: [50, 10],
      yap: [40, 10, WEST],
    })
    const order = orderIn(fight, { attackerId: 'a', circumstances: ['longRange', 'smallTarget'] })
    const [first, second] = rolled(attackAsGroup(fight, order, arena), 1, 1).landed.map(
      (it) => it.strike.exchange.check.value,
    )
    // No −2 for the range, and +2 from behind.
    expect(second - first).toBe(4)

    // One that is not on the map has no range at all.
    const [, absent] = rolled(attackAsGroup(withPlace(fight, 'b', undefined), order, arena), 1, 1).landed
    expect(absent.strike.exchange.check.value - first).toBe(2)
  })
})

it('finds a lekgolo’s bare back from behind: 15 − 6 = 9 PV (I.4.5)', () => {
  expect(starter('lekgolo').traits).toContain('bareBack')
  const yap = fighter({ endurance: 65 }, { items: [armor('heavy', 10)], traits: ['bareBack'] }).sheet
  const lost = (facing) => {
    const fight = scene(armed('ma5b'), [], { james: [10, 10], yap: [20, 10, facing] }, { yap })
    return rolled(attackInFight(fight, orderIn(fight), arena), 19).landed[0].strike.dealt
  }
  expect([lost(WEST), lost(90), lost(0)]).toEqual([0, 0, 9])
})

it('gives the odds of the same facts ticked by hand', () => {
  const lane = fc.record({
    weapon: fc.constantFrom('m6d', 'ma5b', 'srs99'),
    metres: fc.integer({ min: 3, max: 49 }),
    strength: fc.integer({ min: 0, max: 5 }),
    turnsAway: fc.boolean(),
  })
  fc.assert(
    fc.property(lane, ({ weapon, metres, strength, turnsAway }) => {
      const cover = strength ? [feature('cover', [metres - 1, 0, metres - 1, 20], { strength })] : []
      const fight = scene(armed(weapon), cover, { james: [0, 10], yap: [metres, 10, turnsAway ? 0 : WEST] })
      const order = orderIn(fight)
      const byHand = {
        ...order,
        cover: [0, 1, 3, 5, 7, 10][strength],
        circumstances: [
          ...(weapon === 'm6d' && metres > 25 ? ['longRange'] : []),
          ...(turnsAway ? ['fromBehind'] : []),
        ],
        ticked: metres < 20 ? minimumRangeTicks({ sheet: armed(weapon), rules }, order) : [],
      }
      const [mapped, ticked] = [
        situationOf(fight, order, rules),
        situationOf(withoutGeometry(fight), byHand, rules),
      ].map(({ attacker, attack, targets }) => oddsOf(attacker.sheet, attack, targets[0], arena))
      expect(mapped).toEqual(ticked)
      expect(attackPreview(fight, order, arena).badges.yap.text.params.percent).toBeCloseTo(ticked.hit * 100)
    }),
    { seed: 2552, numRuns: 60 },
  )
})

describe('moving (I.4.3)', () => {
  // An Agility bonus of 3 gives 4, 8 and 16 m.
  const field = (features = []) => scene(armed('ma5b'), features, { james: [10, 10], yap: [60, 10, WEST] })
  const moveOf = (fight, x, wanted) => {
    const { extent, speed, cost, plan } = routeTo(fight, 'james', { x, y: 10 }, rules, wanted)
    return [extent, speed, cost.value, ...plan.unmet.map(say)]
  }

  it('is a half move up to half the distance, and too far past the fastest', () => {
    expect([12, 14, 18, 18.1, 26.5].map((x) => moveOf(field(), x))).toEqual([
      ['halfMove', 'slow', 2],
      ['halfMove', 'medium', 4],
      ['halfMove', 'fast', 8],
      ['fullMove', 'fast', 8.1],
      ['fullMove', 'fast', 16.5, 'Too far: 16.5 m, and 16 at most'],
    ])
    expect(moveOf(field(), 14, 'slow')).toEqual(['fullMove', 'slow', 4])
  })

  it('counts the ground, and goes through no wall', () => {
    expect(moveOf(field([feature('ground', box(12, 0, 15, 60), { going: 'difficult' })]), 16)).toEqual([
      'fullMove',
      'fast',
      9,
    ])
    expect(moveOf(field([wall(12, -1, 12, 61)]), 14).at(-1)).toBe('No way through within this move')
  })

  it('shows the odds from the end of the path, on the move, and who could shoot back', () => {
    const fight = scene(
      armed('ma5b'),
      [wall(12, 0, 12, 14)],
      { james: [10, 10], yap: [30, 22, WEST] },
      { yap: armed('ma5b') },
    )
    const notesAt = (y) =>
      routePreview(routeTo(fight, 'james', { x: 10, y }, rules), orderIn(fight), arena).notes.map((it) =>
        say(it.text),
      )
    expect(notesAt(9).slice(1)).toEqual(['No target from there with this weapon', 'Nobody could shoot back'])
    // Without armour each has AC 4 × 3. +6, less 2 for the full move, needs an 8.
    expect(notesAt(22).slice(1)).toEqual(['From there, hits: yap (65%)', 'Could shoot back: yap (65%)'])
  })
})

describe('melee (I.4.6)', () => {
  const knife = (metres, features = []) =>
    scene(armed('combat-knife'), features, { james: [10, 10], yap: [10 + metres, 10, WEST] })
  const runTo = (fight, x) => preview(routeTo(fight, 'james', { x, y: 10 }, rules).plan).fight

  it('reaches 2.5 m, and not through a wall', () => {
    expect([knife(2.5), knife(2.6), knife(2, [wall(11, 0, 11, 20)])].map((it) => unmetIn(it))).toEqual([
      [],
      ['Out of reach: 2.6 m, and 2.5 at most'],
      ['A wall stands between them'],
    ])
  })

  it('engages those who end a move in contact, if both are aware', () => {
    expect(runTo(knife(5), 13).flow.melees).toEqual([['james', 'yap']])
    expect(runTo(withStatus(knife(5), 'yap', { aware: false }), 13).flow.melees).toEqual([])
  })

  it('adds 2 to the first blow after a run into contact', () => {
    const [walked, ran] = [runTo(knife(4), 12), runTo(knife(9), 17)]
    expect(exchangeIn(ran).check.value - exchangeIn(walked).check.value).toBe(2)
    const struck = rolled(attackInFight(ran, orderIn(ran), arena), 1).fight
    expect(exchangeIn(struck).check.value).toBe(exchangeIn(walked).check.value)
  })

  it('is fled at fast speed, directly away, as far as a wall allows', () => {
    const fledTo = (features) => {
      const fight = engageInContact(scene(armed('ma5b'), features, { james: [30, 10], yap: [32, 10] }), rules)
      return fighterIn(breakAway(fight, 'james', rules).fight, 'james').place
    }
    expect([fledTo([]), fledTo([wall(20, 0, 20, 20)]).x]).toEqual([{ x: 14, y: 10, facing: WEST }, 20.25])
  })

  it('ends when the GM puts one of the two elsewhere', () => {
    const apart = placed(engageInContact(knife(2), rules), mapOf(), { yap: [30, 10] })
    expect(afterPlacing(apart, 'yap', rules).flow.melees).toEqual([])
  })
})

describe('areas', () => {
  const places = { james: [10, 10], yap: [30, 10], zap: [33, 13], far: [30, 18], walled: [30, 6] }
  const throwAt = scene(armed('m9-grenade'), [wall(25, 7, 35, 7)], places)
  const aimed = orderIn(throwAt, { point: { x: 31, y: 10 } })
  const struck = ({ landed }) => landed.map(({ target, strike }) => `${target.id} ${strike.verdict}`)

  it('catch whoever is within the M9’s 5 m of the point, unless a wall shields them', () => {
    const move = rolled(attackInFight(throwAt, aimed, arena), ...Array(9).fill(20))
    expect(struck(move)).toEqual(['yap hit', 'zap hit'])
    expect(move.fight.map.blast).toEqual({ x: 31, y: 10, radius: 5, fighterIds: ['james', 'yap'] })
  })

  it('land a miss somewhere, where the same die meets whoever stands there', () => {
    const fight = withStatus(scene(armed('m9-grenade'), [], places, { far: fighter({}).sheet }), 'far', {
      aware: false,
    })
    const order = { ...aimed, bystanderIds: [] }
    // A 1 misses AC 9; then south, 6 m, and the same 1 reaches the AC 0 of the bare and unaware.
    const move = rolled(attackInFight(fight, order, arena), 1, 20, 5, 6, ...Array(9).fill(20))
    expect(move.fight.map.blast).toMatchObject({ x: 31, y: 16 })
    expect(struck(move)).toEqual(['yap miss', 'far hit', 'zap miss'])
    expect(say(move.asides[0].events[0].message)).toBe('Lands 6 m south of the point of aim.')
    expect(fighterIn(move.fight, 'james').sheet.state.items['m9-grenade'].used).toBe(1)
  })

  it('take an enemy for their target, unless a friend stands on the point', () => {
    const start = fightOf({ own: { james: armed('m9-grenade'), ana: unggoy() }, enemies: { yap: unggoy() } })
    const fight = placed(start, mapOf(), { james: [10, 10], ana: [30, 10], yap: [34, 10] })
    const markOf = (x) => markAt(fight, fighterIn(fight, 'james'), aimed, { x, y: 10 }, rules).id
    expect([markOf(31), markOf(30), markOf(27)]).toEqual(['yap', 'ana', 'ana'])
  })

  it('stick no grenade that is aimed at the ground', () => {
    const fight = scene(armed('plasma-grenade'), [], places)
    expect(exchangeIn(fight, { point: { x: 31, y: 10 } }).sticksFrom).toBeNull()
    expect(exchangeIn(fight, { point: { x: 30, y: 10 } }).sticksFrom).not.toBeNull()
  })

  it('spend the action and the grenade on empty ground', () => {
    const { fight } = preview(
      planEmptyBlast(throwAt, fighterIn(throwAt, 'james'), aimed, { x: 10, y: 30 }, rules),
    )
    expect(fighterIn(fight, 'james')).toMatchObject({
      place: { facing: 90 },
      status: { actions: ['attack'] },
      sheet: { state: { items: { 'm9-grenade': { used: 1 } } } },
    })
  })

  it('pin those within 2 m of a target under suppression, and wound none of them', () => {
    const fight = scene(armed('ma5b'), [], { james: [10, 10], yap: [30, 10], zap: [30, 12], far: [30, 12.5] })
    const after = rolled(
      attackInFight(fight, orderIn(fight, { mode: 'suppression' }), arena),
      ...Array(5).fill(20),
    ).fight
    const states = ['zap', 'far']
      .map((id) => fighterIn(after, id).sheet)
      .map((it) => [hasStatus(it, 'pinned'), it.state.hitPointsLost])
    expect(states).toEqual([
      [true, 0],
      [false, 0],
    ])
  })
})

it('catches a thrower who is alone in the blast', () => {
  const fight = scene(armed('m9-grenade'), [], { james: [10, 10], yap: [60, 10] })
  const point = { x: 12, y: 10 }
  const { id: targetId } = markAt(fight, fighterIn(fight, 'james'), orderIn(fight), point, rules)
  const after = rolled(
    attackInFight(fight, orderIn(fight, { targetId, point }), arena),
    ...Array(9).fill(20),
  ).fight
  // The M9's 24, less an Endurance bonus of 3.
  expect(fighterIn(after, 'james').sheet.state).toMatchObject({
    hitPointsLost: 21,
    items: { 'm9-grenade': { used: 1 } },
  })
})

it('engages a figure whose flight ends beside another enemy', () => {
  const fight = engageInContact(
    scene(armed('ma5b'), [], { james: [30, 10], yap: [32, 10], zap: [13, 10] }),
    rules,
  )
  expect(breakAway(fight, 'james', rules).fight.flow.melees).toEqual([['james', 'zap']])
})

it('gives the simulator the cover that the map shows, not one set by hand', () => {
  const fight = withStatus(scene(armed('ma5b'), [sandbags], { james: [10, 10], yap: [30, 10] }), 'james', {
    cover: 10,
  })
  expect(quickScenario(fight, arena).fight.fighters.map(({ status }) => status.cover)).toEqual([0, 5])
})
