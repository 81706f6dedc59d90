import { describe, expect, it } from 'vitest'
import { loadGameMessages, translatorFor } from '@/locales/translator'
import { sourceOf } from '@/core/catalogue/entry'
import { weakestSource } from '@/core/explain/explained'
import { listedOfKind } from '@/core/catalogue/pack'
import { animalFigures, animalProblems, packRange, voiceRange } from '@/games/cry-havoc/rules/animals'
import { withProfile } from '@/games/cry-havoc/rules/build'
import { addAnimal, addWeapon, editField, removeCopy, setMount } from '@/games/cry-havoc/rules/copies'
import { cost } from '@/games/cry-havoc/rules/cost'
import { isElite, profileOf, statusCode } from '@/games/cry-havoc/rules/figure'
import { commandRadius, risingCost } from '@/games/cry-havoc/rules/scores'
import { healed, sheetSchema, withBuild, withState } from '@/games/cry-havoc/rules/sheet'
import { scoreLine, statBlock } from '@/games/cry-havoc/rules/stat-block'
import { catalogue, copy, figure, rulesWith, under } from '@tests/support/cry-havoc-figures'

await loadGameMessages('cry-havoc')
const { say } = translatorFor('en')
const line = (sheet) => scoreLine(under(sheet))
const points = (sheet) => cost(under(sheet)).value
const problems = (sheet) => animalProblems(sheet).map(say)

describe('the starter pack', () => {
  const profiles = listedOfKind(catalogue, 'profile').map(({ entry }) => entry)

  it.each([
    ['falcon', '6-3-15', 9, 'any', 'flying'],
    ['eagle', '10-5-15', 15, 'any', 'flying'],
    ['cliff-eagle', '12-6-12', 18, 'numenorean', 'flying'],
    ['giant-falcon', '15-8-15', 23, 'evil', 'flying'],
    ['night-falcon', '18-9-15', 27, 'evil', 'flying'],
    ['giant-bat', '14-7-15', 21, 'orc', 'flying'],
    ['bat-swarm', '5-1-15', 25, 'any', 'flying'],
    ['rat-swarm', '4-1-10', 16, 'any', 'aquatic'],
    ['crebain', '4-1-12', 20, 'any', 'flying'],
    ['insect-swarm', '3-1-8', 18, 'any', 'poison'],
  ])('has the printed %s: %s for %i points', (id, scores, price, people, rule) => {
    const sheet = figure(id)
    expect([line(sheet), points(sheet)]).toEqual([scores, price])
    expect(profileOf(sheet)).toMatchObject({ people, specialRules: [rule] })
    expect(weakestSource(cost(under(sheet)).terms)).toMatch(/^book:/)
    expect(sourceOf(profileOf(sheet), 'woundedAttack')).toBe('house')
  })

  it('has the printed warhorse, and at least 15 people who claim nothing from the book', () => {
    expect(copy('warhorse').entry).toMatchObject({ attack: 0, defence: 3, movement: 12 })
    const people = profiles.filter(({ nature }) => nature === 'person')
    expect(people.length).toBeGreaterThanOrEqual(15)
    expect(people.flatMap(({ sources }) => Object.values(sources))).toEqual([])
  })

  it('makes a valid, lawful figure of each profile, with all that it names', () => {
    for (const { id, weapons, mount, animal } of profiles) {
      const sheet = sheetSchema.parse(figure(id))
      expect(sheet.build.weapons.map(({ entry }) => entry.id)).toEqual(weapons)
      expect(sheet.build.mount?.entry.id ?? null).toBe(mount)
      expect(sheet.build.animals[0]?.entry.id ?? null).toBe(animal)
      expect(problems(sheet)).toEqual([])
    }
  })
})

it.each([
  ['R6', { status: 'regular' }, 6],
  ['D8', { status: 'd' }, 8],
  ['I10', { status: 'irregular' }, 10],
  ['L10', { grade: 'leader' }, 10],
  ['C12', { grade: 'captain' }, 12],
  ['G15', { grade: 'general' }, 15],
])('is Elite from %s, and not one point below', (code, standing, morale) => {
  const at = (value) => figure('man-at-arms', { ...standing, morale: value })
  expect(statusCode(profileOf(at(morale)))).toBe(code)
  expect([morale - 1, morale].map((value) => isElite(under(at(value))))).toEqual([false, true])
})

it('never makes a peasant Elite', () => {
  expect(isElite(under(figure('peasant', { morale: 20 })))).toBe(false)
})

describe('scores', () => {
  it.each([
    [{}, '28-15-12'],
    [{ health: 'wounded' }, '14-8-12'],
    [{ dismounted: true }, '14-13-4'],
    [{ mountHealth: 'dead', health: 'wounded' }, '7-7-2'],
    [{ stunned: 2 }, '0-4-0'],
    [{ stunned: 2, health: 'dead' }, '0-0-0'],
    [{ tired: true }, '28-15-11'],
  ])('follow the face that a knight shows when %j', (state, expected) => {
    const sheet = withState(figure('knight'), state)
    expect(line(sheet)).toBe(expected)
    expect(line(healed(sheet))).toBe('28-15-12')
  })

  it('keep a defence of at least 1, and refuse a profile with 0', () => {
    const adjustments = [{ uid: 'a', figure: 'defence', name: 'Curse', amount: -9 }]
    expect(line(withBuild(figure('archer'), { adjustments }))).toBe('5-1-8')
    expect(sheetSchema.safeParse(figure('archer', { defence: 0 })).success).toBe(false)
  })

  it('take 3 MP to rise in light armour and 4 in heavy', () => {
    const rising = (armour) => risingCost(under(figure('archer', { armour }))).value
    expect(['none', 'broigne', 'mail', 'cuirass'].map(rising)).toEqual([3, 3, 4, 4])
  })

  it('are in the stat block', () => {
    const { derived } = statBlock(under(figure('banneret')))
    expect(derived).toMatchObject({ attack: 30, status: 'C12', elite: true, cost: 64, commandRadius: 5 })
  })
})

