import { describe, expect, it } from 'vitest'
import { fighterOf, withStatus } from '@/core/fight/fighters'
import { withFighter } from '@/core/fight/fight'
import { setHidden } from '@/core/fight/setup'
import { centreOfHex } from '@/core/map/grid'
import { withPlace } from '@/core/map/placement'
import { distance } from '@/core/map/plane'
import { correctableOf, planCorrection } from '@/echo/rules/autoplay/cards'
import { decide } from '@/echo/rules/autoplay/decide'
import { Outlook } from '@/echo/rules/autoplay/outlook'
import { readSituation } from '@/echo/rules/autoplay/situation'
import { precedentsOf } from '@/echo/rules/autoplay/turns'
import { handedOver } from '@/echo/rules/sides'
import { havocAutoplay } from '@/games/cry-havoc/rules/fight/autoplay'
import { cell } from '@/games/cry-havoc/rules/maps/on-hexes'
import { haloAutoplay } from '@/games/halo/rules/fight/autoplay'
import { withState } from '@/games/halo/rules/sheet'
import { skirmishAutoplay } from '@/games/skirmish/rules/fight/autoplay'
import { gameOf, playedOut, stepped } from '@tests/support/autoplay'
import { figure, rules as havocRules } from '@tests/support/cry-havoc-figures'
import { Hexes, walker } from '@tests/support/cry-havoc-hexes'
import { card, deckOf, say, situation } from '@tests/support/echo'
import { arenaOf, fightOf } from '@tests/support/fight'
import { item, sheetOf, weapon } from '@tests/support/halo'
import { box, feature, mapOf, placed, wall } from '@tests/support/maps'
import { rules as skirmishRules, soldier, table, tank } from '@tests/support/skirmish-fight'

await Promise.all(['halo', 'cry-havoc', 'skirmish'].map(gameOf))

const always = (...row) => card('', { echo: row, hero: row })
const pointAt = (column, row) => Object.values(centreOfHex(cell(column, row), 1))

