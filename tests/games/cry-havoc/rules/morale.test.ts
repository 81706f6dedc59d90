import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { fightSchema, logged } from '@/core/fight/fight'
import { replay, run, seededDice } from '@/core/dice/step'
import { carryOut } from '@/core/action/plan'
import { MELEE_TACTICS } from '@/games/cry-havoc/rules/fight/engagement'
import { commandTest } from '@/games/cry-havoc/rules/fight/morale'
import { ORDERS } from '@/games/cry-havoc/rules/fight/orders'
import { fightRules, hasZoneOfControl } from '@/games/cry-havoc/rules/fight/state'
import { strength } from '@/games/cry-havoc/rules/fight/strength'
import { mastersWaiting } from '@/games/cry-havoc/rules/fight/turns'
import { sheetSchema, withBuild } from '@/games/cry-havoc/rules/sheet'
import { many, odds, say, Table, unmet, values } from '@tests/support/cry-havoc-fight'
import { figure, rules } from '@tests/support/cry-havoc-figures'

const host = () =>
  new Table(
    { c: 'banneret', l: 'sergeant', m: 'musician', s: 'standard-bearer', a: 'archer' },
    many('e', 3, 'raider'),
  )

describe('morale', () => {
  it('keeps the worst of several dice', () => {
    const table = host()
    const plan = table.order('morale', 'a', '', { dice: 2 })
    expect(odds(plan)).toEqual({ Passes: 0.25, Panicked: 0.39, Routed: 0.36 })
    expect(table.play(plan, [1, 6]).status('a').nerve).toBe('panicked')
    expect(table.do('morale', 'a', '', {}, [6]).status('a').nerve).toBe('routed')
  })

  it('is 1 harder when tired, and fails on a 10', () => {
    expect(odds(host().set('a', {}, { tired: true }).order('morale', 'a')).Passes).toBe(0.4)
    expect(odds(host().order('morale', 'c')).Passes).toBe(0.9)
  })

  it('gives a verdict alone to a command test', () => {
    const table = host()
    const { result } = replay(commandTest(table, table.get('a')), [6])
    expect([result.passed, result.fight]).toEqual([false, table.fight])
  })

  it('wounds at +1, instead of stopping, whoever flees a melee', () => {
    const table = host().set('e3', {}, { stunned: 1 })
    expect(table.do('opportunity', 'a', 'e1', {}, [7]).said).toBe('a is stopped.')
    const plan = table.set('a', { nerve: 'panicked' }).order('opportunity', 'a', 'e1 e2 e3')
    expect(odds(plan)).toEqual({ 'no wound': 0.25, '1 wound': 0.5, '2 wounds': 0.25 })
    expect(table.play(plan, [5, 6]).said).toBe('a gets by. a is wounded.')
  })

  it.each([
    [{}, { stunned: 1 }, false],
    [{ nerve: 'panicked' }, {}, false],
    [{ nerve: 'routed' }, {}, false],
    [{ posture: 'prone' }, {}, false],
    [{ captivity: 'held' }, {}, false],
    [{ posture: 'kneeling', immobilised: true }, { health: 'wounded', tired: true }, true],
  ])('with %j %j, a zone of control is %s', (status, state, has) => {
    expect(hasZoneOfControl(host().set('a', status, state).get('a'))).toBe(has)
  })
})

