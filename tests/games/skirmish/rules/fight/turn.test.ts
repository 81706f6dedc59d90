import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { isMessageKey } from '@/locales/translator'
import { fightSchema, logged } from '@/core/fight/fight'
import { withFlow } from '@/core/fight/fighters'
import { run, seededDice } from '@/core/dice/step'
import { carryOut } from '@/core/action/plan'
import { plainAttack } from '@/games/skirmish/rules/fight/attack'
import { planBlast } from '@/games/skirmish/rules/fight/blast'
import { isFighting, isShocked, setContact } from '@/games/skirmish/rules/fight/figures'
import { plainCheck, planMorale } from '@/games/skirmish/rules/fight/morale'
import { allowances, planDrive, planMarch, speedRange } from '@/games/skirmish/rules/fight/movement'
import { attackOptions } from '@/games/skirmish/rules/fight/odds'
import { planAttack } from '@/games/skirmish/rules/fight/resolve'
import { waiting } from '@/games/skirmish/rules/fight/sequence'
import { fightRules } from '@/games/skirmish/rules/fight/fight-rules'
import { planNextPhase, planOrder, planPhase, planRemoval } from '@/games/skirmish/rules/fight/turn'
import { TABLE_RANGES } from '@/games/skirmish/rules/ruleset'
import { sheetSchema } from '@/games/skirmish/rules/sheet'
import { referenceTopics } from '@/games/skirmish/ui/reference/topics'
import {
  attacked,
  refusalOf,
  rules,
  say,
  soldier,
  table,
  tank,
  who,
  wounds,
  played,
} from '@tests/support/skirmish-fight'

const next = (fight) => played(planNextPhase(fight, rules)).fight
const leftUndone = (fight) => planNextPhase(fight, rules).unmet
const nextTurn = (fight) => next(withFlow(fight, { phase: 'morale' }))

describe('the turn', () => {
  it('has six phases, then takes the orders back', () => {
    let fight = table('orders', soldier('a', { status: { surprised: true, stress: 1 } }))
    const phases = Array.from({ length: 6 }, () => (fight = next(fight)).flow.phase)
    expect(phases).toEqual(['firstFire', 'movement', 'secondFire', 'melee', 'morale', 'orders'])
    expect(fight.round).toBe(2)
    expect(who(fight, 'a').status).toMatchObject({
      order: null,
      surprised: false,
      stress: 1,
      wasHesitant: true,
    })
  })

  it('calls figures by their orders and their S', () => {
    const figures = [
      soldier('a', { initiative: 8 }),
      soldier('a2', { initiative: 9, status: { order: 'move' } }),
      soldier('b', { initiative: 14, status: { order: 'moveFire', surprised: true } }),
      tank('b2', { initiative: 20, status: { order: 'move' } }),
    ]
    const called = (phase) =>
      waiting(setContact(table(phase, ...figures), 'a2', 'b', true))
        .map(({ id }) => id)
        .join(' ')
    expect(['firstFire', 'movement', 'secondFire', 'melee'].map(called)).toEqual([
      'a',
      'b a2 b2',
      'b a',
      'a2 b',
    ])
  })

  it('gives no fire order in melee, and hides orders from the players', () => {
    const fight = setContact(table('orders', soldier('a'), soldier('b')), 'a', 'b', true)
    expect(['fire', 'move'].map((order) => planOrder(fight, [who(fight, 'a')], order).unmet.length)).toEqual([
      1, 0,
    ])
    expect(fightRules.condition(who(fight, 'a'), rules)).toEqual([])
  })

  it('holds nobody in melee by a friend’s base or a vehicle’s', () => {
    const fight = table('melee', soldier('a'), soldier('a2'), soldier('b'), tank('b2'))
    expect(['a2', 'b2', 'b'].map((id) => waiting(setContact(fight, 'a', id, true)).length)).toEqual([0, 0, 2])
  })

  it('makes a vehicle under way drive on or brake', () => {
    const going = (order, status) => table('movement', tank('a', { status: { order, speed: 30, ...status } }))
    const fight = going('move')
    expect(
      ['fire', 'moveFire'].map((order) => planOrder(fight, [who(fight, 'a')], order).unmet.length),
    ).toEqual([1, 0])
    expect(say(leftUndone(fight))).toMatch(/must drive on or brake/)
    const driven = played(
      planDrive(fight, { id: 'a', distance: 30, brakes: false, pivots: false }, rules),
    ).fight
    expect(leftUndone(driven)).toEqual([])
    const ends = [driven, going('fire'), going('move', { crewShock: [2, 2] })]
    expect(ends.map((it) => who(nextTurn(it), 'a').status.speed)).toEqual([30, 0, 0])
  })

  it('warns of what is left undone however the phase is left, and keeps the overruling from the players', () => {
    const fight = table('orders', soldier('a', { status: { order: null } }))
    const { reports } = played(planPhase(fight, 'melee'))
    expect(reports.map(({ secret, events }) => [secret, say(events[0].message)])).toEqual([
      [true, 'Overruled: 1 figure has no order'],
    ])
  })

  it('goes on without a figure that is removed, and frees its opponent', () => {
    const fight = setContact(table('melee', soldier('a'), soldier('b')), 'a', 'b', true)
    const left = played(planRemoval(fight, 'a')).fight
    expect([left.flow.contacts, waiting(left), next(left).flow.phase]).toEqual([[], [], 'morale'])
  })

  it('ends a shock of one turn after the next turn', () => {
    const hit = attacked(table('firstFire', soldier('a'), soldier('b')), 'rifle', {}, 1, 10, 7)
    expect([hit, nextTurn(hit), nextTurn(nextTurn(hit))].map((it) => isShocked(who(it, 'b')))).toEqual([
      true,
      true,
      false,
    ])
  })
})