describe('on hexes, where U is 3 and a raider has 8 MP', () => {
  const game = havocAutoplay(havocRules, 'en')

  /** Names that start with "a" are ECHO's. Everyone is a raider unless `sheets` says otherwise. */
  function field(drawn, places, features = [], sheets = {}) {
    const side = (isOwn) =>
      Object.fromEntries(
        Object.keys(places)
          .filter((it) => it.startsWith('a') === isOwn)
          .map((it) => [it, sheets[it] ?? walker]),
      )
    const hexes = new Hexes(side(true), side(false), places, features)
    hexes.fight = handedOver(hexes.fight, 'red', true, deckOf(drawn))
    return hexes
  }
  function played(...args) {
    const hexes = field(...args)
    const { fight, told } = playedOut(game, hexes.fight)
    hexes.fight = fight
    return {
      told: told.filter((it) => !it.endsWith(' its card')),
      all: told,
      where: (name) => hexes.where(name),
      fight,
    }
  }
  function read(places, features) {
    const { fight } = field(always('advance'), places, features)
    const { situation: found } = readSituation(
      Outlook.of(game, fight, fighterOf(fight, 'a')),
      fight.echo.unit,
    )
    return [...'ECHO'].filter((it) => found[it]).join('')
  }
  const screen = wall(15, 0, 15, 20)
  const hedge = feature('cover', [pointAt(10, 10)[0] + 0.25, 7, pointAt(10, 10)[0] + 0.25, 11], {
    strength: 3,
    name: 'Hedge',
  })
  const objective = (column, name = '') => feature('objective', pointAt(column, 10), { name })

  it.each([
    ['a friend at 1 U is an escort (1.1)', { a2: [7, 10] }, [], 'EH'],
    ['one hex more is not', { a2: [6, 10] }, [], 'H'],
    ['nor is a friend out of sight', { a2: [8, 10] }, [wall(9.5, 0, 9.5, 20)], 'H'],
    ['cover is the game’s own, towards the opponent (1.2)', {}, [hedge], 'CH'],
    ['and none from the other side', { b: [0, 10] }, [hedge], 'H'],
    ['an opponent behind a wall is not in sight (1.3)', {}, [screen], ''],
    ['the nearest opponent is the objective, under 2 U (1.4, 7.7)', { b: [15, 10] }, [], 'HO'],
    ['and not at 2 U', { b: [16, 10] }, [], 'H'],
    ['the map’s own objective comes first', {}, [objective(5)], 'HO'],
    ['one that it stands on gives way to the next (7.7)', {}, [objective(10), objective(2)], 'H'],
  ])('%s', (_, places, features, holding) => {
    expect(read({ a: [10, 10], b: [30, 10], ...places }, features)).toBe(holding)
  })

  it('plays the text’s two examples of conditions (2.4)', () => {
    const rowOf = (asked, places, features) => {
      const { fight } = playedOut(game, field(card(asked), places, features).fight, 1)
      return fight.echo.activations[0].row
    }
    const together = { a: [10, 10], a2: [8, 10], b: [30, 10] }
    expect(rowOf('ECho', together, [hedge, screen])).toBe('echo')
    expect(rowOf('ECho', together, [hedge])).toBe('general')
    expect(rowOf('ec', { a: [10, 10], b: [12, 10] })).toBe('echo')
    expect(rowOf('ec', together)).toBe('general')
  })

  it('activates heroes first, then the nearest to an opponent (2.2)', () => {
    const places = { aFar: [5, 10], aNear: [12, 10], aChief: [1, 10], b: [50, 10] }
    const { all } = played(always('support'), places, [], { aChief: figure('chieftain') })
    expect(all).toEqual(
      ['aChief', 'aNear', 'aFar'].flatMap((it) => [
        `${it} draws its card`,
        `${it} has nothing to do by its card`,
      ]),
    )
  })

  it('advances its whole move, and stops short of contact (3.1)', () => {
    expect(played(always('advance'), { a: [10, 10], b: [30, 10] }).where('a')).toEqual([18, 10])
    expect(played(always('advance'), { a: [10, 10], b: [15, 10] }).where('a')).toEqual([13, 10])
  })

  it('charges the nearest opponent and strikes it (3.2), or else the nearest hero (3.3)', () => {
    const args = [{ a: [10, 10], b: [14, 10], chief: [4, 10] }, [], { chief: figure('chieftain') }]
    expect(played(always('charge'), ...args).told).toEqual([
      'a charges b',
      expect.stringMatching(/^a attacks b/),
    ])
    expect(played(always('killHero'), ...args).told).toEqual([
      'a charges chief',
      expect.stringMatching(/^a attacks chief/),
    ])
  })

  it('strikes the one that it has charged, though another is an easier mark (3.3)', () => {
    const sheets = { chief: figure('chieftain'), b: figure('peasant') }
    const { told } = played(always('killHero'), { a: [10, 10], chief: [15, 10], b: [14, 9] }, [], sheets)
    expect(told).toEqual(['a charges chief', expect.stringMatching(/^a attacks chief/)])
  })

  it('advances into contact when it may not charge, as in the text’s example (3)', () => {
    const hexes = field(always('charge'), { a: [10, 10], b: [14, 10] })
    hexes.fight.echo.memories = { a: { abilities: { charge: false } } }
    expect(playedOut(game, hexes.fight).told.slice(1)).toEqual([
      'a advances towards b',
      expect.stringMatching(/^a attacks b/),
    ])
  })

  it('takes the nearest cover on the side away from the opponent, and stays in it (3.4)', () => {
    const { told, where } = played(always('takeCover'), { a: [13, 10], b: [30, 10] }, [hedge])
    expect(told).toEqual(['a makes for cover: Hedge'])
    expect(centreOfHex(cell(...where('a')), 1).x).toBeLessThan(hedge.points[0].x)
    expect(played(always('takeCover'), { a: [10, 10], b: [30, 10] }, [hedge]).told).toEqual([])
  })

  it('regroups into contact with its nearest friend (3.6)', () => {
    const { where, told } = played(always('regroup'), { a: [10, 10], a2: [5, 10], b: [30, 10] })
    expect([told, where('a')]).toEqual([['a joins a2'], [6, 10]])
  })

  it('goes to the nearest objective but the one that it stands on (3.7, 7.7)', () => {
    const { told, where } = played(always('objective'), { a: [10, 10], b: [30, 10] }, [
      objective(10, 'Well'),
      objective(4, 'Mill'),
    ])
    expect([told, where('a')]).toEqual([['a advances towards Mill'], [4, 10]])
  })

  it('stops at its first sight of an opponent (3.8)', () => {
    const smoke = feature('ground', box(14.2, 0, 16, 20), { going: 'open', blocksSight: true })
    // Those inside the smoke see out of it, and hex 14's centre is the first inside.
    expect(played(always('advance', 'contact'), { a: [10, 10], b: [30, 10] }, [smoke]).where('a')).toEqual([
      14, 10,
    ])
  })

  it('changes level if it can on the way, unless that would cost it its shot (3.9)', () => {
    const knoll = feature('level', box(12, 4, 16, 7), { level: 1 })
    const levelAfter = (row, features) => {
      const { fight } = played(always(...row), { a: [10, 10], b: [30, 10] }, [knoll, ...features])
      return fighterOf(fight, 'a').place.y < 7 ? 1 : 0
    }
    expect(levelAfter(['advance'], [])).toBe(0)
    expect(levelAfter(['advance', 'changeLevel', 'ranged'], [])).toBe(1)
    expect(levelAfter(['advance', 'changeLevel', 'ranged'], [wall(17, 0, 17, 7.6)])).toBe(0)
  })

  it('strikes whoever it touches, though its card says to shoot (4.2.3)', () => {
    expect(played(always('ranged'), { a: [10, 10], b: [11, 10], b2: [12, 10] }).told).toEqual([
      expect.stringMatching(/^a attacks b: in melee/),
    ])
    expect(played(always('ranged'), { a: [10, 10], b: [12, 10] }).told[0]).toMatch(/Francisca/)
  })

  it.each([
    ['peasant', /Thrown stone/],
    ['knight', /nothing to do/],
  ])('has a %s with no missile throw a stone only on foot', (id, deed) => {
    expect(played(always('ranged'), { a: [10, 10], b: [12, 10] }, [], { a: figure(id) }).all[1]).toMatch(deed)
  })

  it('ignores a blow with nobody in contact (4.2.1), and takes the line that leads to an attack (2.6)', () => {
    expect(played(always('melee'), { a: [10, 10], b: [13, 10] }).told).toEqual([])
    const either = always({ either: [['melee'], ['ranged']] })
    expect(played(either, { a: [10, 10], b: [13, 10] }).told).toEqual([
      expect.stringMatching(/^a attacks b: Francisca/),
    ])
  })

  it.each([
    ['groupHalf', 'a2'],
    ['groupUnit', 'a2, a3'],
    ['groupSight', 'a2, a3, a4'],
  ])('sweeps in the friends that %s reaches, who draw no card (5)', (icon, names) => {
    const places = { a: [20, 10], a2: [19, 10], a3: [17, 10], a4: [12, 10], a5: [2, 10], b: [55, 10] }
    const { all } = played(always(icon, 'advance'), places, [wall(5, 0, 5, 20)])
    expect(all.slice(0, 3)).toEqual(['a draws its card', `a acts with ${names}`, 'a advances towards b'])
    expect(
      all.filter((it) => it.endsWith('its card') && names.split(', ').includes(it.split(' ')[0])),
    ).toEqual([])
  })

  it('offers the other goals, lets an order be skipped, and a condition be corrected', () => {
    const drawn = card('H', { echo: ['advance'], general: ['regroup'] })
    const { fight } = playedOut(game, field(drawn, { a: [10, 10], b: [30, 10], c: [35, 2] }).fight, 1)
    const decision = decide(game, fight)
    expect(decision.others().map(({ label }) => say(label))).toEqual(['advances towards c'])
    expect(decide(game, stepped(fight, decision.skip(fight))).kind).toBe('pass')
    const outlook = Outlook.of(game, fight, fighterOf(fight, 'a'))
    const corrected = stepped(fight, planCorrection(fight, fight.echo, outlook, { situation: situation('') }))
    expect(corrected.echo.activations[0].row).toBe('general')
    expect(say(corrected.log[0].title)).toBe('ECHO, card 1: General row')
  })

  it('sends a routed figure to the edge, and off it in its next turn', () => {
    const hexes = field(always('advance'), { a: [3, 10], a2: [50, 2], b: [8, 10] })
    const first = playedOut(game, withStatus(hexes.fight, 'a', { nerve: 'routed' }), 1)
    expect(first.told).toEqual(['a flees towards the edge of the map'])
    expect(playedOut(game, { ...first.fight, round: 2 }, 1).told).toEqual(['a leaves the map'])
  })
})