describe('command', () => {
  it('calls for tests when the commander is lost, and only then', () => {
    expect(host().set('l', {}, { health: 'dead' }).owed()).toEqual([])
    const table = host().set('c', {}, { health: 'dead' })
    expect(table.owed()).toEqual([['commanderLost', 4]])
    expect(table.do('commanderLost', 'm a', '', {}, [1, 1]).owed()).toEqual([])
    expect(table.set('l', {}, { health: 'dead' }).owed()).toEqual([])
  })

  it('gives a staff +1 initiative until one of it panics', () => {
    const table = host()
    expect(
      [[], ['staffBusy']].map((ticks) => values(table.order('initiative', 'a', '', { ticks }))[0]),
    ).toEqual([1, 0])
    expect(table.set('m', { nerve: 'panicked' }).said).toMatch(/staff loses/)
    expect(values(table.order('initiative', 'a'))).toEqual([0])
  })

  it('rallies on the leader’s test, at the price of its offensive shot', () => {
    const shaken = () => host().set('a', { nerve: 'routed' })
    expect(unmet(shaken().order('rally', 'm', 'a'))).toMatch(/Commanding grade/)
    expect([8, 9].map((face) => shaken().do('rally', 'l', 'a', {}, [face]).status('a').nerve)).toEqual([
      'steady',
      'routed',
    ])
    expect(unmet(shaken().do('rally', 'l', 'a', {}, [1]).shot('l', 'e1'))).toMatch(/No offensive shot/)
    // A captain with a staff has a general's radius.
    expect(values(shaken().order('rally', 'c', 'a'))[2]).toBe(7)
  })
})

describe('prisoners', () => {
  it.each([
    [{ grade: 'general' }, 9, 0.4],
    [{ grade: 'captain' }, 9, 0.4],
    [{ grade: 'leader' }, 8, 0.4],
    [{ status: 'regular', morale: 6 }, 8, 0.4],
    [{ status: 'regular' }, 7, 0.5],
    [{ status: 'irregular' }, 5, 0.5],
    [{ status: 'other' }, 6, 0.6],
  ])('%j surrenders from %i/1 with a chance of %d', (profile, ratio, chance) => {
    const pressed = (attack) =>
      new Table({ p: figure('peasant', profile) }, { e: figure('raider', { attack }) }).order(
        'surrender',
        'p',
        'e',
      )
    expect([unmet(pressed(2 * ratio)), odds(pressed(2 * ratio)).Surrenders]).toEqual(['', chance])
    expect(unmet(pressed(2 * ratio - 1))).toMatch(`${ratio}/1`)
  })

  const field = () =>
    new Table(
      { g: figure('man-at-arms', { woundedAttack: 1 }), ...many('i', 2, 'raider') },
      { ...many('p', 2, 'raider'), f: 'raider' },
    )
  const held = () =>
    field().set('p1', {}, { stunned: 1 }).do('capture', 'g', 'p1').set('p1', {}, { stunned: 0 })

  it('are taken stunned, by one guard each or two irregulars', () => {
    expect(unmet(field().order('capture', 'g', 'p1'))).toMatch(/Neither stunned/)
    const table = field().set('p1 p2', {}, { stunned: 1 })
    const isLawful = (guards, prisoners, ticks = []) =>
      unmet(table.order('capture', guards, prisoners, { ticks })) === ''
    expect([isLawful('g', 'p1'), isLawful('i1 i2', 'p1'), isLawful('g', 'p1 p2', ['train'])]).toEqual([
      true,
      true,
      true,
    ])
    expect([isLawful('i1', 'p1'), isLawful('g', 'p1 p2'), isLawful('g', 'p1', ['allyNear'])]).toEqual([
      false,
      false,
      false,
    ])
  })

  it('take the marker’s scores, keep their MVT, and cannot be attacked', () => {
    const table = held()
    expect(
      ['attack', 'defence', 'movement'].map((key) => strength(table.get('p1'), key, rules).value),
    ).toEqual([2, 2, figure('raider').build.profile.entry.movement])
    expect(unmet(table.melee('g', 'p1'))).toMatch(/only after trying to escape/)
  })

  it('escape from a guard who is away, weak, driven back or panicked', () => {
    expect(unmet(held().order('escape', 'p1'))).toMatch(/guard is adjacent/)
    const driven = held()
    const tables = [
      held().do('escape', 'p1', '', { ticks: ['guardAway'] }),
      held().set('g', {}, { health: 'wounded' }).do('escape', 'p1'),
      held().set('g', { nerve: 'panicked' }),
      driven.play(driven.melee('f', 'g', { read: 'DR' })),
    ]
    for (const table of tables)
      expect(table.status('p1')).toMatchObject({ captivity: 'escaped', guardIds: [] })
  })

  it('cannot shoot until they are untied', () => {
    const table = new Table({ a: 'archer' }, { e: 'raider' }).set('a', { captivity: 'escaped' })
    expect(unmet(table.shot('a', 'e'))).toBe('Is not free: a.')
  })

  it('are untied in two turns', () => {
    const table = held().set('p1', { captivity: 'escaped' }).do('untie', 'f', 'p1')
    expect(unmet(table.order('untie', 'f', 'p1'))).toMatch(/already been counted/)
    expect(values(table.melee('p1', 'g'))[0]).toBe(2)
    expect(values(table.nextRound().do('untie', 'f', 'p1').melee('p1', 'g'))[0]).toBe(8)
  })
})

