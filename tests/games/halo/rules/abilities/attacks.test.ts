import { describe, expect, it } from 'vitest'
import { outcomes, run, seededDice } from '@/core/dice/step'
import { attackCheck } from '@/games/halo/rules/attacks'
import { inTheOpen } from '@/games/halo/rules/fight/attack/attack'
import { exchangeOf, remindersOf, ticksOf } from '@/games/halo/rules/fight/attack/exchange'
import { oddsOf, whyHarmless } from '@/games/halo/rules/fight/attack/odds'
import { lostTo, resolveAttack } from '@/games/halo/rules/fight/attack/resolve'
import { conditionsOf, gifted, hurt } from '@tests/support/abilities'
import { armed, attackWith, plainAttack, unggoy } from '@tests/support/attack'
import { arenaOf } from '@tests/support/fight'
import { weapon } from '@tests/support/halo'

// +4 and 13 damage, against AC 9 and soak 9: it hits on 5 or more, 16 times in 20, for 4 PV and no bleed.
const rifle = (fields = {}) => weapon('rifle', { damage: 13, ...fields })
const marine = armed(rifle())
const arena = arenaOf()
const { rules } = arena

const odds = (attacker, sheet = unggoy(), target = {}) =>
  oddsOf(attacker, plainAttack(attacker), { ...inTheOpen(sheet), ...target }, arena)
const play = (attacker, sheet, target = {}) =>
  resolveAttack(attacker, plainAttack(attacker), [{ ...inTheOpen(sheet), ...target }], arena)
const chanceOfCondition = (attacker, sheet = unggoy(), target = {}) =>
  [...outcomes(() => play(attacker, sheet, target))].reduce(
    (sum, { result, chance }) => sum + (conditionsOf(result.targets[0]).length > 0 ? chance : 0),
    0,
  )

const bonus = (target, amount, when) => ({ kind: 'bonus', target, amount, when })
const second = (on, when?) => ({ kind: 'reroll', on, target: 'attack', ...(when && { when }) })
const dazes = (fields = {}) => ({ kind: 'inflict', on: 'hit', condition: 'dazed', ...fields })
const guard = (level, against) => ({ kind: 'resistance', level, ...against })
/** Endurance +3 against 14 passes on 11 or more. */
const HALF = { resist: { characteristic: 'endurance', difficulty: 14 } }

describe('a bonus', () => {
  it('waits for a wound, and is listed meanwhile', () => {
    const berserk = gifted(marine, bonus('attack', 2, { wounded: true }))
    expect([odds(berserk).hit, odds(hurt(berserk)).hit]).toEqual([0.8, 0.9])
    const { terms } = attackCheck({ sheet: berserk, rules }, berserk.build.items[0])
    expect(terms.find(({ label }) => label === 'gift')).toMatchObject({ amount: 2, situational: true })
  })

  it('sees an unaware target for itself, so the GM is not asked', () => {
    const stalker = gifted(
      marine,
      bonus('damage', 3, { targetUnaware: true }),
      bonus('attack', 1, { targetUnaware: true }),
    )
    expect(attackWith(stalker, unggoy(), [10])).toMatchObject({ lost: 4, bonus: 4 })
    expect(attackWith(stalker, unggoy(), [10], { target: { aware: false } })).toMatchObject({
      lost: 7,
      bonus: 5,
    })
    expect(ticksOf({ sheet: stalker, rules }, plainAttack(stalker))).toEqual([])
  })

  it.each([
    [{ category: 'rifle' }, 0.9],
    [{ category: 'pistol' }, 0.8],
    [{ damageType: 'ballistic' }, 0.9],
    [{ damageType: 'energy' }, 0.8],
    [{ inMelee: true }, 0.8],
    [{ category: 'rifle', wounded: true }, 0.8],
  ])('under %j hits %d of the time', (when, hit) => {
    expect(odds(gifted(marine, bonus('attack', 2, when))).hit).toBe(hit)
  })

  it('to defence reads the attack that is suffered', () => {
    const plated = gifted(
      unggoy(),
      bonus('armorClass', 4, { category: 'rifle' }),
      bonus('soak', 3, { damageType: 'ballistic' }),
    )
    expect(odds(marine, plated)).toMatchObject({ hit: 0.6, hitPoints: 0.6 })
    expect(odds(armed(weapon('pistol', { damage: 13, damageTypes: ['energy'] })), plated)).toMatchObject({
      hit: 0.8,
      hitPoints: 3.2,
    })
  })

  it('on a weapon is for that weapon alone', () => {
    const two = armed(weapon('pistol'), rifle({ abilities: [bonus('attack', 2, undefined)] }))
    expect(two.build.items.map((it) => attackCheck({ sheet: two, rules }, it).value)).toEqual([4, 6])
  })
})

describe('a second die', () => {
  it.each(['failure', 'better'])('on %s misses only if both do', (on) => {
    expect(odds(gifted(marine, second(on))).hit).toBe(0.96)
  })

  it('is thrown after a failure only, and stands', () => {
    const lucky = gifted(marine, second('failure'))
    expect(attackWith(lucky, unggoy(), [5]).verdict).toBe('hit')
    expect(attackWith(lucky, unggoy(), [4, 2]).result.strikes[0].face).toBe(2)
  })

  it('is always thrown for the better of two, and there is never a third', () => {
    const both = gifted(marine, second('better'), second('failure'))
    expect(attackWith(both, unggoy(), [19, 2]).result.strikes[0].face).toBe(19)
    expect(attackWith(both, unggoy(), [3, 2]).verdict).toBe('miss')
  })

  it('waits for its circumstance', () => {
    const stalker = gifted(marine, second('better', { targetUnaware: true }))
    // Unaware, its AC is 6: only a 1 misses.
    expect([odds(stalker).hit, odds(stalker, unggoy(), { aware: false }).hit]).toEqual([0.8, 0.9975])
  })
})