describe('cost', () => {
  it('is ATT + DEF and 9 a level of armour, in the saddle for a rider, however hurt', () => {
    expect(points(figure('man-at-arms'))).toBe(8 + 7 + 9)
    expect(points(withState(figure('knight'), { health: 'wounded', dismounted: true }))).toBe(28 + 15 + 18)
    expect(points(setMount(figure('knight'), null))).toBe(14 + 13 + 18)
  })

  it('adds each of a hunt master’s animals, or his swarm', () => {
    const master = figure('hunt-master')
    expect(points(master)).toBe(7 + 5 + 3 * 6)
    expect(points(addAnimal(removeCopy(master, 'animal-0'), copy('rat-swarm')))).toBe(7 + 5 + 16)
  })

  it('follows a campaign’s own formula, rounded up', () => {
    const rules = rulesWith({ 'cost.movement': 0.3, 'cost.missile': 4, 'cost.grade': 5, 'cost.armour': 2 })
    // 7 + 5 + 2.4 + 4 + 5 + 2
    expect(cost({ sheet: figure('master-archer'), rules }).value).toBe(26)
  })
})

describe('command', () => {
  const radius = (sheet, staff = false) => commandRadius(under(sheet), staff)?.value

  it('reaches one grade further with a staff', () => {
    const leaders = ['archer', 'sergeant', 'banneret', 'baron'].map((id) => figure(id))
    expect(leaders.map((it) => radius(it))).toEqual([undefined, 3, 5, 7])
    expect(leaders.map((it) => radius(it, true))).toEqual([undefined, 5, 7, 9])
  })

  it('treats a hunt master as one grade higher', () => {
    expect(['none', 'leader'].map((grade) => radius(figure('hunt-master', { grade })))).toEqual([3, 5])
  })

  it('carries a falconer’s voice twice his morale, and keeps a pack within its master’s', () => {
    expect(voiceRange(under(figure('falconer', { morale: 6 })))?.value).toBe(12)
    expect(packRange(under(figure('hunt-master')))?.value).toBe(7)
    expect(voiceRange(under(figure('archer')))).toBeNull()
  })
})

describe('animals', () => {
  it('each stand as a figure', () => {
    const pack = animalFigures(figure('hunt-master'))
    expect(pack.map(({ sheet, bond }) => `${line(sheet)} ${bond}`)).toEqual(
      Array(3).fill('4-2-12 huntMaster'),
    )
  })

  it('need their master’s special rule', () => {
    expect(problems(addAnimal(figure('archer'), copy('crebain')))).toEqual([
      'Swarm of crebain needs the Hunt master rule.',
    ])
    expect(problems(addAnimal(figure('falconer'), copy('wolf')))).toHaveLength(1)
  })

  it.each([
    ['cliff-eagle', ['numenorean']],
    ['night-falcon', ['evil', 'orc']],
    ['giant-bat', ['orc']],
  ])('keep the %s for %j', (id, allowed) => {
    const may = (people) => problems(addAnimal(figure('falconer', { people }), copy(id))).length === 0
    expect(['any', 'numenorean', 'evil', 'orc'].filter(may)).toEqual(allowed)
  })

  it('allow one companion, which may be the mount, and one kind of pack', () => {
    const rider = withBuild(setMount(figure('chieftain'), copy('rouncey')), { companionMount: true })
    expect(problems(rider)).toEqual(['The Companion rule covers a single animal.'])
    expect(problems(removeCopy(rider, 'animal-0'))).toEqual([])
    expect(problems(addAnimal(figure('hunt-master'), copy('dog')))).toEqual([])
    expect(problems(addAnimal(figure('hunt-master'), copy('wolf')))).toEqual([
      'A hunt master leads a single kind of creature.',
    ])
  })
})

describe('editing', () => {
  it('changes one copy, whose figure becomes the user’s', () => {
    const [falcon] = editField(figure('falconer'), 'animal-0', 'attack', 9).build.animals
    expect(falcon).toMatchObject({
      count: 1,
      edited: ['attack'],
      entry: { attack: 9, sources: { attack: 'user' } },
    })
  })

  it('adds a weapon once, and refuses a 21st dog', () => {
    expect(addWeapon(figure('archer'), copy('longbow')).build.weapons).toHaveLength(1)
    expect(() => addAnimal(figure('hunt-master'), copy('dog'), 18)).toThrow('problem.list.max')
  })

  it('swaps the baggage with the profile, and keeps the wounds', () => {
    const sheet = withProfile(withState(figure('knight'), { health: 'wounded' }), copy('archer'), catalogue)
    expect([line(sheet), sheet.build.mount, sheet.build.weapons.length]).toEqual(['3-2-4', null, 1])
  })
})