describe('animals', () => {
  const kennel = (m) => new Table({ m }, { e: 'raider', o: 'raider' })
  const names = (table) =>
    table.fight.fighters.filter(({ status }) => status.masterId).map(({ name }) => name.replace(' ', '_'))

  it('get counters of their own, once', () => {
    const table = kennel('hunt-master')
    expect([names(table).length, mastersWaiting(table.fight)]).toEqual([3, []])
  })

  it('have the printed reactions', () => {
    const conducts = [1, 2, 5, 6, 9, 10].map((face) => {
      const table = kennel('chieftain')
      const [dog] = names(table)
      return table.do('reaction', dog, '', {}, [face]).status(dog).conduct
    })
    expect(conducts).toEqual(['nearest', 'flees', 'flees', 'enemies', 'enemies', 'avenges'])
  })

  it('are recalled to whoever attacks a companion’s master, until added as support', () => {
    const table = kennel('chieftain')
    const notes = (support) => table.melee('e', 'm', { support }).reminders.map(({ message }) => say(message))
    expect(notes('')).toEqual([expect.stringMatching(/as support if it is next to its master/)])
    expect(notes(names(table)[0])).toEqual([])
  })

  it('defend a companion’s master, and avenge it on its killer', () => {
    const table = kennel('chieftain')
    const [dog] = names(table)
    const plan = table.melee('e', 'm', { support: dog, read: 'DX' })
    expect([values(plan)[1], unmet(plan)]).toEqual([11, ''])
    expect([table.play(plan).status(dog).frenzied, table.owed()]).toEqual([true, [['reaction', 1]]])
    table.do('reaction', dog, '', {}, [10])
    expect(['e', 'o'].map((foe) => values(table.melee(dog, foe))[2])).toEqual([1, 0])
  })

  it('give a column in defence as a companion mount', () => {
    const table = kennel(withBuild(figure('knight'), { companionMount: true }))
    expect([values(table.melee('e', 'm'))[2], values(table.melee('m', 'e'))[2]]).toEqual([-1, 0])
    table.set('m', {}, { dismounted: true })
    expect([[], ['besideMount']].map((ticks) => values(table.melee('e', 'm', { ticks }))[2])).toEqual([0, -1])
  })

  it('gain a column near a hunt master, scatter when it is stunned and react when it routs', () => {
    const table = kennel('hunt-master')
    const dogs = names(table)
    expect(values(table.melee(dogs[0], 'e', { ticks: ['inRadius'] }))[2]).toBe(1)
    expect(table.set('m', {}, { stunned: 1 }).owed()).toEqual([['scatter', 3]])
    table.do('scatter', dogs.join(' '), '', {}, [5, 6, 1])
    expect(dogs.map((it) => table.status(it).conduct)).toEqual(['obeys', 'dispersed', 'obeys'])
    expect(table.set('m', { nerve: 'routed' }).owed()).toEqual([['reaction', 2]])
  })

  it('dive at +2C after a turn of climbing, then must return', () => {
    const table = kennel('falconer')
    const dive = (prey = 'e') => table.melee('Falcon', prey, { tactic: 'dive', read: 'AB' })
    table.do('climb', 'Falcon', 'e')
    expect(unmet(dive())).toMatch(/previous turn/)
    table.nextRound()
    expect([unmet(dive()), values(dive())[2]]).toEqual(['', 2])
    expect(unmet(dive('o'))).toMatch(/previous turn/)
    expect(table.play(dive()).state('Falcon').health).toBe('healthy')
    expect(unmet(table.order('climb', 'Falcon', 'e'))).toMatch(/return to its master/)
    expect(unmet(table.do('recall', 'Falcon').order('climb', 'Falcon', 'e'))).toBe('')
  })

  it('harass out of reach of melee, or pin their target', () => {
    const table = kennel('falconer')
    table.play(table.melee('Falcon', 'e', { tactic: 'harass', read: '-' })).endTurn()
    expect(unmet(table.melee('e', 'Falcon'))).toMatch(/Out of reach/)
    expect(unmet(table.melee('e', 'm'))).toBe('')
    table.endTurn().play(table.melee('Falcon', 'e', { tactic: 'allOut', read: '-' }))
    expect(unmet(table.melee('e', 'Falcon'))).toBe('')
    for (const plan of [table.melee('e', 'm'), table.shot('e', 'm')])
      expect(unmet(plan)).toMatch(/only fight the bird/)
  })

  it('fear a swarm, which only fire drives off', () => {
    const table = new Table({ m: 'falconer' }, { r: 'rat-swarm' })
    expect(unmet(table.melee('m', 'r'))).toMatch(/Only fire/)
    expect(unmet(table.melee('m', 'r', { ticks: ['fire'] }))).toBe('')
    expect(table.do('swarmFear', 'm', '', {}, [6]).status('Falcon').nerve).toBe('panicked')
  })
})

