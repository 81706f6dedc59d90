import { describe, expect, it } from 'vitest'
import { chance } from '@/core/dice/step'
import { drawWeapon, installWeapon } from '@/games/halo/rules/fight/actions'
import {
  actionUnmet,
  attackAction,
  closeIn,
  spend,
  spendAttack,
  timesLeft,
  turnOf,
  weaponUnmet,
} from '@/games/halo/rules/fight/budget'
import { engage, isEngaged, owedCounters } from '@/games/halo/rules/fight/melee'
import { chanceOfFlight, flee, flightUnmet, move, moveUnmet, reach } from '@/games/halo/rules/fight/moves'
import { findItem } from '@/games/halo/rules/items'
import { fighterIn } from '@tests/support/fight'
import { custom, item, rolled, sheetOf, starter, weapon } from '@tests/support/halo'
import { keysOf, next, rules, started } from '@tests/support/turns'

const plain = sheetOf()
const duel = (a = plain, b = plain) => started({ unsc: { a }, foe: { b } })
const melee = (a = plain, b = plain) => engage(duel(a, b), 'a', 'b')
const after = (fight, actions) => actions.reduce((so, action) => spend(so, 'a', action), fight)

/** What is wrong with each action of a turn, played in order. */
const faults = (fight, turn) =>
  turn
    .split(' ')
    .flatMap((action, index, all) =>
      keysOf(actionUnmet(after(fight, all.slice(0, index)), 'a', action, rules)),
    )

describe('a turn at range (I.4.3)', () => {
  it.each([
    'fullMove attack misc',
    'halfMove misc attack',
    'attack misc halfMove',
    'attack attack misc',
    'misc misc misc',
    'halfMove misc misc',
    'halfMove prolonged misc',
  ])('allows %s', (turn) => expect(faults(duel(), turn)).toEqual([]))

  it.each([
    ['attack fullMove', 'halfMoveOnly'],
    ['halfMove halfMove', 'oneMove'],
    ['attack halfMove misc', 'moveEndedTurn'],
    ['halfMove attack attack', 'noAttackLeft'],
    ['attack attack attack', 'noAttackLeft'],
    ['attack attack halfMove', 'moveTraded'],
    ['misc misc misc attack', 'noActionLeft'],
    ['fullMove prolonged', 'prolongedOnTheMove'],
    ['prolonged halfMove', 'moveAfterProlonged'],
    ['prolonged prolonged', 'oneProlonged'],
    ['halfMove prolonged attack', 'noAttackLeft'],
    ['flight', 'notEngaged'],
  ])('forbids %s', (turn, why) => expect(faults(duel(), turn)).toEqual([why]))

  it('loses any one action to a heavy torso handicap', () => {
    const winded = duel(sheetOf({}, { handicaps: [['torso', 'heavy']] }))
    expect(faults(winded, 'halfMove attack misc')).toEqual(['actionLost'])
    expect(faults(winded, 'misc attack halfMove')).toEqual(['actionLost'])
  })

  it('says what is left, and starts afresh with the next turn', () => {
    const left = (fight) =>
      ['halfMove', 'attack', 'misc'].map((it) => timesLeft(turnOf(fight, 'a', rules), it))
    const moved = after(duel(), ['halfMove'])
    expect([left(moved), left(next(next(moved)))]).toEqual([
      [0, 1, 2],
      [1, 2, 3],
    ])
  })

  it('leaves others one reaction a round', () => {
    const reacted = spend(duel(), 'b', 'reaction')
    const against = (fight, action) => keysOf(actionUnmet(fight, 'b', action, rules))
    expect(against(duel(), 'attack')).toEqual(['notItsTurn'])
    expect(
      [duel(), reacted, next(reacted), next(next(reacted))].map((it) => against(it, 'reaction')),
    ).toEqual([[], ['reacted'], ['reacted'], []])
  })
})

describe('a turn in melee (I.4.6)', () => {
  it('holds a failed flight, a miscellaneous action and two attacks, but no move', () => {
    expect(faults(melee(), 'flight misc attack attack attack')).toEqual(['noAttackLeft'])
    expect(faults(melee(), 'misc flight halfMove')).toEqual(['flightComesFirst', 'engaged'])
  })

  it('keeps both attacks after the move that led into it', () => {
    expect(faults(engage(after(duel(), ['fullMove']), 'a', 'b'), 'attack attack misc')).toEqual([])
  })

  it('gives the defender one counter-action for both attacks, and spares its reaction', () => {
    const struck = spendAttack(melee(), 'a', 'b')
    expect(attackAction(struck, 'b', 'a')).toBe('counter')
    const answered = spendAttack(spendAttack(struck, 'b', 'a'), 'a', 'b')
    expect([owedCounters(answered, rules), fighterIn(answered, 'b').status.reacted]).toEqual([[], false])
    expect(owedCounters(next(struck), rules)).toEqual([])
  })

  it('does not engage a target who is unaware', () => {
    expect(isEngaged(closeIn(duel(), 'a', 'b'), 'a', rules)).toBe(true)
    expect(
      isEngaged(closeIn(duel(plain, { sheet: plain, status: { aware: false } }), 'a', 'b'), 'a', rules),
    ).toBe(false)
  })
})

