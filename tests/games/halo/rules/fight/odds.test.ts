import { describe, expect, it } from 'vitest'
import { outcomes, run, seededDice } from '@/core/dice/step'
import { inTheOpen } from '@/games/halo/rules/fight/attack/attack'
import { matrixCell, matrixColumns, matrixRows } from '@/games/halo/rules/fight/attack/matrix'
import { oddsOf, whyHarmless } from '@/games/halo/rules/fight/attack/odds'
import { lostTo, resolveAttack } from '@/games/halo/rules/fight/attack/resolve'
import { optionsOf, ranked } from '@/games/halo/rules/fight/simulator/options'
import { isConscious } from '@/games/halo/rules/play/wound'
import { armed, lekgolo, plainAttack, unggoy } from '@tests/support/attack'
import { arenaOf, fightOf } from '@tests/support/fight'
import { custom, weapon } from '@tests/support/halo'

const arena = arenaOf()
const { rules } = arena
const shielded = (shieldPoints, details = {}) =>
  unggoy({ items: [custom('energyShield', { shieldPoints })], ...details })
const odds = (attacker, target, attack = {}) =>
  oddsOf(attacker, { ...plainAttack(attacker), ...attack }, inTheOpen(target), arena)

describe('odds worked out on paper', () => {
  it('MA5B at +6 against AC 9: 18 faces take 6 PV', () => {
    expect(odds(armed('ma5b'), unggoy())).toEqual({
      hit: 0.9,
      wound: 0.9,
      down: 0,
      hitPoints: 5.4,
      shieldPoints: 0,
    })
  })

  it('counts no more PV than the target has', () => {
    expect(odds(armed('ma5b'), unggoy({ hitPoints: 4 }))).toMatchObject({ down: 0.9, hitPoints: 3.6 })
  })

  it('a shield of 2 is always hit, then 18 faces take 13 − 9', () => {
    expect(odds(armed('ma5b'), shielded(2))).toMatchObject({
      hit: 1,
      wound: 0.9,
      hitPoints: 3.6,
      shieldPoints: 2,
    })
  })

  it('two shots of 5 PV are both needed against 10', () => {
    expect(odds(armed('m6d'), unggoy({ hitPoints: 10 }), { twice: true })).toMatchObject({
      hit: 0.99,
      wound: 0.99,
      down: 0.81,
    })
  })

  it('a knock-out takes 15 faces, the head on 2, and a failed test on 6', () => {
    expect(odds(armed('crowbar'), unggoy()).down).toBeCloseTo((15 * 2 * 6) / 8000, 12)
  })

  it('a plasma grenade sticks on 8 faces and stays on 11', () => {
    const { down, hitPoints } = odds(armed('plasma-grenade'), unggoy())
    expect(down).toBe(0.22)
    expect(hitPoints).toBeCloseTo(0.22 * 100 + (0.9 - 0.22) * 17, 9)
  })
})

const CASES = [
  ['a rifle on a failing shield', armed('ma5b'), shielded(2, { hitPoints: 12 }), {}],
  ['two pistol shots', armed('m6d'), shielded(15, { hitPoints: 4 }), { twice: true }],
  ['a sticky grenade', armed('plasma-grenade'), shielded(10, { hitPoints: 30 }), {}],
  ['a hammer', armed('gravity-hammer'), unggoy({ hitPoints: 30 }), {}],
  ['a baton on a shield', armed('stun-baton'), shielded(3, { hitPoints: 20 }), {}],
  ['a rocket', armed('m41'), lekgolo(), {}],
]