describe('in Halo', () => {
  const game = haloAutoplay(arenaOf())
  const trooper = (...items) => sheetOf({}, { items })
  const gun = (id, fields) =>
    item(weapon('pistol', { name: id, damage: 8, range: 100, feed: 'none', ...fields }), {
      uid: id.toLowerCase(),
      place: 'equipped',
    })
  const grenade = item(weapon('thrown', { name: 'Grenade', damage: 6, blastRadius: 3, range: 30 }), {
    uid: 'grenade',
  })

  /** Names that start with "a" are ECHO's, and it is the turn of "a". */
  function fieldOf(row, own, places, features = []) {
    const side = (isOwn) =>
      Object.fromEntries(
        Object.keys(places)
          .filter((it) => it.startsWith('a') === isOwn)
          .map((it) => [it, it === 'a' ? own : trooper()]),
      )
    const prepared = fightOf({ user: side(false), echo: side(true) })
    const order = Object.keys(places)
    const flow = { ...prepared.flow, order, current: ['a'], played: ['a'] }
    const running = { ...prepared, phase: 'running', round: 1, opening: prepared.fighters, flow }
    return handedOver(placed(running, mapOf(features), places), 'echo', true, deckOf(always(...row)))
  }
  const first = (...args) => playedOut(game, fieldOf(...args), 2).told[1]
  const pair = { a: [10, 10], b: [30, 10] }

  it('prefers the most targets, and spares its friends (4.1.1)', () => {
    const own = trooper(gun('Pistol'), grenade)
    const crowd = { ...pair, b2: [31, 11], b3: [31, 9] }
    expect(first(['ranged'], own, pair)).toMatch(/attacks b: Pistol/)
    expect(first(['ranged'], own, crowd)).toMatch(/attacks b.?: Grenade/)
    expect(first(['ranged'], own, { ...crowd, a2: [28.5, 10] })).toMatch(/Pistol/)
  })

  it('then the most harm, then the surest, then one with an effect (4.1.2 to 4.1.4)', () => {
    expect(first(['ranged'], trooper(gun('Light'), gun('Heavy', { damage: 12, range: 25 })), pair)).toMatch(
      /Heavy/,
    )
    expect(first(['ranged'], trooper(gun('Short', { range: 25 }), gun('Long')), pair)).toMatch(/Long/)
    const torch = gun('Torch', { damageTypes: [...gun('x').entry.damageTypes, 'incendiary'] })
    expect(first(['ranged'], trooper(gun('Plain'), torch), pair)).toMatch(/Torch/)
  })

  it('runs twice as far as it advances (3.5)', () => {
    const covered = (icon) =>
      distance(
        fighterOf(playedOut(game, fieldOf([icon], trooper(), { a: [5, 10], b: [95, 10] })).fight, 'a').place,
        { x: 5, y: 10 },
      )
    expect(covered('advance')).toBeGreaterThan(0)
    expect(covered('run')).toBeCloseTo(2 * covered('advance'), 1)
  })

  it('attacks twice when it has no move to make, and once when it has', () => {
    const attacks = (...row) =>
      playedOut(
        game,
        fieldOf(row, trooper(gun('Pistol', { damage: 6, fireFamily: 'single' })), pair),
      ).fight.fighters.find(({ id }) => id === 'a').status.actions
    expect(attacks('ranged')).toEqual(['attack', 'attack'])
    expect(attacks('ranged', 'advance')).toEqual(['attack', 'halfMove'])
  })

  it('gives first aid to a friend in contact (4.2.2)', () => {
    const fight = fieldOf(['support'], trooper(), { ...pair, a2: [11, 10] })
    const bleeding = withFighter(fight, 'a2', { sheet: withState(trooper(), { bleeds: 1 }) })
    expect(playedOut(game, bleeding).told[1]).toMatch(/^a helps a2/)
    expect(playedOut(game, fight).told[1]).toBe('a has nothing to do by its card')
  })

  it('strikes back at a hidden opponent that has struck it', () => {
    const start = setHidden(
      fieldOf(['ranged'], trooper(gun('Pistol')), { a: [10, 10], b: [11, 10] }),
      ['b'],
      true,
    )
    const counters = [{ defenderId: 'a', attackerId: 'b', used: false }]
    const struck = { ...start, flow: { ...start.flow, current: ['b'], melees: [['a', 'b']], counters } }
    expect(playedOut(game, struck, 1).told).toEqual([expect.stringMatching(/^a attacks b/)])
  })

  it('leaves no way to read its card again once it has attacked', () => {
    const after = (steps) => playedOut(game, fieldOf(['ranged'], trooper(gun('Pistol')), pair), steps).fight
    const isOpen = (fight) => correctableOf(game, fight, fight.echo.activations[0]) !== null
    expect([isOpen(after(1)), isOpen(after(2))]).toEqual([true, false])
  })

  it('walks up to a door that is out of reach', () => {
    const features = [wall(20, 0, 20, 9), feature('door', [20, 9, 20, 11]), wall(20, 11, 20, 60)]
    const { fight } = playedOut(game, fieldOf(['run'], trooper(), pair, features))
    expect([fight.map.toggledDoors, fighterOf(fight, 'a').place.x]).toEqual([[], 18.75])
  })

  it('opens a door beside it, and goes through it', () => {
    const features = [
      wall(12, 0, 12, 9),
      feature('door', [12, 9, 12, 11], { id: 'door' }),
      wall(12, 11, 12, 60),
    ]
    const { told, fight } = playedOut(game, fieldOf(['run'], trooper(), pair, features))
    expect(told.slice(1)).toEqual(['a opens the door', 'a runs towards b'])
    expect([fight.map.toggledDoors, fighterOf(fight, 'a').place.x > 12]).toEqual([['door'], true])
  })

  it('plays the same wherever a hidden opponent stands', () => {
    const own = trooper(gun('Pistol'), grenade)
    for (const row of [['charge'], ['ranged'], ['takeCover', 'ranged'], ['advance', 'contact']]) {
      const start = fieldOf(row, own, { ...pair, spy: [60, 50] }, [
        feature('cover', [14, 6, 14, 14], { strength: 3 }),
      ])
      const stories = [
        [60, 50],
        [11, 12],
        [31, 11],
        [4, 10],
      ].map(
        ([x, y]) =>
          playedOut(game, withPlace(setHidden(start, ['spy'], true), 'spy', { x, y, facing: 0 }), 2).told,
      )
      expect(new Set(stories.map(String)).size).toBe(1)
      expect(stories[0].join()).not.toContain('spy')
    }
  })
})

