import { describe, expect, it } from 'vitest'
import { customCopy } from '@/core/catalogue/entry'
import { withFighter } from '@/core/fight/fight'
import { planAcceptance, resultsOf, reviewed } from '@/core/fight/review'
import { armorClass, soak } from '@/games/halo/rules/armor'
import { addItem } from '@/games/halo/rules/build'
import { fightAward } from '@/games/halo/rules/fight/results'
import { standInSheet } from '@/games/halo/rules/fight/stand-in'
import { setHitPoints } from '@/games/halo/rules/health'
import { fatePoints, hitPoints } from '@/games/halo/rules/pools'
import { sheetSchema } from '@/games/halo/rules/sheet'
import { mainWeapon } from '@/games/halo/rules/stat-block'
import { arenaOf, fightOf } from '@tests/support/fight'
import { sequentialIds, sheetOf, weapon } from '@tests/support/halo'
import { game } from '@tests/support/records'

const { rules } = arenaOf()
const sheet = sheetOf()
const down = setHitPoints({ sheet, rules }, 0)

describe('a stand-in', () => {
  const standIn = (fields) => standInSheet(fields, { species: 'Stand-in', armor: 'Armour' }, sequentialIds())

  it.each([
    [0, 1],
    [2, 25],
    [3, 25],
    [99, 999],
  ])('has the armour class %i and the %i PV that were typed', (typed, points) => {
    const made = sheetSchema.parse(standIn({ armorClass: typed, hitPoints: points }))
    expect([armorClass(made).value, hitPoints({ sheet: made, rules }).current]).toEqual([typed, points])
  })

  it('is an average figure in medium armour, with no fate', () => {
    const made = standIn({ armorClass: 10, hitPoints: 20, weapon: customCopy(weapon('rifle')) })
    // Dexterity and Endurance bonuses of 3, so armour 7.
    expect(
      [armorClass(made, 'touch'), armorClass(made, 'unaware'), soak(made)].map(({ value }) => value),
    ).toEqual([3, 7, 10])
    expect(fatePoints({ sheet: made, rules }).current).toBe(0)
    expect(mainWeapon(made)).toMatchObject({ place: 'equipped' })
  })
})

describe('the XP proposed', () => {
  const fight = fightOf({
    marines: { james: down },
    covenant: { a: down, b: down, c: { sheet, status: { withdrawn: 'surrendered' } }, d: sheet },
  })

  it('is a fifth of a mission’s, for the share of enemies overcome, times the level’s factor', () => {
    const tables = {
      ...rules.tables,
      'award.mission': { value: 200, source: 'user' },
      'award.heroic': { value: 1.5, source: 'house' },
    }
    const { value, terms } = fightAward(fight, arenaOf({ rules: { ...rules, tables }, level: 'heroic' }))
    expect(terms.map(({ amount }) => amount)).toEqual([200, -160, -10, 15])
    expect(value).toBe(45)
  })

  it('is nothing without an enemy', () => {
    expect(fightAward(fightOf({ marines: { james: sheet } }), arenaOf()).value).toBe(0)
  })
})

describe('the review', () => {
  const start = fightOf({
    allies: { pilot: { sheet, characterId: 'pilot', hero: false }, james: { sheet, characterId: 'james' } },
    covenant: { copy: sheet },
  })
  const looted = addItem(
    { ...sheet, state: { ...sheet.state, hitPointsLost: 3 } },
    customCopy(weapon('pistol')),
    'loot',
  )
  const fight = withFighter({ ...start, phase: 'review', opening: start.fighters }, 'james', {
    sheet: looted,
  })
  const [james, ...others] = resultsOf(game, fight)
  const ids = james.changes.map(({ id }) => id)

  it('lists what changed for each character, the players’ first', () => {
    expect(ids).toHaveLength(2)
    expect(others).toMatchObject([{ fighter: { id: 'pilot' }, changes: [] }])
  })

  it('takes back what is refused, and only that', () => {
    const without = (refused) =>
      reviewed(james, new Set(james.changes.filter(({ id }) => refused.includes(id)))).sheet
    const kept = (refused) => {
      const { state, build } = without(refused)
      return [state.hitPointsLost, build.items.length]
    }
    expect(kept([])).toEqual([3, 1])
    expect(kept(ids.filter((id) => id.includes('hitPoints')))).toEqual([0, 1])
    expect(without(ids)).toEqual(sheet)
  })

  it('closes the fight on the reviewed sheets', () => {
    const closed = planAcceptance(fight, [james], () => down).play().fight
    expect(closed).toMatchObject({ phase: 'closed', fighters: [{ sheet }, { sheet: down }, { sheet }] })
  })
})
