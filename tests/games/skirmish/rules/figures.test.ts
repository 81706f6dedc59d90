import { produce } from 'immer'
import { describe, expect, it } from 'vitest'
import { copyOf } from '@/core/catalogue/entry'
import { findListed } from '@/core/catalogue/pack'
import { ammunitionOf, canReload, reload, spend, withWeaponState } from '@/games/skirmish/rules/ammunition'
import { editProfile, mountOf, removeWeapon, resupplied, withProfile } from '@/games/skirmish/rules/build'
import {
  bodyArmor,
  costOf,
  driveOf,
  isOutOfAction,
  paceOf,
  PACES,
  plating,
  scoreOf,
} from '@/games/skirmish/rules/figures'
import { crewOf, healed, sheetSchema, withCrewMember } from '@/games/skirmish/rules/sheet'
import { bandRules } from '@/games/skirmish/rules/squads'
import { SCORES } from '@/games/skirmish/rules/vocabulary'
import { catalogue, figure, newId, rules, wounded } from '@tests/support/skirmish-figures'

const optionOne = produce(rules, (draft) => void (draft.options.woundsByDamage = true))
const scores = (sheet, under = rules) => SCORES.map((score) => scoreOf(sheet, under, score).value)
const paces = (sheet, under = rules, firing = false) =>
  PACES.map((pace) => paceOf(sheet, under, pace, firing).value)

describe('wounds', () => {
  it.each([
    [[], [11, 11, 11, 11, 11], [8, 10, 20, 30]],
    [[7], [9, 9, 11, 11, 11], [8, 10, 20, 0]],
    [
      [1, 1],
      [7, 7, 11, 11, 11],
      [8, 10, 0, 0],
    ],
    [
      [1, 1, 1, 1, 1, 1],
      [0, 0, 11, 11, 11],
      [8, 10, 0, 0],
    ],
  ])('of %j each take 2 from T and C under option 2', (damages, expected, reach) => {
    const ranger = figure('ranger', wounded(...damages))
    expect([scores(ranger), paces(ranger)]).toEqual([expected, reach])
  })

  it('follow the printed row under option 1, where only the worst counts', () => {
    const marksman = (...damages) => scores(figure('grenadier-marksman', wounded(...damages)), optionOne)[0]
    expect([1, 2, 3, 4, 5, 6, 7, 8].map((it) => marksman(it))).toEqual([15, 14, 13, 11, 9, 7, 5, 0])
    expect(marksman(2, 4, 3)).toBe(11)
  })

  it('bar the sprint from damage 2 and the run from 5 under option 1', () => {
    const reach = (damage) => paces(figure('ranger', wounded(damage)), optionOne, true)
    expect([1, 2, 4, 5].map(reach)).toEqual([
      [4, 5, 10, 15],
      [4, 5, 10, 0],
      [4, 5, 10, 0],
      [4, 5, 0, 0],
    ])
  })

  it('set an adjusted score to 0 too, at damage 8', () => {
    const adjustments = [{ uid: 'a', figure: 'shooting', name: 'Elite', amount: 4 }]
    expect(scores({ ...figure('ranger'), adjustments })[0]).toBe(15)
    expect(scores({ ...figure('ranger', wounded(8)), adjustments }, optionOne)[0]).toBe(0)
  })
})

it('gives each armour class its printed figure', () => {
  const stops = (worn) => bodyArmor(editProfile(figure('ranger'), 'armorClass', worn), rules).value
  expect(['none', 'i', 'ii', 'iii', 'iv', 'v'].map(stops)).toEqual([0, 2, 3, 5, 7, 9])
})

describe('a vehicle', () => {
  it('loses armour on one side only, and never goes below 0', () => {
    const tank = figure('medium-tank', { armorLost: { left: 4, top: 40 } })
    expect(['left', 'right', 'top'].map((it) => plating(tank, it).value)).toEqual([10, 14, 0])
  })

  it('halves speed and acceleration each time, and stops without propulsion', () => {
    const drive = (state) =>
      ['speed', 'acceleration'].map((it) => driveOf(figure('armored-car', state), it).value)
    expect([{}, { halvings: 1 }, { halvings: 2 }, { propulsion: 'disabled' }].map(drive)).toEqual([
      [60, 30],
      [30, 15],
      [15, 7.5],
      [0, 0],
    ])
  })

  it('is out of action once none of its crew is left', () => {
    const one = withCrewMember(figure('scout-car'), 1, { condition: 'dead' })
    expect([one, withCrewMember(one, 0, { condition: 'unconscious' })].map(isOutOfAction)).toEqual([
      false,
      true,
    ])
  })

  it('shoots with the wounds of the crew member who fires', () => {
    const car = withCrewMember(figure('scout-car'), 0, wounded(2))
    expect(crewOf(car).map((body) => scoreOf(car, rules, 'shooting', body).value)).toEqual([8, 10])
  })

  it('carries everything on its hull once it has no turret', () => {
    const car = editProfile(figure('armored-car'), 'turret', false)
    expect(car.weapons.map((it) => mountOf(car, it))).toEqual(['hull', 'hull'])
  })
})

