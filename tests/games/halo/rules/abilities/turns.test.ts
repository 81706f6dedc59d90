import { describe, expect, it } from 'vitest'
import { carryOut, isAllowed, preview } from '@/core/action/plan'
import { run, seededDice } from '@/core/dice/step'
import { loadGameMessages, translatorFor } from '@/locales/translator'
import { abilitySchema, describeAbility } from '@/games/halo/rules/abilities/ability'
import { actionsOf, usesLeft } from '@/games/halo/rules/abilities/uses'
import { endMission } from '@/games/halo/rules/advancement/end-of-mission'
import { characteristicCheck } from '@/games/halo/rules/checks'
import { inTheOpen } from '@/games/halo/rules/fight/attack/attack'
import { oddsOf } from '@/games/halo/rules/fight/attack/odds'
import { resolveAttack } from '@/games/halo/rules/fight/attack/resolve'
import { actionUnmet, spend, timesLeft, turnOf } from '@/games/halo/rules/fight/budget'
import { engage } from '@/games/halo/rules/fight/melee'
import { describeUnused } from '@/games/halo/rules/fight/simulator/unused'
import { manoeuvrePlans, planAbilityInFight } from '@/games/halo/rules/fight/turn-plans'
import { endFight } from '@/games/halo/rules/fight/turns'
import { planAbility, planEndOfFight } from '@/games/halo/rules/play/abilities'
import { planTest } from '@/games/halo/rules/play/plans'
import { passHours, passRound } from '@/games/halo/rules/play/time'
import { chanceOfWinning } from '@/games/halo/rules/rolls'
import { entryNamer } from '@/games/halo/rules/skills'
import { gifted, hurt } from '@tests/support/abilities'
import { armed, plainAttack, unggoy } from '@tests/support/attack'
import { fighterIn } from '@tests/support/fight'
import { catalogue, rolled, weapon } from '@tests/support/halo'
import { stakes } from '@tests/support/play'
import { arena, keysOf, next, rules, started } from '@tests/support/turns'

await loadGameMessages('halo')

const marine = armed(weapon('rifle', { damage: 13 }))
const action = (fields = {}) => ({ kind: 'action', uses: 1, per: 'fight', ...fields })
const subject = (sheet) => ({ sheet, rules })
const planUse = (sheet, index = 0) => planAbility(subject(sheet), actionsOf(sheet)[index], arena)
const fightOf = (sheet, enemy = unggoy()) => started({ marines: { kate: sheet }, enemies: { zuka: enemy } })
const attacksLeft = (fight) => timesLeft(turnOf(fight, 'kate', rules), 'attack')

function planInFight(fight) {
  const kate = fighterIn(fight, 'kate')
  return planAbilityInFight(fight, kate, actionsOf(kate.sheet)[0], arena)
}

describe('a limited action', () => {
  it('gives what it says, counts down, and can be overruled once spent', () => {
    const once = preview(planUse(hurt(gifted(marine, action({ uses: 2, heals: 5 })), 12))).sheet
    const twice = preview(planUse(once)).sheet
    expect([once, twice].map(({ state }) => state.hitPointsLost)).toEqual([7, 2])
    expect(keysOf(planUse(twice).unmet)).toEqual(['noneLeft'])
    expect(rolled(carryOut(planUse(twice), twice, true)).sheet.state).toMatchObject({
      hitPointsLost: 0,
      uses: { 'gift/0': 2 },
    })
  })

  it('keeps its count when another kind of ability leaves its entry', () => {
    const { state } = preview(planUse(gifted(marine, { kind: 'rule', name: 'Loud' }, action()))).sheet
    expect(keysOf(planUse({ ...gifted(marine, action()), state }).unmet)).toEqual(['noneLeft'])
  })

  const all = gifted(marine, ...['turn', 'fight', 'rest', 'mission'].map((per) => action({ per })))
  const spent = [0, 1, 2, 3].reduce((sheet, index) => preview(planUse(sheet, index)).sheet, all)
  const pause = (respite) => passHours(subject(spent), stakes(), { hours: 1, respite, dressed: false }).sheet

  it.each([
    ['a round', () => passRound(subject(spent), stakes()).sheet, [1, 0, 0, 0]],
    ['a turn in a fight', () => fighterIn(fightOf(spent), 'kate').sheet, [1, 0, 0, 0]],
    ['a fight', () => fighterIn(endFight(fightOf(spent), rules).fight, 'kate').sheet, [1, 1, 0, 0]],
    ['a fight kept elsewhere', () => preview(planEndOfFight(spent)).sheet, [1, 1, 0, 0]],
    ['easing off', () => pause('easeOff'), [1, 1, 0, 0]],
    ['a rest', () => pause('rest'), [1, 1, 1, 0]],
    ['a mission', () => endMission(subject(spent), []).sheet, [1, 1, 1, 1]],
  ])('comes back as it should after %s', (_, after, left) => {
    const sheet = after()
    expect(actionsOf(sheet).map((it) => usesLeft(sheet, it))).toEqual(left)
  })

  it('is paid for out of the turn, and leaves the same sheet as outside a fight', () => {
    const sheet = hurt(gifted(marine, action({ cost: 'attack', heals: 5 })), 12)
    const { fight } = preview(planInFight(fightOf(sheet)))
    expect([attacksLeft(fight), fighterIn(fight, 'kate').sheet]).toEqual([1, preview(planUse(sheet)).sheet])
  })

  it('waits for its circumstance', () => {
    const fight = fightOf(gifted(marine, action({ when: { inMelee: true } })))
    expect([fight, engage(fight, 'kate', 'zuka')].map((it) => isAllowed(planInFight(it)))).toEqual([
      false,
      true,
    ])
  })

  it('lends the abilities of its condition until the next turn', () => {
    const { fight } = preview(
      planInFight(fightOf(gifted(marine, action({ cost: 'free', condition: 'surging' })))),
    )
    expect([attacksLeft(fight), attacksLeft(next(next(fight)))]).toEqual([3, 2])
  })

  it('counts in the odds, which agree with sampled play', () => {
    const focused = preview(planUse(gifted(marine, action({ condition: 'focused' })))).sheet
    const [attack, target, dice] = [plainAttack(focused), inTheOpen(unggoy()), seededDice(18)]
    const played = Array.from({ length: 2000 }, () =>
      run(resolveAttack(focused, attack, [target], arena), dice),
    )
    expect(oddsOf(focused, attack, target, arena).hit).toBe(0.96)
    expect(played.filter(({ strikes }) => strikes[0].verdict === 'hit').length / 2000).toBeCloseTo(0.96, 1.5)
  })
})