it.each(CASES)('agrees with 3,000 sampled attacks: %s', (_, attacker, sheet, details) => {
  const attack = { ...plainAttack(attacker), ...details }
  const exact = oddsOf(attacker, attack, inTheOpen(sheet), arena)
  const dice = seededDice(6)
  const samples = Array.from({ length: 3000 }, () => {
    const { strikes, targets } = run(resolveAttack(attacker, attack, [inTheOpen(sheet)], arena), dice)
    const hitPoints = lostTo({ before: sheet, after: targets[0] }, arena)
    const down = !isConscious({ sheet: targets[0], rules })
    return {
      hit: +strikes.some(({ verdict }) => verdict !== 'miss'),
      wound: +(hitPoints > 0),
      down: +down,
      hitPoints,
    }
  })
  for (const measure of ['hit', 'wound', 'down', 'hitPoints']) {
    const mean = samples.reduce((sum, it) => sum + it[measure], 0) / samples.length
    const variance = samples.reduce((sum, it) => sum + (it[measure] - mean) ** 2, 0) / samples.length
    expect(Math.abs(mean - exact[measure])).toBeLessThanOrEqual(
      4 * Math.sqrt(variance / samples.length) + 1e-9,
    )
  }
})

it.each([CASES[0], CASES[3], CASES[5]])('loses no ending by grouping faces: %s', (_, attacker, sheet) => {
  const attackStep = () =>
    resolveAttack(attacker, plainAttack(attacker), [{ ...inTheOpen(sheet), cover: 10 }], arenaOf())
  function* faceByFace() {
    const step = attackStep()
    let next = step.next()
    while (!next.done) next = step.next(yield { sides: next.value.sides, purpose: next.value.purpose })
    return next.value
  }
  const spread = (start) => {
    const chances = {}
    for (const { result, chance } of outcomes(start)) {
      const ending = JSON.stringify(result.targets[0].state)
      chances[ending] = (chances[ending] ?? 0) + chance
    }
    return Object.fromEntries(Object.entries(chances).map(([ending, chance]) => [ending, chance.toFixed(9)]))
  }
  expect(spread(attackStep)).toEqual(spread(faceByFace))
})

it.each([
  ['soaked', 'ma5b', lekgolo(), { amount: 15, soak: 16 }],
  ['halved', 'ma5b', unggoy({ traits: ['armored'] }), { amount: 7, soak: 9 }],
  ['armored', 'machete', unggoy({ traits: ['armored'] }), undefined],
  ['fireproof', 'fire-bottle', lekgolo(), undefined],
  ['shield', 'ma5b', shielded(30), { points: 30 }],
  ['outOfReach', weapon('rifle', { damage: 50, bonus: -20 }), unggoy(), { best: 4, armorClass: 9 }],
])('says why an attack cannot wound: %s', (why, arm, target, params) => {
  const attacker = armed(arm)
  expect(odds(attacker, target).wound).toBe(0)
  expect(whyHarmless(attacker, plainAttack(attacker), inTheOpen(target), arena)).toEqual([
    { key: `halo.attack.why.${why}`, params },
  ])
})

it('ranks an attacker’s options by the harm they do', () => {
  const attacker = armed('ma5b', 'm90')
  const best = ranked(attacker, optionsOf(attacker), inTheOpen(unggoy()), arena).slice(0, 2)
  expect(best.map(({ attack }) => attack)).toEqual([
    { weaponUid: 'm90', mode: 'single' },
    { weaponUid: 'ma5b', mode: 'burst' },
  ])
})

it('sets a side’s weapons against its enemies, with like minions as one', () => {
  const minion = (status = {}) => ({ sheet: unggoy(), templateId: 'unggoy', status })
  const fight = fightOf({
    unsc: { james: armed('ma5b', 'm6d') },
    covenant: {
      a: minion(),
      b: minion(),
      c: minion({ cover: 5 }),
      hunter: lekgolo(),
      dead: unggoy({ state: { hitPointsLost: 100 } }),
    },
  })
  const rows = matrixRows(fight, 'unsc', rules)
  const columns = matrixColumns(fight, 'unsc', rules)
  expect(rows.map(({ attack }) => attack.weaponUid)).toEqual(['ma5b', 'm6d'])
  expect(columns.map(({ fighter, count }) => `${fighter.id}×${count}`)).toEqual(['a×2', 'c×1', 'hunter×1'])
  const wounds = (asTheyStand) =>
    columns.map(({ fighter }) => matrixCell(fight, rows[0], fighter, arena, asTheyStand).odds.wound)
  expect([wounds(true), wounds(false)]).toEqual([
    [0.9, 0.65, 0],
    [0.9, 0.9, 0],
  ])
})