describe('movement', () => {
  const paces = (fields, posture, terrain = 'open') =>
    allowances(soldier('a', fields), posture, terrain, rules)
  const field = (fields = {}) =>
    table('movement', soldier('a', { status: { order: 'move' }, ...fields }), soldier('b'))
  const march = (changes) => ({
    ...{ id: 'a', manoeuvre: 'move', distance: 0, posture: 'standing', postureFirst: true, terrain: 'open' },
    ...{ dives: false, weaponUid: null, contactId: null, ...changes },
  })

  it.each([
    ['standing', 'move', [10, 20, 30]],
    ['standing', 'moveFire', [5, 10, 15]],
    ['prone', 'move', [8]],
    ['prone', 'moveFire', [4]],
    ['kneeling', 'move', [8]],
  ])('%s with a %s order reaches %j', (posture, order, reaches) => {
    expect(paces({ status: { order } }, posture).map(({ reach }) => reach.value)).toEqual(reaches)
  })

  it.each([
    ['rough', [], 'walk run'],
    ['difficult', [], 'walk'],
    ['impassable', [], ''],
    ['open', [1], 'walk run'],
    ['open', [1, 1], 'walk'],
  ])('on %s ground with wounds %j allows “%s”', (terrain, damages, allowed) => {
    const open = paces({ state: wounds(...damages) }, 'standing', terrain).filter(
      ({ barred }) => barred.length === 0,
    )
    expect(open.map(({ pace }) => pace).join(' ')).toBe(allowed)
  })

  it.each([
    [{ distance: 30 }, null],
    [{ distance: 30.5 }, /more than 30 cm/],
    [{ distance: 20, terrain: 'rough' }, null],
    [{ distance: 20.5, terrain: 'rough' }, /Sprint/],
    [{ distance: 20, posture: 'prone' }, /more than 8 cm/],
    [{ distance: 20, posture: 'prone', postureFirst: false }, null],
    [{ distance: -1 }, /negative/],
    [{ manoeuvre: 'reload', weaponUid: 'rifle' }, /nothing to reload/],
  ])('judges %j', (changes, why) => {
    expect(refusalOf(planMarch(field(), march(changes), rules))).toEqual(why && expect.stringMatching(why))
  })

  it('remembers a charge, a dive and a fresh magazine', () => {
    const charged = played(planMarch(field(), march({ distance: 10.5, contactId: 'b' }), rules)).fight
    expect([who(charged, 'a').status.ran, charged.flow.contacts]).toEqual([true, [['a', 'b']]])
    const dived = played(planMarch(charged, march({ distance: 10, dives: true }), rules)).fight
    expect(who(dived, 'a').status).toMatchObject({ ran: false, dived: true, posture: 'prone', moved: 10 })
    expect(dived.flow.contacts).toEqual([])
    const low = field({ state: { weapons: { rifle: { spent: 5, used: 0, repair: 'working' } } } })
    const reloaded = played(planMarch(low, march({ manoeuvre: 'reload', weaponUid: 'rifle' }), rules)).fight
    expect(who(reloaded, 'a').sheet.state.weapons.rifle).toMatchObject({ spent: 0, used: 1 })
  })

  it('takes the surrender of a fugitive who is caught', () => {
    const caught = (stress) => {
      const fight = table(
        'movement',
        soldier('a', { status: { order: 'move' } }),
        soldier('b', { status: { stress } }),
      )
      return who(played(planMarch(fight, march({ distance: 5, contactId: 'b' }), rules)).fight, 'b').status
        .withdrawn
    }
    expect([1, 2].map(caught)).toEqual([null, 'surrendered'])
  })

  it('makes a mortar range in again on another figure, or on one that has moved', () => {
    const start = table('firstFire', soldier('a', { weapons: ['mortar'] }), soldier('b'), soldier('b2'))
    const ranged = attacked(attacked(start, 'mortar', {}, 1, 1), 'mortar', { targetId: null }, 1, 1)
    const shots = (fight) =>
      ['b', 'b2', null].map(
        (targetId) => plainAttack(fight, { attackerId: 'a', targetId, weaponUid: 'mortar' }, rules).shot,
      )
    expect(shots(ranged)).toEqual([3, 1, 3])
    expect(shots(played(planMarch(ranged, march({ id: 'b', distance: 5 }), rules)).fight)).toEqual([1, 1, 3])
  })

  it('lets a vehicle change speed by its acceleration, brake, or pivot when slow and tracked', () => {
    const going = (speed, fields) =>
      table('movement', tank('a', { status: { order: 'move', speed }, ...fields }))
    const drive = (fight, changes) =>
      planDrive(fight, { id: 'a', brakes: false, pivots: false, ...changes }, rules)
    expect([0, 30].map((speed) => speedRange(who(going(speed), 'a')))).toEqual([
      { min: 0, max: 20 },
      { min: 10, max: 40 },
    ])
    expect(refusalOf(drive(going(0), { distance: 21 }))).toMatch(/0 to 20 cm/)
    expect(who(played(drive(going(40), { distance: 15, brakes: true })).fight, 'a').status).toMatchObject({
      speed: 0,
      moved: 15,
    })
    const pivots = (distance, fields) =>
      refusalOf(drive(going(20, fields), { distance, pivots: true })) === null
    expect([pivots(20), pivots(21), pivots(20, { tracked: false })]).toEqual([true, false, false])
  })
})

