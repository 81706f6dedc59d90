import { describe, expect, it } from 'vitest'
import { armorClass } from '@/games/halo/rules/armor'
import { attacksWith, inTheOpen } from '@/games/halo/rules/fight/attack/attack'
import { resolveAttack } from '@/games/halo/rules/fight/attack/resolve'
import { defaultRules } from '@/games/halo/rules/outline'
import { armed, attackWith, lekgolo, plainAttack, unggoy } from '@tests/support/attack'
import { arenaOf } from '@tests/support/fight'
import { armor, custom, item, rolled, starter, weapon } from '@tests/support/halo'
import { fighter } from '@tests/support/play'

const james = armed('ma5b')
const shield = (shieldPoints, ultra = false) => custom('energyShield', { shieldPoints, ultra })

describe('the book’s examples (I.4.5)', () => {
  it('takes 15 − 6 − 3 = 6 from an unggoy, which bleeds', () => {
    expect(attackWith(james, unggoy(), [10])).toMatchObject({ lost: 6, bleeds: 1 })
  })

  it('takes 15 − 10 − 6, so nothing, from a lekgolo', () => {
    expect(attackWith(james, lekgolo(), [20])).toMatchObject({ verdict: 'hit', lost: 0 })
  })

  it('takes 15 − 6 = 9 from its bare back', () => {
    expect(attackWith(james, lekgolo(), [1], { target: { exposed: true } })).toMatchObject({
      armorClass: 2,
      lost: 9,
    })
  })

  it('wears armour 6 down to 5 with an M9 that misses, in cover 3, on an 8', () => {
    const { verdict, after } = attackWith(armed('m9-grenade'), lekgolo(6), [1, 8], { target: { cover: 3 } })
    expect([verdict, armorClass(after).value]).toEqual(['miss', 5 + 2])
  })
})

describe('the test', () => {
  it.each([0, 1, 3, 5, 7, 10])('hits on a tie with AC 9 and cover %i', (cover) => {
    const verdictOn = (face) => attackWith(james, unggoy(), [face], { target: { cover } }).verdict
    expect([verdictOn(2 + cover), verdictOn(3 + cover)]).toEqual(['miss', 'hit'])
  })

  it('must beat the AC in melee, where cover and soak do nothing', () => {
    const blow = (face) => attackWith(armed('machete'), unggoy(), [face], { target: { cover: 10 } })
    expect([blow(3), blow(4)]).toMatchObject([{ verdict: 'miss' }, { verdict: 'hit', lost: 4 * 2 }])
  })

  it('drops Dexterity and the hand shield for a target unaware or knocked out', () => {
    const items = [starter('kig-yar-shield')]
    expect(attackWith(james, unggoy({ items }), [1]).armorClass).toBe(6 + 3 + 5)
    expect(attackWith(james, unggoy({ items }), [1], { target: { aware: false } }).armorClass).toBe(6)
    const out = unggoy({ items, conditions: [custom('condition', { status: 'unconscious' })] })
    expect(attackWith(james, out, [1]).armorClass).toBe(6)
  })

  it('is by touch for a piercing shot, except on heavy armour', () => {
    expect(attackWith(armed('scout-carbine'), unggoy(), [1])).toMatchObject({ armorClass: 3, lost: 18 - 3 })
    expect(attackWith(armed('scout-carbine'), lekgolo(), [10])).toMatchObject({ armorClass: 12, lost: 2 })
  })

  it.each([
    ['pistol', 0],
    ['rifle', -4],
    ['sniper', -2],
    ['heavy', -4],
  ])('gives a %s %i at point-blank, and no cover to its target', (category, penalty) => {
    const shot = attackWith(armed(weapon(category)), unggoy(), [1], { target: { engaged: true, cover: 7 } })
    expect(shot).toMatchObject({ bonus: 4 + penalty, armorClass: 9 })
  })

  it('adds circumstances to shots only, and the GM’s modifier to any attack', () => {
    const attack = { circumstances: ['longRange', 'moving'], modifier: 1 }
    expect(attackWith(james, unggoy(), [1], { attack }).bonus).toBe(6 - 2 - 2 + 1)
    expect(attackWith(armed(), unggoy(), [1], { attack }).bonus).toBe(4 + 1)
  })

  it('loses the Dexterity bonus with an enemy weapon', () => {
    const faction = custom('faction', { technology: 'human' })
    const { sheet } = fighter({ dexterity: 47 }, { faction, items: [starter('plasma-rifle')] })
    expect(attackWith(sheet, unggoy(), [1]).bonus).toBe(2)
  })
})

