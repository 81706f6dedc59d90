import { describe, expect, it } from 'vitest'
import { carryOut, preview } from '@/core/action/plan'
import { withFighter } from '@/core/fight/fight'
import { planAcceptance, resultsOf, withAllKept, withKept, withReview } from '@/core/fight/review'
import { balance } from '@/games/halo/rules/advancement/ledger'
import { usualCircumstances } from '@/games/halo/rules/fight/attack/circumstances'
import { planAttack } from '@/games/halo/rules/fight/attack/plan'
import { haloEcho } from '@/games/halo/rules/fight/echo'
import { rewarded } from '@/games/halo/rules/fight/results'
import { planEnd, planLoot, planRemoval, planStart } from '@/games/halo/rules/fight/round-plans'
import { awaitsTurn } from '@/games/halo/rules/fight/turns'
import { halo } from '@/games/halo/rules/game'
import { stateOf, withItemState } from '@/games/halo/rules/items'
import { addCondition, conditionFor, hasStatus } from '@/games/halo/rules/play/conditions'
import { planFire } from '@/games/halo/rules/play/plans'
import { armed, plainAttack, unggoy } from '@tests/support/attack'
import { fighterIn, fightOf } from '@tests/support/fight'
import { rolled, sheetOf } from '@tests/support/halo'
import { refusalOf } from '@tests/support/records'
import { arena, next, rules, started } from '@tests/support/turns'

const sheetIn = (fight, id) => fighterIn(fight, id).sheet
const shoot = (fight, details, ...faces) => {
  const order = { ...plainAttack(sheetIn(fight, 'james')), attackerId: 'james', targetId: 'yap', ...details }
  return rolled(carryOut(planAttack(fight, order, arena), fight, true), ...faces)
}
const duel = (weapon = 'ma5b', status = {}) =>
  started({ own: { james: armed(weapon) }, enemies: { yap: { sheet: unggoy(), status }, zap: unggoy() } })

it('starts a fight once', async () => {
  const prepared = fightOf({ own: { james: sheetOf() } })
  const plan = planStart(prepared, arena)
  const { fight } = preview(plan)
  await refusalOf(() => rolled(carryOut(plan, fight)))
  await refusalOf(() => preview(planStart(fight, arena)))
})

it('passes the turn on when the acting figure is removed', () => {
  expect(preview(planRemoval(duel(), 'james', arena)).fight.flow.current).toEqual(['yap'])
})

describe('a shot', () => {
  it('keeps the range for the next at the same target, and for no other (H121)', () => {
    const { fight } = shoot(duel(), { circumstances: ['longRange', 'movingTarget'] }, 1)
    expect(
      usualCircumstances(fight, { attackerId: 'james', targetId: 'yap', weaponUid: null, mode: null }, rules),
    ).toEqual(['longRange', 'movingTarget'])
    expect(
      usualCircumstances(fight, { attackerId: 'james', targetId: 'zap', weaponUid: null, mode: null }, rules),
    ).toEqual([])
    expect(
      usualCircumstances(
        next(next(next(fight))),
        { attackerId: 'james', targetId: 'yap', weaponUid: null, mode: null },
        rules,
      ),
    ).toEqual(['longRange'])
  })

  it('can meet another cover than the target’s own, which stays', () => {
    const start = duel('ma5b', { cover: 3 })
    const [usual, once] = [shoot(start, {}, 1), shoot(start, { cover: 7 }, 1)]
    expect(once.reports[0].roll.target - usual.reports[0].roll.target).toBe(4)
    expect(fighterIn(once.fight, 'yap').status.cover).toBe(3)
  })

  it('of suppression pins its target down through its next turn, even on a miss (H131)', () => {
    const { fight } = shoot(duel(), { mode: 'suppression' }, 1)
    const theirTurn = next(fight)
    const later = next(next(next(theirTurn)))
    expect(
      [theirTurn, later].map((it) => [it.flow.current, hasStatus(sheetIn(it, 'yap'), 'pinned')]),
    ).toEqual([
      [['yap'], true],
      [['yap'], false],
    ])
  })
})

describe('a condition given by hand (H108)', () => {
  const given = (fight, id, status) => {
    const condition = conditionFor(arena.catalogue, status)
    const sheet = addCondition(sheetIn(fight, id), condition, awaitsTurn(fight, id), arena.newId)
    return withFighter(fight, id, { sheet })
  }

  it.each(['james', 'yap'])('of one round covers one turn of %s', (id) => {
    const pinned = []
    for (let fight = given(duel(), id, 'pinned'); fight.round <= 3; fight = next(fight))
      if (fight.flow.current[0] === id) pinned.push(hasStatus(sheetIn(fight, id), 'pinned'))
    expect(pinned).toEqual([true, false, false])
  })

  it('burns for no more than its three rounds', () => {
    expect(sheetIn(given(duel(), 'yap', 'burning'), 'yap').state.conditions).toMatchObject([
      { roundsLeft: 3 },
    ])
  })
})

it('locks a weapon for two whole rounds, even if it overheated before its bearer’s turn (I.5.3)', () => {
  const start = started({ enemies: { yap: unggoy() }, own: { james: armed('plasma-rifle') } })
  const [gun] = sheetIn(start, 'james').build.items
  const hot = withItemState(sheetIn(start, 'james'), gun, { heat: gun.entry.resistance - 1 })
  let fight = withFighter(start, 'james', {
    sheet: preview(planFire({ sheet: hot, rules }, gun, 'salvo')).sheet,
  })
  const locked = []
  while ((fight = next(fight)).round <= 4)
    if (fight.flow.current[0] === 'james') locked.push(stateOf(sheetIn(fight, 'james'), gun).lockedTurns > 0)
  expect(locked).toEqual([true, true, true, false])
})

it('does not let ECHO charge with a hurt leg (I.3.2)', () => {
  const fight = started({ own: { lame: sheetOf({}, { handicaps: [['leftLeg', 'light']] }), fit: sheetOf() } })
  const { read } = haloEcho(fight, arena)
  expect(fight.fighters.map((it) => read(it).abilities.charge)).toEqual([false, true])
})

describe('the review', () => {
  const fallen = armed('ma5b')
  const start = started({
    own: {
      james: { sheet: sheetOf(), characterId: 'james' },
      kate: {
        sheet: { ...fallen, state: { ...fallen.state, hitPointsLost: 999, dead: true } },
        characterId: 'kate',
      },
    },
  })
  const ended = preview(planEnd(start, arena)).fight
  const looted = withReview(preview(planLoot(ended, 'james', 'kate', ['ma5b'], arena)).fight, { award: 20 })
  const results = resultsOf(halo, looted)

  function outcome(fight) {
    const reward = (it) => rewarded(fight, it, 'Fight', '2552-08-30', arena)
    const { fighters } = preview(planAcceptance(fight, results, reward)).fight
    return fighters.map(({ sheet }) => [
      sheet.build.items.filter(({ entry }) => entry.id === 'ma5b').length,
      balance(sheet),
    ])
  }

  it('hands over the loot, and pays the living', () => {
    expect(outcome(looted)).toEqual([
      [1, 20],
      [0, 0],
    ])
  })

  it.each([0, 1])('refuses both ends of a handover when end %i is unticked', (end) => {
    expect(outcome(withKept(looted, results, results[end].changes, false))).toEqual([
      [0, 20],
      [1, 0],
    ])
  })

  it('awards nothing when everything is unticked', () => {
    expect(outcome(withAllKept(looted, results, false))).toEqual([
      [0, 0],
      [1, 0],
    ])
  })
})