it('stays valid and speakable through any exchange of fire', () => {
  const schema = fightSchema(sheetSchema, fightRules)
  const picks = fc.array(fc.tuple(fc.nat(3), fc.nat(3), fc.nat(9)), { minLength: 9, maxLength: 9 })
  const property = fc.property(fc.integer(), picks, (seed, deeds) => {
    const weapons = ['smg', 'grenade', 'sticky', 'mortar', 'knife']
    let fight = table(
      'firstFire',
      soldier('a', { weapons }),
      tank('a2'),
      soldier('b', { weapons }),
      tank('b2'),
    )
    const dice = seededDice(seed)
    const play = (plan) => (fight = logged(run(carryOut(plan, fight, true), dice)))
    for (const [actor, aimed, choice] of deeds) {
      const [{ id }, target] = [fight.fighters[actor], fight.fighters[aimed]]
      const options = attackOptions(fight, id, target.id, rules)
      for (const { odds } of options)
        expect(odds.results.reduce((sum, it) => sum + it.chance, 0)).toBeCloseTo(1, 9)
      if (options.length > 0) play(planAttack(fight, options[choice % options.length].attack, rules))
      if (fight.flow.blasts.length > 0)
        play(planBlast(fight, [{ id, distance: choice, facing: 'rear' }], rules))
      if (isFighting(who(fight, id))) play(planMorale(fight, plainCheck(fight, id), rules))
      play(planNextPhase(fight, rules))
    }
    expect(schema.parse(JSON.parse(JSON.stringify(fight)))).toEqual(fight)
    expect(
      say(fight.log.flatMap(({ title, events }) => [title, ...events.map((it) => it.message)])),
    ).not.toMatch(/skirmish\./)
  })
  fc.assert(property, { numRuns: 3, seed: 8 })
})

it('lists every figure of the tables on a rules page', () => {
  const listed = referenceTopics.flatMap(({ figures }) => figures)
  expect(
    Object.keys(TABLE_RANGES).filter((key) => !listed.includes(key) && !listed.includes(key.split('.')[0])),
  ).toEqual([])
  expect(referenceTopics.filter(({ id }) => !isMessageKey(`skirmish.topic.${id}.text`))).toEqual([])
})