describe('in the skirmish', () => {
  const game = skirmishAutoplay(skirmishRules)
  const fieldOf = (row, places, own = soldier('a')) =>
    handedOver(
      placed(table('orders', own, soldier('b')), mapOf([], { game: 'skirmish' }), places),
      'a',
      true,
      deckOf(always(...row)),
    )
  const inPhase = (fight, phase) => playedOut(game, { ...fight, flow: { ...fight.flow, phase } })
  const pair = { a: [10, 10], b: [70, 10] }

  it.each([
    [['advance'], 'move', 10],
    [['run'], 'move', 20],
    [['advance', 'ranged'], 'moveFire', 5],
  ])('gives %j the order %s, and moves %d cm when its phase comes', (row, order, cm) => {
    const { fight, told } = playedOut(game, fieldOf(row, pair))
    expect([told, fighterOf(fight, 'a').status.order]).toEqual([['a draws its card'], order])
    expect(inPhase(fight, 'firstFire').told).toEqual([])
    expect(fighterOf(inPhase(fight, 'movement').fight, 'a').place.x).toBeCloseTo(10 + cm, 1)
  })

  it('fires in both phases on an order to fire, and leaves the user to change phase', () => {
    const { fight } = playedOut(game, fieldOf(['ranged'], pair))
    for (const phase of ['firstFire', 'secondFire'])
      expect(inPhase(fight, phase).told).toEqual([expect.stringMatching(/^a attacks b: rifle/)])
    expect(decide(game, fight)).toBeNull()
  })

  it('waits for the user’s orders before it shows its own', () => {
    const fight = withStatus(fieldOf(['ranged'], pair), 'b', { order: null })
    const first = (it) => precedentsOf(game, it, fighterOf(it, 'a')).map(({ id }) => id)
    expect([first(fight), first(withStatus(fight, 'b', { order: 'fire' }))]).toEqual([['b'], []])
  })

  it('flees at a sprint, 30 cm (Moral)', () => {
    const fight = withStatus(fieldOf(['ranged'], { a: [50, 50], b: [70, 50] }), 'a', { stress: 2 })
    const { place } = fighterOf(inPhase(fight, 'movement').fight, 'a')
    expect(distance(place, { x: 50, y: 50 })).toBeCloseTo(30, 0)
  })

  it('charges a soldier, and not the tank that is nearer', () => {
    const figures = table('orders', soldier('a'), tank('b'), soldier('b2'))
    const places = { a: [10, 10], b: [25, 10], b2: [10, 40] }
    const drawn = deckOf(always('charge'))
    const fight = handedOver(placed(figures, mapOf([], { game: 'skirmish' }), places), 'a', true, drawn)
    expect(inPhase(playedOut(game, fight).fight, 'movement').told).toEqual(['a charges b2'])
  })

  it('lays a turret on its target before it fires', () => {
    const { fight } = playedOut(game, fieldOf(['ranged'], { a: [10, 10, 0], b: [10, 50] }, tank('a')))
    expect(inPhase(fight, 'firstFire').told).toEqual([])
    const laid = inPhase(fight, 'movement').fight
    expect(fighterOf(laid, 'a').status.turret).toBe(90)
    expect(inPhase(laid, 'secondFire').told[0]).toMatch(/^a attacks b: gun/)
  })
})
