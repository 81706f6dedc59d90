import { describe, expect, it } from 'vitest'
import { loadGameMessages } from '@/locales/translator'
import { withFighter } from '@/core/fight/fight'
import { fightFor } from '@/core/secrets/players-view'
import { replayOf, setHidden } from '@/core/fight/setup'
import { fighterOf } from '@/core/fight/fighters'
import { havocEcho } from '@/games/cry-havoc/rules/fight/echo'
import { planEndTurn } from '@/games/cry-havoc/rules/fight/end-turn'
import { finish, underWay, withLine } from '@/echo/rules/activation'
import { planCommand, planSweep, tableOf, targetsFor, withEcho } from '@/echo/rules/in-fight'
import { lineOf, ordersOf } from '@/echo/rules/orders'
import { nextUp } from '@/echo/rules/queue'
import { ranked } from '@/echo/rules/ranking'
import { handedOver } from '@/echo/rules/sides'
import { echoSchema } from '@/core/echo/state'
import { haloEcho } from '@/games/halo/rules/fight/echo'
import { fightRules } from '@/games/halo/rules/fight/fight-rules'
import { skirmishEcho } from '@/games/skirmish/rules/fight/echo'
import { armed, unggoy } from '@tests/support/attack'
import { Table } from '@tests/support/cry-havoc-fight'
import { card, deckOf, firstDraw, say } from '@tests/support/echo'
import { item, rolled, sheetOf, starter, weapon } from '@tests/support/halo'
import { campaignRecord } from '@tests/support/records'
import * as skirmish from '@tests/support/skirmish-fight'
import { arena, next, started, turnsOf } from '@tests/support/turns'

await loadGameMessages('halo')

/** The fight once the figure whose turn it is has drawn a card that asks nothing. */
const drawing = (start, gameOf, sideId, rows = {}) => firstDraw(start, gameOf, sideId, deckOf(card('', rows)))

function options(fight, game, id, targetId, action, more = {}) {
  const engagement = { action, charging: false, caught: 1, distance: null, ...more }
  return ranked(game.options(fighterOf(fight, id), fighterOf(fight, targetId), engagement))
}
const labels = (list) => list.map(({ label }) => say(label))

