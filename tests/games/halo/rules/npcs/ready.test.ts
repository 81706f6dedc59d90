import { describe, expect, test } from 'vitest'
import { withField } from '@/core/catalogue/entry'
import { run, seededDice } from '@/core/dice/step'
import { spellingsOf, textIn } from '@/core/i18n/text'
import { isUnfamiliar } from '@/games/halo/rules/attacks'
import { copiesOf } from '@/games/halo/rules/copies'
import { entriesOfKind } from '@/games/halo/rules/creation/origins'
import { inUse } from '@/games/halo/rules/items'
import { isOverloaded } from '@/games/halo/rules/load'
import { isVehicle } from '@/games/halo/rules/machines'
import { readyNpcs } from '@/games/halo/rules/npcs/ready'
import { hitPoints } from '@/games/halo/rules/pools'
import { sheetSchema } from '@/games/halo/rules/sheet'
import { catalogue, sequentialIds, starter } from '@tests/support/halo'
import { ready, recipes, rules, template } from '@tests/support/npcs'
import { randomCharacter } from '@tests/support/random-character'

test('at least 24 templates cover seven factions, besides a few vehicles', () => {
  const people = ready.templates.filter(({ sheet }) => !isVehicle(sheet))
  expect(people.length).toBeGreaterThanOrEqual(24)
  expect(new Set(people.map(({ sheet }) => sheet.build.faction.entry.id))).toEqual(
    new Set(['unsc', 'insurrection', 'civilians', 'covenant', 'heretics', 'flood', 'sentinels']),
  )
  expect(ready.templates.length - people.length).toBeGreaterThanOrEqual(3)
})

describe.each(recipes.templates)('$id', (recipe) => {
  const { sheet, variants } = template(recipe.id)

  test('gets every entry that it names, and can carry and use them', () => {
    for (const [index, armed] of [sheet, ...variants].entries()) {
      const { faction, species, career, rank, skills, talents, kit, arms } = recipe
      const items = [...kit, ...(arms[index] ?? [])].map(({ id }) => id)
      const named = [faction, species, career, rank, ...Object.keys(skills), ...talents, ...items]
      expect(
        copiesOf(armed)
          .map(([, { entry }]) => entry.id)
          .sort(),
      ).toEqual(named.filter(Boolean).sort())
      expect(sheetSchema.parse(armed)).toEqual(armed)
      expect(isOverloaded({ sheet: armed, rules })).toBe(false)
      expect(inUse(armed, 'weapon').filter(({ entry }) => isUnfamiliar(armed, entry))).toEqual([])
    }
  })

  test('is described in both languages', () => {
    expect(new Set(spellingsOf(recipe.story).filter(Boolean)).size).toBe(2)
    expect(textIn(recipe.story, 'fr')).not.toMatch(/'|[^\u00a0][:;!?]/)
  })
})

test('the standard lance is one sangheili, four unggoy and two kig-yar', () => {
  const { members } = ready.squads.find(({ id }) => id === 'lance')
  expect(members.map((it) => [it.count, it.template.sheet.build.species.entry.id])).toEqual([
    [1, 'sangheili'],
    [4, 'unggoy'],
    [2, 'kig-yar'],
  ])
})

test('a campaign’s correction to a species reaches the templates', () => {
  const entry = withField(starter('unggoy'), 'hitPoints', 9)
  const corrected = readyNpcs(recipes, new Map([...catalogue, ['unggoy', { packId: 'own', entry }]]))
  const { sheet } = corrected.templates.find(({ id }) => id === 'unggoy')
  expect(hitPoints({ sheet, rules }).max.value).toBe(9)
})

test('creation offers nothing that is the GM’s', () => {
  expect(entriesOfKind(catalogue, 'faction').map(({ id }) => id)).toEqual([
    'unsc',
    'insurrection',
    'covenant',
    'heretics',
  ])
  expect(entriesOfKind(catalogue, 'species').filter(({ gmOnly, seats }) => gmOnly || seats)).toEqual([])
  for (let seed = 0; seed < 30; seed++) {
    const { sheet } = run(randomCharacter({ catalogue, rules }, {}, sequentialIds()), seededDice(seed))
    expect(copiesOf(sheet).filter(([, { entry }]) => entry.gmOnly)).toEqual([])
  }
})