describe('aiming', () => {
  it('costs 4, and places the handicap without a die', () => {
    const shot = attackWith(james, unggoy({ hitPoints: 20 }), [10], { attack: { aim: 'leftLeg' } })
    expect(shot).toMatchObject({
      bonus: 2,
      armorClass: 9,
      handicaps: [{ part: 'leftLeg', severity: 'light' }],
    })
  })

  it('is by touch only where every layer is bare', () => {
    const attack = { aim: 'head' }
    expect(attackWith(james, unggoy(), [10], { attack })).toMatchObject({ armorClass: 3, lost: 12 })
    expect(attackWith(james, unggoy({ items: [armor('light', 1)] }), [10], { attack }).armorClass).toBe(10)
  })

  it('doubles a Headshot, but not on heavy armour or a shield', () => {
    const headshot = (target) => attackWith(armed('br55'), target, [20], { attack: { aim: 'head' } })
    expect(headshot(unggoy()).lost).toBe(16 * 2 - 3)
    expect(headshot(lekgolo()).lost).toBe(0)
    expect(headshot(unggoy({ items: [shield(30)] })).shield).toBe(30 - 16)
  })
})

describe('energy shields and machines', () => {
  it('tests by touch, then against the normal AC once the shield breaks', () => {
    const shot = (second) =>
      attackWith(james, unggoy({ items: [shield(2)] }), [1, second], { target: { cover: 1 } })
    expect(shot(3)).toMatchObject({ armorClass: 3 + 1, shield: 0, lost: 0 })
    expect(shot(4).lost).toBe(13 - 9)
  })

  it('lets a blade through, against the normal AC', () => {
    const blow = attackWith(armed('machete'), unggoy({ items: [shield(30)] }), [10])
    expect(blow).toMatchObject({ armorClass: 9, shield: 30, lost: 8 })
  })

  it('doubles the bonus and the damage of energy', () => {
    const rifle = armed('plasma-rifle')
    expect(attackWith(rifle, unggoy(), [10])).toMatchObject({ bonus: 4 + 2, lost: 16 - 9 })
    expect(attackWith(rifle, unggoy({ items: [shield(40)] }), [10])).toMatchObject({
      bonus: 4 + 4,
      shield: 40 - 32,
    })
    expect(attackWith(rifle, unggoy({ traits: ['mechanical'] }), [10])).toMatchObject({
      bonus: 8,
      lost: 32 - 9,
    })
  })
})

describe('what an attack costs', () => {
  it('spends rounds, charge and resistance even on a miss', () => {
    const burst = (id) =>
      attackWith(armed(id), unggoy(), [1], { attack: { mode: 'burst' } }).result.attacker.state.items[id]
    expect(burst('ma5b').spent).toBe(10)
    expect(burst('plasma-rifle')).toMatchObject({ spent: 3, heat: 2 })
  })

  it('offers two single shots to a repeating weapon alone', () => {
    const ways = (id) => attacksWith(item(starter(id))).map(({ mode, twice }) => (twice ? 'twice' : mode))
    expect([ways('m6d'), ways('m90')]).toEqual([['single', 'twice', 'salvo'], ['single']])
  })

  it('keeps the second shot once the target is down or the weapon empty', () => {
    const attack = { twice: true }
    expect(attackWith(armed('m6d'), unggoy(), [10, 10], { attack }).lost).toBe(2 * (14 - 9))
    expect(
      attackWith(armed('m6d'), unggoy({ hitPoints: 5 }), [10, 12], { attack }).result.costs,
    ).toHaveLength(1)
    const lastRound = armed({ ...starter('m6d'), capacity: 1 })
    expect(attackWith(lastRound, unggoy(), [10], { attack }).lost).toBe(5)
  })
})