describe('in a Halo fight', () => {
  const gameOf = (fight) => haloEcho(fight, arena)
  const lance = (first = unggoy()) =>
    next(
      started({
        party: { ann: sheetOf() },
        lance: { u1: first, u2: unggoy(), u3: { sheet: unggoy(), status: { cover: 2 } } },
      }),
    )

  it('knows who is in cover, and who cannot shoot', () => {
    const fight = handedOver(lance(), 'lance', true, deckOf(card()))
    const { figures } = tableOf(fight, gameOf(fight))
    expect(figures.map(({ known, abilities }) => [known.C, abilities.ranged])).toEqual([
      [false, false],
      [false, false],
      [true, false],
    ])
  })

  it('takes the best at command for the hero of a side that has no leader by rank', () => {
    const minor = (charisma) => sheetOf({ charisma }, { rank: starter('covenant-minor') })
    const heroes = (lance) => {
      const fight = started({ party: { ann: sheetOf() }, lance })
      return fight.fighters.filter(gameOf(fight).isHero).map(({ id }) => id)
    }
    expect(heroes({ a: minor(20), b: minor(40), c: minor(20) })).toEqual(['b'])
    expect(heroes({ a: minor(20), b: minor(20) })).toEqual([])
  })

  it('has a leader pass its command test on a total of 10', () => {
    // Charisma 30 gives 3, and the rank 2.
    const { fight } = drawing(lance(sheetOf({}, { rank: starter('covenant-lance-leader') })), gameOf, 'lance')
    const rowOn = (face) =>
      underWay(
        rolled(planCommand(fight, gameOf(fight), fight.echo, fighterOf(fight, 'u1')).play(), face).fight.echo,
      ).row
    expect([4, 5].map(rowOn)).toEqual(['echo', 'hero'])
  })

  it('logs the line of an either-or that is taken, and again if the player takes the other', () => {
    const { fight, reports } = drawing(lance(), gameOf, 'lance', {
      echo: [{ either: [['advance'], ['takeCover']] }],
    })
    expect(withEcho(fight, gameOf(fight), withLine(fight.echo, 0)).reports).toEqual([])
    const switched = withEcho(fight, gameOf(fight), withLine(fight.echo, 1))
    expect(
      [...reports, ...switched.reports].map(({ events }) => say(events.map((it) => it.message))),
    ).toEqual(['Advance', 'Take cover'])
  })

  it('has a group give up its later turns', () => {
    const { fight, reports } = drawing(lance(), gameOf, 'lance', { echo: ['groupSight', 'advance'] })
    expect(say(reports[0].title)).toBe('ECHO, card 1: ECHO row')
    const together = rolled(planSweep(fight, gameOf(fight), fight.echo, ['u3']).play()).fight
    expect(turnsOf(together, 3)).toEqual(['1:u1+u3', '1:u2', '2:ann'])
  })

  it('skips the orders of a figure that falls in its own activation', () => {
    const { fight } = drawing(lance(), gameOf, 'lance', { echo: ['charge'] })
    const after = withFighter(fight, 'u1', { sheet: sheetOf({}, { state: { hitPointsLost: 200 } }) })
    const skipped = (it) => {
      const table = tableOf(it, gameOf(it))
      return ordersOf(it.echo, table, underWay(it.echo), table.figures[0]).map((order) => order.skipped)
    }
    expect([fight, after].map(skipped)).toEqual([
      [false, false],
      [true, true],
    ])
  })

  it('prefers the harder hit, until a blast would catch two', () => {
    const rifle = weapon('rifle', { name: 'Rifle', damage: 20 })
    const bomb = weapon('thrown', { name: 'Bomb', damage: 12, blastRadius: 3 })
    const fight = lance(armed(rifle, bomb))
    const best = (caught) => labels(options(fight, gameOf(fight), 'u1', 'ann', 'ranged', { caught }))[0]
    expect([1, 2].map(best)).toEqual([expect.stringContaining('Rifle'), 'Bomb'])
  })

  it('draws a blade rather than strike with bare hands', () => {
    const blade = item(weapon('melee', { name: 'Blade', multiplier: 4 }), { place: 'carried' })
    const fight = lance(sheetOf({}, { items: [blade] }))
    expect(labels(options(fight, gameOf(fight), 'u1', 'ann', 'melee'))[0]).toBe('Blade')
  })

  it('gives first aid to a friend who bleeds, and to no other', () => {
    const fight = lance(sheetOf({}, { state: { bleeds: 1 } }))
    expect(['u1', 'u3'].map((id) => options(fight, gameOf(fight), 'u2', id, 'support').length)).toEqual([
      1, 0,
    ])
  })

  it('starts afresh in a replay, and forgets hidden figures in a shared copy', () => {
    const { fight } = drawing(lance(), gameOf, 'lance')
    expect(replayOf(fight, 2, fightRules).echo).toMatchObject({
      sideIds: ['lance'],
      activations: [],
      pile: { draw: [0] },
    })
    const { echo } = fightFor(false, setHidden(fight, ['u1'], true), campaignRecord().data)
    expect(JSON.stringify(echoSchema.parse(echo))).not.toContain('u1')
    expect(echo.pile).toMatchObject({ draw: [0], discards: [], turned: 0 })
  })
})