describe('a condition on the target', () => {
  it('follows a hit, or a wound, less those who resist', () => {
    const weak = armed(rifle({ damage: 5 }))
    expect(chanceOfCondition(gifted(weak, dazes()))).toBeCloseTo(0.8)
    expect(chanceOfCondition(gifted(weak, dazes({ on: 'wound' })))).toBe(0)
    expect(chanceOfCondition(gifted(marine, dazes({ on: 'wound', ...HALF })))).toBeCloseTo(0.4)
  })

  it('lasts through the target’s turn, and a fate point can go to the test', () => {
    const stunner = gifted(marine, dazes(HALF))
    expect(attackWith(stunner, unggoy(), [10, 6]).conditions).toMatchObject([{ roundsLeft: 2 }])
    const saved = attackWith(stunner, unggoy(), [10, 6], { amend: { luck: { resist: { boost: true } } } })
    expect(saved).toMatchObject({ conditions: [], fatePointsSpent: 1 })
  })

  it('is resisted at +5, by a test against 20 if there was none, and never takes the immune', () => {
    const [tough, immune] = ['resistant', 'immune'].map((it) =>
      gifted(unggoy(), guard(it, { condition: 'dazed' })),
    )
    expect(chanceOfCondition(gifted(marine, dazes(HALF)), tough)).toBeCloseTo(0.8 * 0.25)
    expect(chanceOfCondition(gifted(marine, dazes()), tough)).toBeCloseTo(0.8 * 0.55)
    expect(chanceOfCondition(gifted(marine, dazes()), immune)).toBe(0)
  })

  it('that the rules themselves give can be escaped too', () => {
    const torch = armed(rifle({ damageTypes: ['incendiary'], damage: 6 }))
    expect(attackWith(torch, unggoy(), [10]).conditions).toHaveLength(1)
    const fireproof = gifted(unggoy(), guard('immune', { condition: 'burning' }))
    expect(attackWith(torch, fireproof, [10])).toMatchObject({ lost: 3, conditions: [] })
  })

  it('that no pack has is still marked', () => {
    expect(
      conditionsOf(attackWith(gifted(marine, dazes({ condition: 'cursed' })), unggoy(), [10]).after),
    ).toEqual(['cursed'])
  })
})

describe('resistance to damage', () => {
  const heavy = (...damageTypes) => armed(rifle({ damage: 25, damageTypes }))

  it('halves it before soak, unless the blow has another type', () => {
    const tough = gifted(unggoy(), guard('resistant', { damageType: 'ballistic' }))
    expect(attackWith(heavy('ballistic'), tough, [10]).lost).toBe(3)
    expect(attackWith(heavy('ballistic', 'energy'), tough, [10]).lost).toBe(16)
  })

  it('is named when nothing gets through', () => {
    const [shooter, ghost] = [
      heavy('ballistic'),
      gifted(unggoy(), guard('immune', { damageType: 'ballistic' })),
    ]
    expect(odds(shooter, ghost).wound).toBe(0)
    expect(whyHarmless(shooter, plainAttack(shooter), inTheOpen(ghost), arena)).toMatchObject([
      { params: { name: 'gift' } },
    ])
  })
})

it('a written rule changes nothing, and comes up with its weapon or its bearer', () => {
  const rule = (name, when?) => ({ kind: 'rule', name, ...(when && { when }) })
  const shooter = armed(
    rifle({ abilities: [rule('Homing')] }),
    weapon('pistol', { abilities: [rule('Jams')] }),
  )
  const target = gifted(unggoy(), rule('Panic'), rule('Spines', { inMelee: true }))
  const { blow } = exchangeOf({ sheet: shooter, rules }, plainAttack(shooter), inTheOpen(target))
  expect(remindersOf(shooter, plainAttack(shooter), target, blow).map(({ ability }) => ability.name)).toEqual(
    ['Homing', 'Panic'],
  )
  expect(odds(shooter, target)).toEqual(odds(marine))
})

it.each([
  ['a bonus', [bonus('attack', -5, { wounded: true })], []],
  ['a reroll', [second('failure')], []],
  ['the better of two dice', [second('better')], []],
  ['an inflicted condition', [dazes({ condition: 'unconscious', ...HALF })], []],
  [
    'a resisted condition',
    [dazes({ condition: 'unconscious' })],
    [guard('resistant', { condition: 'unconscious' })],
  ],
  ['a resistance', [], [guard('resistant', { damageType: 'ballistic' })]],
  ['a written rule', [{ kind: 'rule', name: 'Homing' }], []],
])('with %s, exact odds agree with sampled play', (_, own, theirs) => {
  const RUNS = 3000
  const attacker = hurt(gifted(armed(rifle({ damage: 24 })), ...own))
  const [target, cover] = [gifted(unggoy({ hitPoints: 40 }), ...theirs), { cover: 5 }]
  const dice = seededDice(18)
  const played = Array.from({ length: RUNS }, () => run(play(attacker, target, cover), dice))
  const share = (test) => played.filter(test).length / RUNS
  const exact = odds(attacker, target, cover)
  // Three standard deviations.
  const near = (sampled, chance) =>
    expect(Math.abs(sampled - chance)).toBeLessThanOrEqual(3 * Math.sqrt((chance * (1 - chance)) / RUNS))
  near(
    share(({ strikes }) => strikes[0].verdict !== 'miss'),
    exact.hit,
  )
  near(
    share(({ strikes }) => lostTo(strikes[0], arena) > 0),
    exact.wound,
  )
  near(
    share(({ targets }) => conditionsOf(targets[0]).includes('unconscious')),
    exact.down,
  )
})
