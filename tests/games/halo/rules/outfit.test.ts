import { describe, expect, it } from 'vitest'
import { armorClass } from '@/games/halo/rules/armor'
import { attackCheck } from '@/games/halo/rules/attacks'
import { addCopy } from '@/games/halo/rules/build'
import { loseHitPoints } from '@/games/halo/rules/health'
import { itemsOfKind, withItemState } from '@/games/halo/rules/items'
import { carriedWeight } from '@/games/halo/rules/load'
import { perOutfit } from '@/games/halo/rules/outfit'
import { ownCondition } from '@/games/halo/rules/play/conditions'
import { withState } from '@/games/halo/rules/sheet'
import { custom, sequentialIds, sheetOf } from '@tests/support/halo'
import { subjectFrom } from '@tests/support/npcs'

describe('a figure kept per outfit', () => {
  const marine = subjectFrom('marine')
  const { sheet } = marine
  const weapon = (category) => itemsOfKind(sheet, 'weapon').find(({ entry }) => entry.category === category)

  it('outlasts shots and further wounds, but not a first wound or a condition', () => {
    let calls = 0
    const figure = perOutfit(() => ++calls)
    const fired = withItemState(sheet, weapon('rifle'), { spent: 5 })
    expect(
      [sheet, fired, loseHitPoints(marine, 1), loseHitPoints(marine, 5)].map((it) => figure(it)),
    ).toEqual([1, 1, 2, 2])
    const newId = sequentialIds()
    expect(figure(addCopy(fired, ownCondition('Dazed', -2, 1, newId), newId))).toBe(3)
    expect(figure(sheet)).toBe(1)
  })

  it('gives an attack that follows handicaps, fatigue and a fall', () => {
    const check = (changes) => attackCheck({ ...marine, sheet: withState(sheet, changes) }, weapon('rifle'))
    const { value } = check({})
    expect(check({ fatigue: 25 }).value).toBe(value - 2)
    expect(check({ handicaps: [{ uid: 'a', part: 'head', severity: 'heavy', threshold: 3 }] }).value).toBe(
      value - 3,
    )
    expect([check({ hitPointsLost: 99 }).unmet.length, check({}).unmet.length]).toEqual([1, 0])
  })

  it('drops a hand shield with the second arm, and not before (I.3.2)', () => {
    const bearer = sheetOf({ dexterity: 30 }, { items: [custom('handShield', { bonus: 5 })] })
    const without = (...parts) =>
      withState(bearer, {
        handicaps: parts.map((part) => ({ uid: part, part, severity: 'heavy', threshold: null })),
      })
    const sheets = [bearer, without('leftArm'), without('leftArm', 'rightArm'), bearer]
    expect(sheets.map((it) => armorClass(it).value)).toEqual([14, 14, 9, 14])
  })

  it('follows worn armour and thrown grenades', () => {
    const [armor] = itemsOfKind(sheet, 'armor')
    const grenade = weapon('thrown')
    const before = [armorClass(sheet).value, carriedWeight(sheet).value]
    expect(armorClass(withItemState(sheet, armor, { wear: 2 })).value).toBe(before[0] - 2)
    expect(carriedWeight(withItemState(sheet, grenade, { used: 1 })).value).toBeCloseTo(
      before[1] - grenade.entry.weight,
    )
  })
})