describe('ammunition', () => {
  const ranger = figure('ranger')
  const [rifle, grenade, bayonet] = ranger.weapons

  it('reloads until the spares run out', () => {
    let sheet = ranger
    for (let magazine = 0; magazine < 4; magazine++) sheet = reload(spend(sheet, rifle, 99), rifle)
    expect(ammunitionOf(sheet, rifle)).toMatchObject({ left: 0, spares: 0 })
    expect([sheet, ranger, spend(ranger, rifle, 1)].map((it) => canReload(it, rifle))).toEqual([
      false,
      false,
      true,
    ])
  })

  it('counts grenades one by one, and nothing for a blade', () => {
    expect(ammunitionOf(spend(ranger, grenade, 1), grenade)).toMatchObject({
      left: 1,
      capacity: 2,
      spares: 0,
    })
    expect(spend(ranger, bayonet, 1)).toBe(ranger)
  })

  it('comes back with supplies, which mend nothing, and not with healing', () => {
    const worn = withWeaponState(spend(ranger, rifle, 3), rifle.uid, { repair: 'disabled' })
    expect(resupplied(worn).state.weapons[rifle.uid]).toEqual({ spent: 0, used: 0, repair: 'disabled' })
    expect(healed(worn).state.weapons[rifle.uid]).toEqual({ spent: 3, used: 0, repair: 'working' })
    expect(removeWeapon(worn, rifle.uid).state.weapons).toEqual({})
  })
})

it('costs its profile and its weapons, but not one picked up', () => {
  const ranger = figure('ranger')
  expect(costOf(ranger).value).toBe(11 + 3 + 2 + 1)
  expect(costOf(produce(ranger, (draft) => void (draft.weapons[0].recovered = true))).value).toBe(14)
})

it('keeps its wounds on promotion, but not on becoming a vehicle', () => {
  const become = (id) =>
    withProfile(
      figure('ranger', wounded(2)),
      copyOf(findListed(catalogue, id, 'soldier', 'vehicle')),
      catalogue,
      newId,
    )
  expect(become('ranger-sergeant').weapons[0].entry.id).toBe('thompson')
  expect(['ranger-sergeant', 'scout-car'].map((id) => become(id).state.wounds.length)).toEqual([1, 0])
})

describe('the starter pack', () => {
  const entries = [...catalogue.values()].map(({ entry }) => entry)

  it('makes a valid figure of each profile, with every weapon that it names', () => {
    for (const entry of entries.filter(({ kind }) => kind !== 'weapon')) {
      const sheet = figure(entry.id)
      expect(sheetSchema.parse(sheet)).toEqual(sheet)
      expect(sheet.weapons.map((it) => it.entry.id)).toEqual(
        entry.weapons ?? [...entry.turretWeapons, ...entry.hullWeapons],
      )
    }
    expect(entries.filter(({ kind }) => kind === 'vehicle')).toHaveLength(3)
  })

  it('has two squads of about the same cost, within their budgets and led by an officer', () => {
    const squads = bandRules.readyMade(catalogue, newId)
    const costs = squads.map(({ figures }) =>
      figures.reduce((sum, { sheet }) => sum + costOf(sheet).value, 0),
    )
    expect(squads.map(({ figures }) => [figures.length, figures[0].sheet.profile.entry.rank])).toEqual([
      [8, 'officer'],
      [8, 'officer'],
    ])
    expect(Math.abs(costs[0] - costs[1])).toBeLessThanOrEqual(10)
    squads.forEach(({ budget }, index) => expect(costs[index]).toBeLessThanOrEqual(budget))
  })

  it('gives the printed colour to each magazine die', () => {
    const dice = ['machine-gun', 'bar', 'thompson', 'submachine-gun', 'assault-rifle'].map(
      (id) => catalogue.get(id).entry.magazineDie,
    )
    expect(dice).toEqual(['yellow', 'red', 'red', 'blue', 'blue'])
  })
})