it('keeps a valid fight, odds that sum to 1 and words for everything, whatever is overruled', () => {
  const schema = fightSchema(sheetSchema, fightRules)
  const some = fc.uniqueArray(fc.nat(14), { minLength: 1, maxLength: 3 })
  const kinds = fc.constantFrom(...MELEE_TACTICS, ...Object.keys(ORDERS), 'shot', 'volley', 'turn')
  const property = fc.property(
    fc.array(fc.tuple(kinds, some, some), { minLength: 30, maxLength: 40 }),
    fc.integer(),
    (actions, seed) => {
      const table = new Table(
        { a: 'banneret', b: 'falconer', c: 'master-archer', d: 'crossbowman', e: 'pikeman' },
        { f: 'chieftain', g: 'hunt-master', h: 'rat-swarm', i: 'horse-archer', j: 'household-guard' },
      )
      const dice = seededDice(seed)
      for (const [kind, acting, aimed] of actions) {
        const list = (indexes) =>
          indexes.map((index) => table.fight.fighters[index].name.replace(' ', '_')).join(' ')
        const [actors, targets] = [list(acting), list(aimed.filter((it) => !acting.includes(it)))]
        const plans = {
          turn: () => table.endTurn().order('initiative', actors),
          shot: () => table.shot(table.ids(actors)[0], table.ids(targets)[0] ?? null),
          volley: () => table.volley(actors, targets),
        }
        const plan =
          plans[kind]?.() ??
          (kind in ORDERS
            ? table.order(kind, actors, targets)
            : table.melee(actors, targets, { tactic: kind }))
        const words = [plan.title, ...plan.unmet, ...plan.reminders.map(({ message }) => message)].map(say)
        if (!plan.problem) {
          if (plan.odds.length > 0)
            expect(plan.odds.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9)
          const move = run(carryOut(plan, table.fight, true), dice)
          words.push(table.take({ ...move, fight: logged(move) }).said)
        }
        expect(words.join(' ')).not.toContain('cry-havoc.')
      }
      expect(schema.safeParse(table.fight).error).toBeUndefined()
    },
  )
  fc.assert(property, { seed: 22, numRuns: 40 })
})