describe('in Cry Havoc', () => {
  const { fight: start, rules } = new Table(
    { lord: 'banneret', foe: 'archer' },
    { bowman: 'archer', chief: 'chieftain' },
  )
  const gameOf = (fight) => havocEcho({ fight, rules })

  it('waits for its side’s turn, then starts with its commander', () => {
    const handed = handedOver(start, 'blue', true, deckOf(card()))
    const up = (fight) => nextUp(fight.echo, tableOf(fight, gameOf(fight)))?.name
    expect([handed, planEndTurn({ fight: handed, rules }).play().fight].map(up)).toEqual([undefined, 'chief'])
  })

  it('tests morale for command, and a failure brings no panic', () => {
    const { fight } = drawing(start, gameOf, 'red')
    const tested = (face) =>
      rolled(planCommand(fight, gameOf(fight), fight.echo, fighterOf(fight, 'lord')).play(), face).fight
    expect([1, 10].map((face) => underWay(tested(face).echo).row)).toEqual(['hero', 'echo'])
    expect(fighterOf(tested(10), 'lord').status.nerve).toBe('steady')
  })

  it('keeps missiles for range, and leaves out tactics that need a position', () => {
    expect(labels(options(start, gameOf(start), 'bowman', 'foe', 'ranged'))).toEqual([
      'Longbow',
      'Thrown stone',
    ])
    expect(labels(options(start, gameOf(start), 'bowman', 'foe', 'melee'))).not.toContain('Jumping attack')
  })

  it('ends a charge on a rider with a charge, on foot too, and never with a hamstring', () => {
    const { fight } = new Table({ lord: 'knight' }, { thug: 'cutthroat' })
    const melees = options(fight, gameOf(fight), 'thug', 'lord', 'melee', { charging: true }).map(
      ({ preset }) => preset.melee,
    )
    expect(melees.map(({ tactic }) => tactic)).not.toContain('hamstring')
    expect(melees[0].ticks).toEqual(['charge'])
  })

  it('ranks a shot at the range stated, and opens it at that range', () => {
    const [bowman, foe] = ['bowman', 'foe'].map((id) => fighterOf(start, id))
    const [near, far] = [0, 2].map(
      (range) =>
        gameOf(start).options(bowman, foe, {
          action: 'ranged',
          charging: false,
          caught: 1,
          distance: null,
          range,
        })[0],
    )
    expect(far.preset).toMatchObject({ shot: { range: 'long' } })
    expect(far.reliability).toBeLessThan(near.reliability)
  })

  it('aims "Kill the hero!" at heroes only', () => {
    const aimed = (after) =>
      targetsFor(start, gameOf(start), fighterOf(start, 'chief'), { action: 'melee', after })
    expect(['killHero', 'charge'].map((after) => aimed(after).map(({ id }) => id))).toEqual([
      ['lord'],
      ['lord', 'foe'],
    ])
  })
})

describe('in the skirmish', () => {
  const { soldier, rules } = skirmish
  const gameOf = (fight) => skirmishEcho(fight, rules)
  const fight = skirmish.table(
    'orders',
    soldier('a'),
    soldier('b', { weapons: ['rifle', 'grenade'], status: { order: null } }),
  )

  it.each([
    [['ranged'], 'fire'],
    [['advance', 'ranged'], 'moveFire'],
    [['charge'], 'move'],
  ])('turns %j into the order %s', (echo, order) => {
    expect(fighterOf(drawing(fight, gameOf, 'b', { echo }).fight, 'b').status.order).toBe(order)
  })

  it('does not move a tank that has lost its propulsion, and has it fire', () => {
    const stalled = skirmish.table(
      'orders',
      soldier('a'),
      skirmish.tank('b', { state: { propulsion: 'disabled' }, status: { order: null } }),
    )
    const drawn = drawing(stalled, gameOf, 'b', { echo: ['advance', 'ranged'] }).fight
    const table = tableOf(drawn, gameOf(drawn))
    const orders = ordersOf(drawn.echo, table, underWay(drawn.echo), table.figures[0])
    expect([orders.map(({ skipped }) => skipped), fighterOf(drawn, 'b').status.order]).toEqual([
      [true, false],
      'fire',
    ])
  })

  it('keeps the line that gave the order, even once the figure has left the table', () => {
    const drawn = drawing(fight, gameOf, 'b', { echo: [{ either: [['support'], ['ranged']] }] }).fight
    const { echo } = withEcho(drawn, gameOf(drawn), finish(drawn.echo, drawn)).fight
    expect(lineOf(echo, { ...tableOf(drawn, gameOf(drawn)), figures: [] }, echo.activations[0])).toBe(1)
  })

  it('throws the grenade only within its range', () => {
    const at = (distance) => labels(options(fight, gameOf(fight), 'b', 'a', 'ranged', { distance }))
    expect([10, 50].map(at)).toEqual([['grenade', 'rifle'], ['rifle']])
  })

  it('tests an officer’s morale for command', () => {
    const led = drawing(
      skirmish.table('orders', soldier('a'), soldier('b', { rank: 'officer' })),
      gameOf,
      'b',
    ).fight
    const rowOn = (face) =>
      underWay(rolled(planCommand(led, gameOf(led), led.echo, fighterOf(led, 'b')).play(), face).fight.echo)
        .row
    expect([1, 20].map(rowOn)).toEqual(['hero', 'echo'])
  })
})
