import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { catalogueOf } from '@/core/catalogue/pack'
import { run, seededDice } from '@/core/dice/step'
import { breachesOf, budgetsOf, sheetFromDraft } from '@/games/halo/rules/creation/budgets'
import {
  chooseKit,
  chooseOrigin,
  chooseScore,
  chooseSkillLevel,
  displacedChoices,
  rollScores,
  toggleTalent,
} from '@/games/halo/rules/creation/choices'
import { blankDraft, draftSchema, STAGES } from '@/games/halo/rules/creation/draft'
import { entriesOfKind } from '@/games/halo/rules/creation/origins'
import { planOf } from '@/games/halo/rules/creation/plan'
import { randomStage } from '@/games/halo/rules/creation/random'
import { isOverloaded } from '@/games/halo/rules/load'
import { sheetSchema } from '@/games/halo/rules/sheet'
import { defaultRules } from '@/games/halo/rules/outline'
import { talentUnmet } from '@/games/halo/rules/advancement/eligibility'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'
import { catalogue, rolled, sequentialIds, starter, subjectOf } from '@tests/support/halo'
import { randomCharacter } from '@tests/support/random-character'

const rules = defaultRules()
const setting = { catalogue, rules }
const plan = (draft) => planOf(draft, setting)
const choosing = (draft, ...ids) => ids.reduce((next, id) => chooseOrigin(next, starter(id), setting), draft)
const idsOf = (copies) => copies.map(({ entry }) => entry.id)
const levelOf = (draft, id) => plan(draft).sheet.build.skills.find(({ entry }) => entry.id === id)?.level
const broken = (draft) => breachesOf(plan(draft), setting).map(({ message }) => message.key)
const sum = (values) => values.reduce((total, value) => total + value, 0)
const allegiances = entriesOfKind(catalogue, 'species').flatMap(({ id, factions }) =>
  factions.map((faction) => ({ faction, species: id })),
)

/** Checks a sheet against H70 to H73, without the code that counts budgets. */
function expectValid(sheet) {
  const { faction, species, career, rank, scores, skills, talents, items, breaches } = sheet.build
  expect(sheetSchema.parse(sheet)).toEqual(sheet)
  expect(breaches).toEqual([])
  expect(species.entry.factions).toContain(faction.entry.id)
  expect(career.entry.factions).toContain(faction.entry.id)
  expect(career.entry.species).toContain(species.entry.id)
  expect(rank.entry).toMatchObject({ faction: faction.entry.id, grade: 1 })

  const points = CHARACTERISTICS.map((key) => scores[key] - species.entry.baseScores[key])
  expect(sum(points)).toBe(120)
  expect(points.filter((spent) => spent < 0 || spent > 25)).toEqual([])

  const granted = new Set([...species.entry.skills, ...career.entry.skills])
  expect(idsOf(skills)).toEqual(expect.arrayContaining([...granted]))
  expect(sum(skills.map(({ level }) => level))).toBe(granted.size + 6)
  expect(skills.filter(({ level }) => level > 2)).toEqual([])

  expect(idsOf(talents)).toEqual([...career.entry.talents, expect.any(String)])
  expect(talentUnmet(sheet, talents.at(-1).entry, catalogue)).toEqual([])

  const units = (list) => sum(list.map(({ quantity }) => quantity))
  expect(idsOf(items)).toEqual(expect.arrayContaining(career.entry.kit.map(({ id }) => id)))
  expect(units(items)).toBeLessThanOrEqual(units(career.entry.kit) + 3)
  expect(isOverloaded({ sheet, rules })).toBe(false)
}

describe('a random character', () => {
  const random = (seed, wishes, where = setting) =>
    run(randomCharacter(where, wishes, sequentialIds()), seededDice(seed))

  test.each([{}, ...allegiances, { career: 'minister' }])('is valid for any seed, given %j', (wishes) => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const { name, sheet } = random(seed, wishes)
        const { givenNames, familyNames } = sheet.build.species.entry
        expectValid(sheet)
        for (const [kind, id] of Object.entries(wishes)) expect(sheet.build[kind].entry.id).toBe(id)
        const [given, ...family] = name.split(' ')
        expect(givenNames).toContain(given)
        expect(familyNames.length > 0 ? familyNames : ['']).toContain(family.join(' '))
      }),
      { numRuns: 15 },
    )
  })

  test('depends on its seed alone', () => {
    expect(random(1, {})).toEqual(random(1, {}))
    expect(random(1, {})).not.toEqual(random(2, {}))
  })

  test('leans towards its career’s key characteristics', () => {
    const marines = Array.from(
      { length: 30 },
      (_, seed) => random(seed, { career: 'marine' }).sheet.build.scores,
    )
    const mean = (key) => sum(marines.map((scores) => scores[key])) / marines.length
    expect(mean('dexterity')).toBeGreaterThan(mean('charisma') + 7)
  })

  test('stays well formed with an empty catalogue, or budgets that cannot be spent', () => {
    const tables = {
      'creation.points': 999,
      'creation.pointsOnOne': 100,
      'creation.skillLevels': 999,
      'creation.talents': 50,
    }
    const lavish = random(1, {}, { catalogue, rules: subjectOf({}, { tables }).rules }).sheet
    expect(Object.values(sheetSchema.parse(lavish).build.scores)).toEqual(Array(8).fill(100))
    const bare = random(1, {}, { catalogue: catalogueOf([]), rules }).sheet
    expect(sheetSchema.parse(bare).build).toMatchObject({ species: null, skills: [], breaches: [] })
  })
})

