import { describe, expect, it } from 'vitest'
import { sighted } from '@/games/skirmish/rules/fight/map/line-of-fire'
import { marchTo } from '@/games/skirmish/rules/fight/map/route'
import { plainMarch } from '@/games/skirmish/rules/fight/movement'
import { box, feature, wall } from '@tests/support/maps'
import { played, rules, say, soldier, who } from '@tests/support/skirmish-fight'
import { ground, obstacle, on, planOf, seen, unmet } from '@tests/support/skirmish-map'

describe('a move', () => {
  const walker = (status = {}, ...features) =>
    on(
      'movement',
      [soldier('a', { status: { order: 'move', ...status } }), soldier('b')],
      { a: [10, 40], b: [60, 40] },
      ...features,
    )
  const route = (fight, x, y = 40, stated = {}) =>
    marchTo(fight, { ...plainMarch(who(fight, 'a')), ...stated }, { x, y }, rules)

  it.each([
    [{}, 10, 'Walk: 10 cm of 10'],
    [{}, 10.5, 'Run: 10.5 cm of 20'],
    [{}, 30, 'Sprint: 30 cm of 30'],
    [{ order: 'moveFire' }, 5.5, 'Run: 5.5 cm of 10'],
    [{ order: 'moveFire' }, 15, 'Sprint: 15 cm of 15'],
    [{ posture: 'prone' }, 8, 'Crawl: 8 cm of 8'],
    [{ posture: 'prone', order: 'moveFire' }, 4, 'Crawl: 4 cm of 4'],
  ])('takes its pace from the order and the posture: %o, %d cm', (status, cm, pace) => {
    const { notes, plan } = route(walker(status), 10 + cm)
    expect([say(notes[0]), unmet(plan)]).toEqual([pace, []])
    expect(who(played(plan).fight, 'a')).toMatchObject({
      place: { x: 10 + cm, y: 40 },
      status: { moved: cm },
    })
  })

  it('goes no farther than a sprint', () =>
    expect(unmet(route(walker(), 40.5).plan)).toEqual(['a cannot cover more than 30 cm']))

  it.each([
    ['rough ground', ground('rough', 15, 0, 18, 80), [true, true, false]],
    ['a low obstacle', obstacle(15, 1), [true, true, false]],
    ['difficult ground', ground('difficult', 15, 0, 18, 80), [true, false, false]],
    ['impassable ground', ground('impassable', 15, 0, 18, 80), [false, false, false]],
    ['a wall', wall(15, 0, 15, 80), [false, false, false]],
  ])('may walk, run or sprint across %s', (_, across, allowed) =>
    expect([20, 30, 40].map((x) => route(walker({}, across), x).plan.unmet.length === 0)).toEqual(allowed),
  )

  it('goes round a marsh that it could not run through', () => {
    const { points, plan } = route(walker({}, ground('difficult', 15, 38, 19, 42)), 26)
    expect([points.length > 2, unmet(plan)]).toEqual([true, []])
  })

  it('jumps a medium obstacle, and climbs a high one', () => {
    const crosses = (height) =>
      ['move', 'jump', 'climb'].map(
        (manoeuvre) => route(walker({}, obstacle(15, height)), 20, 40, { manoeuvre }).plan.unmet.length === 0,
      )
    expect(crosses(1.5)).toEqual([false, true, true])
    expect(crosses(2.5)).toEqual([false, false, true])
  })

  it('goes up or down one floor as its manoeuvre, and climbs more (Séquence)', () => {
    const allowed = (level, ...corners) =>
      ['move', 'stairs', 'climb'].map((manoeuvre) => {
        const fight = walker({}, feature('level', box(...corners), { level }))
        return route(fight, 20, 40, { manoeuvre }).plan.unmet.length === 0
      })
    expect(allowed(1, 15, 0, 40, 80)).toEqual([false, true, true])
    expect(allowed(1, 0, 0, 15, 80)).toEqual([false, true, true])
    expect(allowed(2, 15, 0, 40, 80)).toEqual([false, false, true])
    expect(allowed(1, 0, 0, 40, 80)).toEqual([true, true, true])
  })

  it('goes round a knoll that it would have to climb', () => {
    const { points, plan } = route(walker({}, feature('level', box(15, 38, 19, 42), { level: 1 })), 26)
    expect([points.length > 2, unmet(plan)]).toEqual([true, []])
  })

  it('stops against the enemy that it is dropped on, as a charge', () => {
    const start = on('movement', walker().fighters, { a: [10, 40], b: [30, 40] })
    const { fight } = played(route(start, 30).plan)
    expect([who(fight, 'a').place.x, fight.flow.contacts]).toEqual([27.5, [['a', 'b']]])
    expect(seen(fight, null).attack.ticks).toContain('melee.charging')
  })

  it('does not bring a hesitant soldier nearer to the enemy', () => {
    expect(unmet(route(walker({ stress: 1 }), 15).plan)).toEqual(['a will not approach the enemy'])
    expect(unmet(route(walker({ stress: 1 }), 5).plan)).toEqual([])
  })

  it('makes a moving target', () => {
    const { fight } = played(route(walker(), 35).plan)
    const shot = sighted(fight, { attackerId: 'b', targetId: 'a', weaponUid: 'rifle' }, rules)
    expect(shot.attack.ticks).toContain('shot.moved21')
  })

  it('leaves a soldier free to turn, except after a sprint', () => {
    const shotAfter = (cm) => {
      const start = on('movement', walker({ order: 'moveFire' }).fighters, { a: [30, 40], b: [60, 40] })
      const { fight } = played(route(start, 30 - cm).plan)
      return planOf({ ...fight, flow: { ...fight.flow, phase: 'secondFire' } })
    }
    expect(unmet(shotAfter(10))).toEqual([])
    expect(who(played(shotAfter(10), 20).fight, 'a').place.facing).toBe(0)
    expect(unmet(shotAfter(11))).toEqual(['After a sprint, the target must be in the front 180°'])
  })
})