describe('grenades (I.5.5)', () => {
  // +6 against AC 9: it hits from 3 and sticks from 13. The target's Agility +3 unsticks it from 12.
  const thrower = armed('plasma-grenade')
  const helpless = { target: { canReact: false } }

  it('sticks from a margin of 10, and kills whatever the PV', () => {
    expect(attackWith(thrower, unggoy(), [12, 20], helpless)).toMatchObject({ verdict: 'hit', lost: 26 - 9 })
    expect(attackWith(thrower, unggoy(), [13], helpless)).toMatchObject({
      verdict: 'stuck',
      lost: 100,
      dead: true,
    })
    expect(attackWith(armed('m9-grenade'), unggoy(), [20, 20], helpless).verdict).toBe('hit')
  })

  it('is an ordinary hit once pulled off', () => {
    expect(attackWith(thrower, unggoy(), [13, 11]).dead).toBe(true)
    expect(attackWith(thrower, unggoy(), [13, 12, 20]).lost).toBe(17)
    expect(attackWith(thrower, unggoy(), [13], { target: { aware: false } }).dead).toBe(true)
  })

  it('takes 30 PV from a lekgolo, and only the shield from an ultra', () => {
    expect(attackWith(thrower, lekgolo(), [20, 10, 20], helpless).lost).toBe(30)
    expect(attackWith(thrower, unggoy({ items: [shield(1, true)] }), [20], helpless)).toMatchObject({
      lost: 0,
      shield: 0,
    })
    expect(attackWith(thrower, unggoy({ items: [shield(99)] }), [20], helpless).dead).toBe(true)
  })

  it.each([
    ['easy', false],
    ['normal', false],
    ['heroic', true],
    ['legendary', true],
  ])('on a %s mission, kills a hero: %s', (level, dead) => {
    const hit = attackWith(thrower, unggoy(), [20], {
      target: { canReact: false, hero: true },
      arena: { level },
    })
    expect(hit).toMatchObject({ lost: 100, dead })
  })

  it('sets one die against each AC in the blast, for one grenade', () => {
    const others = [0, 10].map((cover) => ({ ...inTheOpen(unggoy()), cover, bystander: true }))
    const targets = [{ ...inTheOpen(unggoy()), cover: 5 }, ...others]
    const { strikes, attacker } = rolled(
      resolveAttack(thrower, plainAttack(thrower), targets, arenaOf()),
      12,
      20,
    )
    expect(strikes.map(({ verdict }) => verdict)).toEqual(['hit', 'hit', 'miss'])
    expect(attacker.state.items['plasma-grenade'].used).toBe(1)
    expect(attackWith(thrower, unggoy(), [20, 20], { target: { bystander: true } }).verdict).toBe('hit')
  })
})

describe('amendments', () => {
  it('overrules the verdict, the loss and the location, and what follows from them', () => {
    const amend = { verdict: 'hit', dealt: 30, location: 'head' }
    const shot = attackWith(james, unggoy(), [1], { amend })
    expect(shot).toMatchObject({ lost: 30, bleeds: 1, handicaps: [{ part: 'head' }] })
    expect(shot.result.strikes[0].events.filter(({ source }) => source === 'user')).toHaveLength(2)
  })

  it('charges the attacker for +5 and for a reroll', () => {
    const lucky = (luck, faces) =>
      attackWith(james, unggoy(), faces, { target: { cover: 5 }, amend: { luck } })
    expect(lucky({ attack: { boost: true } }, [2]).verdict).toBe('miss')
    const { verdict, result, fatePointsSpent } = lucky({ attack: { boost: true, reroll: true } }, [1, 3])
    expect([verdict, result.attacker.state.fatePointsSpent, fatePointsSpent]).toEqual(['hit', 2, 0])
  })

  it('charges nothing for a test that never came', () => {
    const luck = { secondTest: { boost: true }, knockOut: { reroll: true } }
    const { result, fatePointsSpent } = attackWith(james, unggoy(), [10], { amend: { luck } })
    expect([result.attacker.state.fatePointsSpent, fatePointsSpent]).toEqual([0, 0])
  })

  it('charges the target for unsticking or for cancelling', () => {
    const grenade = (amend, faces) => attackWith(armed('plasma-grenade'), unggoy(), faces, { amend })
    expect(grenade({ luck: { unstick: { boost: true } } }, [13, 7, 20])).toMatchObject({
      lost: 17,
      fatePointsSpent: 1,
    })
    expect(grenade({ cancel: true }, [13, 1])).toMatchObject({ lost: 0, dead: false, fatePointsSpent: 1 })
  })

  it('cauterises with energy alone', () => {
    const bleeds = (id) =>
      attackWith(armed(id), unggoy({ state: { bleeds: 2 } }), [10], { amend: { cauterize: true } }).bleeds
    expect([bleeds('plasma-rifle'), bleeds('ma5b')]).toEqual([1, 3])
  })
})

it('hits on a tie in melee under that option', () => {
  const rules = defaultRules()
  rules.options.meleeHitsOnTie = true
  expect(attackWith(armed('machete'), unggoy(), [3], { arena: { rules } }).verdict).toBe('hit')
})
