import { describe, expect, it } from 'vitest'
import { carryOut } from '@/core/action/plan'
import { withFighter } from '@/core/fight/fight'
import { run, seededDice } from '@/core/dice/step'
import { weaponOf } from '@/games/halo/rules/fight/attack/attack'
import { planAttack } from '@/games/halo/rules/fight/attack/plan'
import { isFighting } from '@/games/halo/rules/fight/figures'
import { engage } from '@/games/halo/rules/fight/melee'
import { move } from '@/games/halo/rules/fight/moves'
import { SimulatedFight } from '@/games/halo/rules/fight/simulator/simulated-fight'
import { isFriendly } from '@/simulator/rules/camps'
import { planNextTurn, planStart } from '@/games/halo/rules/fight/round-plans'
import { planEngagement, planHandling, planMove } from '@/games/halo/rules/fight/turn-plans'
import { nextTurn, setSurprised, startFight } from '@/games/halo/rules/fight/turns'
import { addCopy } from '@/games/halo/rules/build'
import { conditionFor } from '@/games/halo/rules/play/conditions'
import { hitPoints } from '@/games/halo/rules/pools'
import { gifted } from '@tests/support/abilities'
import { arenaOf, fighterIn, fightOf } from '@tests/support/fight'
import { readyParty, sideOf, squadSide } from '@tests/support/simulator'
import { ready } from '@tests/support/npcs'

const arena = arenaOf({ level: 'heroic' })
const { rules } = arena

/** Carries out a deed's plan as the tracker does, which refuses one that breaks a rule. */
function playInTracker(fight, deed, dice) {
  const { kind, id, targetId, attack } = deed
  const act = (plan) => run(carryOut(plan, plan.basis), dice).fight
  if (kind === 'turn') {
    let next = act((fight.phase === 'prepared' ? planStart : planNextTurn)(fight, arena))
    while (next.flow.current.length === 0) next = act(planNextTurn(next, arena))
    expect(next.flow.current).toEqual(deed.ids)
    return next
  }
  if (kind === 'attack') return act(planAttack(fight, { ...attack, attackerId: id, targetId }, arena))
  if (kind === 'charge') {
    const moved = act(planMove(fight, id, 'halfMove', 'fast', rules))
    return planEngagement(moved, fighterIn(moved, id), fighterIn(moved, targetId), rules).play().fight
  }
  return act(planHandling(fight, id, kind, weaponOf(fighterIn(fight, id).sheet, attack), rules))
}

function tally(vitals, form, kit) {
  const { hitPointsLost, shieldPointsLost, bleeds, dead, conditions } = vitals.state
  return {
    ...{ hitPointsLost, shieldPointsLost, bleeds, dead },
    conditions: conditions.map(({ entry, roundsLeft }) => [entry.id, roundsLeft]),
    handicaps: form.state.handicaps
      .filter(({ part }) => !part.endsWith('Leg'))
      .map(({ part, severity }) => `${part} ${severity}`)
      .sort(),
    items: kit.build.items.map(({ uid, place }) => {
      const { spent = 0, used = 0, opened = [] } = kit.state.items[uid] ?? {}
      return { place, spent, used, opened, wear: vitals.state.items[uid]?.wear ?? 0 }
    }),
  }
}

function resultOf(fight) {
  const camps = fight.fighters.filter((it) => isFighting(it, rules)).map((it) => isFriendly(fight, it))
  return camps.includes(true) ? (camps.includes(false) ? 'undecided' : 'won') : 'lost'
}

/** Simulates a fight several times, and plays each again in the tracker. Gives the kinds of deed seen. */
function compare(start, runs) {
  const seeded = seededDice(7)
  const script = []
  const dice = (sides) => {
    const face = seeded(sides)
    script.push({ sides, face })
    return face
  }
  const simulated = new SimulatedFight(start, arena, {
    dice,
    lots: seededDice(8),
    witness: (deed) => script.push(deed),
  })
  const seen = new Set()
  for (let count = 0; count < runs; count++) {
    script.length = 0
    const { figures, result, rounds } = simulated.play()
    const rolls = script.filter((it) => 'face' in it)
    const again = (sides) => {
      const roll = rolls.shift()
      expect(roll?.sides).toBe(sides)
      return roll.face
    }
    let fight = start
    for (const deed of script.filter((it) => 'kind' in it)) {
      fight = playInTracker(fight, deed, again)
      seen.add(deed.kind)
    }
    // The last of a camp may fall to its wounds, between two turns.
    if (resultOf(fight) === 'undecided') {
      fight = run(nextTurn(fight, arena), again).fight
      seen.add('bledOut')
    }
    expect(resultOf(fight)).toBe(result)
    const tallies = figures.map(({ body, form, kit }) => tally(body.sheet, form.sheet, kit.bearer.sheet))
    expect(fight.fighters.map(({ sheet }) => tally(sheet, sheet, sheet))).toEqual(tallies)
    expect([fight.round - Math.max(0, start.round - 1), rolls]).toEqual([rounds, []])
    seen.add('ending')
  }
  return [...seen]
}