describe('flight', () => {
  const prone = sheetOf({}, { conditions: [starter('prone')] })
  const cornered = (c) =>
    engage(
      engage(started({ unsc: { a: sheetOf({ agility: 42 }) }, foe: { b: plain, c } }), 'a', 'b'),
      'a',
      'c',
    )

  it('has to beat every opponent, and then takes the whole turn', () => {
    // 10 + 4 against 11 + 3, a tie that the higher Agility wins, and against 12 + 3 or 5 + 3.
    expect(isEngaged(rolled(flee(cornered(plain), 'a', rules), 10, 11, 12).fight, 'a', rules)).toBe(true)
    const { fight } = rolled(flee(cornered(plain), 'a', rules), 10, 11, 5)
    expect([fight.flow.melees, fighterIn(fight, 'a').status.speed]).toEqual([[], 'fast'])
    expect(faults(fight, 'misc')).toEqual(['brokeAway'])
  })

  it('ignores opponents who are down, and is barred to the prone and the grabbed', () => {
    expect(rolled(flee(cornered(prone), 'a', rules), 10, 5).reports[0].roll.success).toBe(true)
    expect(chanceOfFlight(melee(plain, prone), 'a', rules)).toBe(1)
    expect(keysOf(flightUnmet(melee(prone), 'a', rules))).toEqual(['Prone'])
    expect(keysOf(flightUnmet(melee(sheetOf({}, { conditions: [starter('grabbed')] })), 'a', rules))).toEqual(
      ['Grabbed'],
    )
  })

  it('states the chance that playing every die gives', () => {
    expect(chanceOfFlight(melee(), 'a', rules)).toBeCloseTo(190 / 400)
    const fight = cornered(sheetOf({ agility: 55 }))
    const played = chance(
      () => flee(fight, 'a', rules),
      ({ reports }) => reports[0].roll.success,
    )
    expect(chanceOfFlight(fight, 'a', rules)).toBeCloseTo(played, 10)
  })
})

describe('moves and weapons', () => {
  const colossus = { talents: [custom('talent', { traits: ['colossus'] })] }
  const holding = (category, details = {}) => duel(sheetOf({}, { items: [weapon(category)], ...details }))
  const canRun = (fight) => moveUnmet(fight, 'a', 'fullMove', 'fast', rules).length === 0
  const against = (fight, uid) =>
    keysOf(weaponUnmet(fighterIn(fight, 'a'), findItem(fighterIn(fight, 'a').sheet, uid)))

  it('covers half the distance in a half move', () => {
    const runner = fighterIn(duel(sheetOf({ agility: 47 })), 'a')
    expect([
      reach(runner, 'halfMove', 'slow', rules).value,
      reach(runner, 'fullMove', 'fast', rules).value,
    ]).toEqual([2.5, 20])
  })

  it('bars running to a hurt leg, a fixed weapon, and a heavy one unless Colosse', () => {
    const lame = duel(sheetOf({}, { handicaps: [['leftLeg', 'light']] }))
    const fights = [duel(), lame, holding('heavy'), holding('heavy', colossus), holding('fixed', colossus)]
    expect(fights.map(canRun)).toEqual([true, false, false, true, false])
  })

  it('fires a fixed weapon only between setting it up and moving', () => {
    const fight = holding('fixed')
    const set = installWeapon(fight, 'a', fighterIn(fight, 'a').sheet.build.items[0]).fight
    const moved = move(next(next(set)), 'a', 'halfMove', 'slow', rules).fight
    expect([fight, set, moved].map((it) => against(it, 'fixed'))).toEqual([
      ['notInstalled'],
      [],
      ['notInstalled'],
    ])
  })

  it('lets a Colosse fire one at a walk', () => {
    const at = (speed) =>
      against(move(holding('fixed', colossus), 'a', 'fullMove', speed, rules).fight, 'fixed')
    expect([at('slow'), at('medium')]).toEqual([[], ['colossusTooFast']])
  })

  it('puts away what there is no hand for', () => {
    const carried = (category) => item(weapon(category), { place: 'carried' })
    const draw = (fight, uid) => drawWeapon(fight, 'a', findItem(fighterIn(fight, 'a').sheet, uid)).fight
    const start = duel(sheetOf({}, { items: [weapon('rifle'), carried('pistol'), carried('melee')] }))
    const fight = draw(draw(start, 'pistol'), 'melee')
    expect(['rifle', 'pistol', 'melee'].map((uid) => against(fight, uid))).toEqual([['notInHand'], [], []])
    expect(fighterIn(fight, 'a').status.actions).toEqual(['misc', 'misc'])
  })
})