describe('a draft', () => {
  test.each(allegiances)(
    'left to its suggestions makes a valid $species of $faction',
    ({ faction, species }) => {
      expectValid(sheetFromDraft(choosing(blankDraft(), faction, species), setting, sequentialIds()))
    },
  )

  test.each(STAGES)('stays valid after a surprise at the %s stage', (stage) => {
    const draft = draftSchema.parse(run(randomStage(blankDraft(), stage, setting), seededDice(7)))
    expectValid(sheetFromDraft(draft, setting, sequentialIds()))
  })

  test('keeps a career that still fits, and takes one up again when it fits once more', () => {
    expect(plan(choosing(blankDraft(), 'pilot', 'insurrection')).origins.career.id).toBe('pilot')
    const away = choosing(blankDraft(), 'odst', 'covenant')
    expect(plan(away).origins.career.id).toBe('lance-trooper')
    expect(displacedChoices(plan(away))).toEqual([{ kind: 'career', id: 'odst' }])
    expect(plan(choosing(away, 'unsc')).origins.career.id).toBe('odst')
  })

  test('carries bought points over to another species', () => {
    const draft = chooseScore(plan(blankDraft()), 'strength', 25 + 7)
    expect(plan(choosing(draft, 'spartan')).sheet.build.scores.strength).toBe(42 + 7)
  })

  test('gives back a level that a new career would push over the limit', () => {
    const draft = chooseSkillLevel(plan({ ...blankDraft(), skills: {} }), 'stealth', 2)
    const odst = choosing(draft, 'odst')
    expect([levelOf(odst, 'stealth'), odst.skills]).toEqual([2, { stealth: 1 }])
  })

  test('cannot sell a level that the career gives', () => {
    expect(levelOf(chooseSkillLevel(plan(blankDraft()), 'climbing', 0), 'climbing')).toBe(1)
  })

  test('brings added items that still suit into a new career’s kit', () => {
    const start = plan(blankDraft())
    const draft = chooseKit(start, [...start.kit, { id: 'br55', quantity: 1 }])
    expect(plan(choosing(draft, 'pilot')).kit).toEqual([...starter('pilot').kit, { id: 'br55', quantity: 1 }])
    expect(plan(choosing(draft, 'covenant')).kit).toEqual(starter('lance-trooper').kit)
  })

  test('passes over choices that have left the catalogue', () => {
    const draft = {
      ...blankDraft(),
      career: { id: 'gone', overruled: true },
      skills: { gone: 2 },
      talents: ['gone'],
    }
    expect(plan(draft)).toMatchObject({ origins: { career: { id: 'marine' } }, talents: [] })
    expect(budgetsOf(plan(draft), setting)).toContainEqual({ id: 'skillLevels', spent: 0, allowed: 6 })
  })
})

describe('budgets', () => {
  const start = plan(blankDraft())

  test('each broken rule is named', () => {
    expect(broken(chooseScore(start, 'dexterity', 51))).toEqual([
      'halo.breach.budget',
      'halo.breach.pointsOnOne',
    ])
    expect(broken(chooseSkillLevel(plan({ ...blankDraft(), skills: {} }), 'stealth', 3))).toEqual([
      'halo.breach.highestSkill',
    ])
    expect(broken(toggleTalent(start, 'giant'))).toEqual(['halo.offer.requires'])
    expect(broken({ ...blankDraft(), talents: ['tough', 'lucky'] })).toEqual(['halo.breach.budget'])
    expect(broken(chooseKit(start, [{ id: 'flare', quantity: 4 }]))).toEqual(['halo.breach.budget'])
    expect(broken(choosing(blankDraft(), 'warrior'))).toEqual(['halo.breach.career'])
    expect(broken(choosing(blankDraft(), 'unggoy'))).toContain('halo.breach.species')
  })

  test('they come from the tables', () => {
    const tight = { catalogue, rules: subjectOf({}, { tables: { 'creation.points': 42 } }).rules }
    expect(budgetsOf(planOf(blankDraft(), tight), tight)[0]).toEqual({ id: 'points', spent: 42, allowed: 42 })
  })

  test('rolled scores add 2D10 + 4 to the species’, and answer to no budget', () => {
    const draft = {
      ...blankDraft(),
      method: 'rolled',
      rolled: rolled(rollScores(rules), 1, 2, ...Array(14).fill(10)),
    }
    expect(plan(draft).sheet.build.scores).toMatchObject({ agility: 32, charisma: 49, willpower: 49 })
    expect(broken(draft)).toEqual([])
  })
})

test.each([
  ['covenant', 'sangheili', 'warrior'],
  ['unsc', 'spartan', 'spartan-commando'],
])('in %s, a %s is first offered a career of their own', (faction, species, career) => {
  expect(plan(choosing(blankDraft(), faction, species)).origins.career.id).toBe(career)
})