describe('a simulated fight, played again in the tracker with the same dice', () => {
  it.each(ready.squads.map(({ id }) => id))('is legal and ends the same against %s', (id) => {
    expect(compare(fightOf({ marines: readyParty(), enemies: squadSide(id) }), 6)).toContain('ending')
  })

  it.each([
    [{ kind: 'bonus', target: 'attack', amount: 6, when: { wounded: true } }],
    [{ kind: 'bonus', target: 'armorClass', amount: 6, when: { wounded: true } }],
    [{ kind: 'bonus', target: 'soak', amount: 6, when: { inMelee: true } }],
    [{ kind: 'reroll', on: 'failure', target: 'attack' }],
    [{ kind: 'reroll', on: 'better', target: 'test' }],
    [{ kind: 'extra', what: 'action', when: { wounded: true } }],
    [
      {
        kind: 'inflict',
        on: 'wound',
        condition: 'enraged',
        resist: { characteristic: 'agility', difficulty: 15 },
      },
    ],
    [{ kind: 'resistance', level: 'resistant', damageType: 'ballistic', when: { wounded: true } }],
  ])('is legal and ends the same when everyone has %j', (ability) => {
    const fight = fightOf({
      marines: readyParty(),
      enemies: sideOf({ 'jiralhanae-chieftain': 1, sangheili: 1, 'flood-human': 2 }),
    })
    const fighters = fight.fighters.map((it) => ({ ...it, sheet: gifted(it.sheet, ability) }))
    expect(compare({ ...fight, fighters }, 3)).toContain('ending')
  })

  it('covers drawing, reloading, charging and cooling', () => {
    const fight = fightOf({
      marines: { ...readyParty(), ...sideOf({ spartan: 2 }) },
      flood: squadSide('flood-wave'),
      covenant: sideOf({ unggoy: 5, 'jiralhanae-chieftain': 1 }),
    })
    expect(compare(fight, 12)).toEqual(expect.arrayContaining(['draw', 'reload', 'charge', 'ending']))
  })

  it('covers surprise, cover and fire', () => {
    let fight = fightOf({ marines: readyParty(), enemies: squadSide('lance') })
    const [first, second] = fight.fighters
    fight = setSurprised(fight, [first.id, fight.fighters.at(-1).id], true)
    fight = withFighter(fight, second.id, {
      status: { ...second.status, cover: 5 },
      sheet: addCopy(second.sheet, conditionFor(arena.catalogue, 'burning'), arena.newId),
    })
    expect(compare(fight, 12)).toContain('ending')
  })

  it('stops where the last of a camp bleeds out', () => {
    let fight = fightOf({ marines: sideOf({ unggoy: 2 }), enemies: sideOf({ 'jiralhanae-chieftain': 1 }) })
    for (const { id, sheet } of fight.fighters) {
      const hitPointsLost = hitPoints({ sheet, rules }).max.value - 5
      fight = withFighter(fight, id, {
        sheet: { ...sheet, state: { ...sheet.state, hitPointsLost, bleeds: 3 } },
      })
    }
    expect(compare(fight, 12)).toContain('bledOut')
  })

  it('frees a grabbed figure when its melee ends (H113)', () => {
    const prepared = fightOf({ marines: readyParty(), enemies: squadSide('lance') })
    const { fight } = run(startFight(prepared, arena), seededDice(3))
    const [{ id, sheet, status }, holder] = [fight.fighters[0], fight.fighters.at(-1)]
    const held = withFighter(engage(fight, id, holder.id), id, {
      status: { ...status, heldBy: holder.id },
      sheet: addCopy(sheet, conditionFor(arena.catalogue, 'grabbed'), arena.newId),
    })
    expect(compare(held, 6)).toContain('ending')
  })

  it('goes on from the middle of a turn', () => {
    const prepared = fightOf({ marines: readyParty(), enemies: squadSide('lance') })
    let { fight } = run(startFight(prepared, arena), seededDice(3))
    fight = run(nextTurn(fight, arena), seededDice(4)).fight
    const [id] = fight.flow.current
    expect(compare(move(fight, id, 'halfMove', 'slow', rules).fight, 8)).toContain('ending')
  })
})