describe('an extra', () => {
  it('action may be an attack, once its circumstance holds', () => {
    const sheet = gifted(marine, {
      kind: 'extra',
      what: 'action',
      when: { wounded: true, category: 'rifle' },
    })
    expect([sheet, hurt(sheet)].map((it) => attacksLeft(fightOf(it)))).toEqual([2, 3])
  })

  it('reaction comes back with the round', () => {
    const react = (fight) => spend(fight, 'kate', 'reaction')
    const once = react(fightOf(gifted(marine, { kind: 'extra', what: 'reaction' })))
    const later = react(next(next(react(once))))
    expect(
      [once, react(once), later].map((it) => keysOf(actionUnmet(it, 'kate', 'reaction', rules))),
    ).toEqual([[], ['reacted'], []])
  })
})

describe('a second die on a test', () => {
  const [plain, lucky] = [
    marine,
    gifted(marine, { kind: 'reroll', on: 'failure', target: 'test', of: 'willpower' }),
  ]
  const check = (sheet, key = 'willpower') => characteristicCheck(subject(sheet), key)

  it('is for the tests named: +3 against 14 passes one time in two, then three in four', () => {
    const chances = ['agility', 'willpower'].map(
      (key) => planTest(subject(lucky), check(lucky, key), 14).odds[0].chance,
    )
    expect(chances).toEqual([0.5, expect.closeTo(0.75)])
  })

  it('keeps the better where nothing says what fails', () => {
    const [{ roll }] = rolled(carryOut(planTest(subject(lucky), check(lucky), null), lucky), 15, 4).reports
    expect(roll).toMatchObject({ face: 15, total: 18 })
    // It loses or ties when the other's face, k, is at least both of its own: the sum of k² is 2,870.
    expect(chanceOfWinning(check(lucky), check(plain))).toBeCloseTo(1 - 2870 / 8000)
  })
})

it('tripping the immune breaks a rule, and resistance makes it harder', () => {
  const trip = (level) => {
    const fight = fightOf(marine, gifted(unggoy(), { kind: 'resistance', level, condition: 'prone' }))
    return manoeuvrePlans(fight, ...fight.fighters, arena)[0]
  }
  expect(keysOf(trip('immune').unmet)).toEqual(['immune'])
  // +4 against +8, and the higher score wins a tie: its die must lead by 4, in 16 + 15 + … + 1 ways.
  expect(trip('resistant').odds[0].chance).toBeCloseTo(136 / 400)
})

it('the simulator names what it does not use', () => {
  const sheet = gifted(
    marine,
    action({ name: 'Rally' }),
    { kind: 'rule', name: 'Loud' },
    { kind: 'extra', what: 'action' },
  )
  expect(translatorFor('en').say(describeUnused(fightOf(sheet)))).toBe('Abilities not used: Rally, Loud.')
  expect(describeUnused(fightOf(marine))).toBeNull()
})

it.each([
  [
    action({ uses: 2, per: 'rest', heals: 10, when: { wounded: true } }),
    'Twice per rest, as a miscellaneous action, regain 10 HP (once wounded)',
  ],
  [
    { kind: 'inflict', on: 'hit', condition: 'prone', resist: { characteristic: 'agility', difficulty: 15 } },
    'A hit inflicts Prone, unless resisted (Agility, DC 15)',
  ],
  [{ kind: 'reroll', on: 'better', target: 'skill', of: 'stealth' }, 'Stealth: the better of two dice'],
])('reads %j back as a sentence', (ability, sentence) => {
  expect(
    translatorFor('en').say(describeAbility(abilitySchema.parse(ability), entryNamer(null, catalogue))),
  ).toBe(sentence)
})

it.each([
  { kind: 'resistance', level: 'immune' },
  { kind: 'resistance', level: 'immune', damageType: 'blunt', condition: 'prone' },
  { kind: 'reroll', on: 'better', target: 'skill' },
  { kind: 'extra', what: 'action', when: { targetUnaware: true } },
  action({ uses: 0 }),
])('refuses %j', (ability) => {
  expect(abilitySchema.safeParse(ability).success).toBe(false)
})
