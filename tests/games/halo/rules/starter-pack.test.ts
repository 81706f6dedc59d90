import { describe, expect, test } from 'vitest'
import { fieldsOf } from '@/core/catalogue/fields'
import { LANGUAGES, spellingsOf, textIn, type Text } from '@/core/i18n/text'
import { talentUnmet } from '@/games/halo/rules/advancement/eligibility'
import { sheetFromRecipe } from '@/games/halo/rules/build'
import type { Effect } from '@/games/halo/rules/effect'
import {
  ENTRY_SCHEMAS,
  ITEM_KINDS,
  type EntryKind,
  type EntryOf,
  type HaloEntry,
  type Kit,
} from '@/games/halo/rules/entries'
import type { TableKey } from '@/games/halo/rules/ruleset'
import { defaultRules } from '@/games/halo/rules/outline'
import { readyMadeParty, starterPack } from '@/games/halo/rules/starter'
import {
  ARMOR_CATEGORIES,
  CHARACTERISTICS,
  DAMAGE_TYPES,
  FIRE_FAMILIES,
  WEAPON_CATEGORIES,
} from '@/games/halo/rules/vocabulary'
import { catalogue, sequentialIds } from '@tests/support/halo'

const entries: HaloEntry[] = starterPack().entries
const party = readyMadeParty()
const figure = (key: TableKey): number => defaultRules().tables[key].value

function all<Kind extends EntryKind>(...kinds: Kind[]): EntryOf<Kind>[] {
  return entries.filter((entry): entry is EntryOf<Kind> => kinds.includes(entry.kind as Kind))
}

function get<Kind extends EntryKind>(id: string | null | undefined, ...kinds: Kind[]): EntryOf<Kind> {
  const entry = all(...kinds).find((candidate: HaloEntry) => candidate.id === id)
  if (!entry) throw new Error(`No ${kinds.join(' or ')} has the id ${id}`)
  return entry
}

const effectsOf = (entry: HaloEntry): Effect[] => ('effects' in entry ? entry.effects : [])
const valuesOf = (entry: HaloEntry): Record<string, unknown> => entry
const itemsOf = (kit: Kit) => kit.map(({ id }) => get(id, ...ITEM_KINDS))
const weightOf = (kit: Kit): number =>
  kit.reduce((total, { id, quantity }) => total + get(id, ...ITEM_KINDS).weight * quantity, 0)
const carryingLimit = (endurance: number): number =>
  figure('load.carry') * (Math.floor(endurance / 10) + figure('load.base'))
const allows = (list: string[], id: string): boolean => list.length === 0 || list.includes(id)
const isPlayable = ({ gmOnly }: { gmOnly: boolean }): boolean => !gmOnly
const magazines = all('gear').filter(({ use }) => use === 'magazine')

describe('coverage', () => {
  test.each<[EntryKind[], number]>([
    [['faction'], 4],
    [['species'], 9],
    [['career'], 16],
    [['skill'], 44],
    [['talent'], 28],
    [['weapon'], 40],
    [['armor', 'handShield', 'energyShield'], 18],
    [['condition'], 4],
  ])('%j has at least %i entries', (kinds, minimum) => {
    expect(all(...kinds).length).toBeGreaterThanOrEqual(minimum)
  })

  test('there are at least 32 pieces of gear besides magazines', () => {
    expect(all('gear').length - magazines.length).toBeGreaterThanOrEqual(32)
  })

  test('weapons cover every category, damage type and fire family', () => {
    const weapons = all('weapon')
    expect(new Set(weapons.map(({ category }) => category))).toEqual(new Set(WEAPON_CATEGORIES))
    expect(new Set(weapons.flatMap(({ damageTypes }) => damageTypes))).toEqual(new Set(DAMAGE_TYPES))
    expect(new Set(weapons.map(({ fireFamily }) => fireFamily))).toEqual(new Set(FIRE_FAMILIES))
  })

  test('protection covers every armour category, underlayers and an ultra shield', () => {
    expect(new Set(all('armor').map(({ armorCategory }) => armorCategory))).toEqual(new Set(ARMOR_CATEGORIES))
    expect(all('armor').some(({ underlayer }) => underlayer)).toBe(true)
    expect(all('energyShield').some(({ ultra }) => ultra)).toBe(true)
  })

  test('each role and each status that a rule looks for has exactly one entry', () => {
    const roles = all('skill').flatMap(({ role }) => (role === 'none' ? [] : role))
    const statuses = all('condition').flatMap(({ status }) => (status === 'none' ? [] : status))
    expect(roles.sort()).toEqual(
      ['stealth', 'climbing', 'dropPod', 'firstAid', 'enemyWeapons', ...WEAPON_CATEGORIES].sort(),
    )
    expect(statuses.sort()).toEqual(['burning', 'grabbed', 'pinned', 'prone', 'unconscious'])
  })

  test.each(all('faction').filter(isPlayable))(
    '$id has an unbroken rank ladder that starts free',
    ({ id }) => {
      const ladder = all('rank').filter(({ faction }) => faction === id)
      expect(ladder.length).toBeGreaterThanOrEqual(6)
      expect(ladder.map(({ grade }) => grade)).toEqual(ladder.map((_, index) => index + 1))
      expect(ladder[0]).toMatchObject({ cost: 0, commandBonus: 0 })
    },
  )

  test.each(all('species').filter(isPlayable))(
    '$id has names to draw from and a career in each of its factions',
    (species) => {
      expect(new Set(species.givenNames).size).toBeGreaterThanOrEqual(16)
      expect(species.factions).not.toEqual([])
      const careers = all('career').filter((career) => allows(career.species, species.id))
      expect(species.factions.filter((id) => !careers.some(({ factions }) => allows(factions, id)))).toEqual(
        [],
      )
    },
  )
})

describe('references', () => {
  test('each names an entry of the right kind', () => {
    for (const entry of entries) {
      for (const field of fieldsOf(ENTRY_SCHEMAS[entry.kind])) {
        if (!('kind' in field)) continue
        for (const id of [valuesOf(entry)[field.name]].flat()) {
          expect(() => get(id as string, field.kind as EntryKind), entry.id).not.toThrow()
        }
      }
      for (const { of } of effectsOf(entry).filter(({ target }) => target === 'skill')) {
        expect(() => get(of, 'skill'), entry.id).not.toThrow()
      }
    }
  })

  test('attachments, and nothing else, are mounted on a weapon of the same kit', () => {
    for (const { kit } of [...all('career'), ...party]) {
      const weapons = itemsOf(kit).flatMap(({ id, kind }) => (kind === 'weapon' ? id : []))
      for (const { id, on } of kit) {
        const item = get(id, ...ITEM_KINDS)
        if (item.kind === 'gear' && item.use === 'attachment') expect(weapons, id).toContain(on)
        else expect(on, id).toBeUndefined()
      }
    }
  })
})

describe('wording', () => {
  const prose: Text[] = [
    ...entries.map(({ description }) => description),
    ...entries.flatMap(effectsOf).flatMap(({ when }) => when ?? []),
    ...party.map(({ story }) => story),
  ]
  const labels = [...entries.map(({ name }) => name), ...all('rank').map(({ abbreviation }) => abbreviation)]

  test('prose is written in both languages and no label is empty', () => {
    expect(prose.filter((text) => new Set(spellingsOf(text).filter(Boolean)).size < 2)).toEqual([])
    expect(labels.filter((text) => spellingsOf(text).includes(''))).toEqual([])
  })

  test('French has curly apostrophes and a no-break space before double punctuation', () => {
    const french = [...prose, ...labels].map((text) => textIn(text, 'fr'))
    expect(french.filter((text) => /'|[^\u00a0][:;!?]/.test(text))).toEqual([])
  })

  test.each(LANGUAGES)('no two items share a name in %s', (language) => {
    const names = all(...ITEM_KINDS).map(({ name }) => textIn(name, language))
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([])
  })
})

describe('sources', () => {
  test('every entry is house unless a figure says otherwise', () => {
    expect(entries.filter(({ source }) => source !== 'house')).toEqual([])
  })

  test('only the figures that the book prints are marked as its own', () => {
    const marked = entries.flatMap((entry) => [
      ...Object.entries(entry.sources).map(
        ([field, source]) => `${entry.id} ${field} ${String(valuesOf(entry)[field])} ${source}`,
      ),
      ...effectsOf(entry).flatMap(({ target, of, amount, source }) =>
        source ? `${entry.id} ${of ?? target} ${amount} ${source}` : [],
      ),
    ])
    expect(marked.sort()).toEqual([
      'climbing characteristic strength book:I.2.5',
      'energy-sword multiplier 3 book:I.5.1',
      'gravity-hammer multiplier 3 book:I.5.1',
      'hunter-armor bonus 10 book:I.4.5',
      'laser-sight attack 1 book:I.2.3',
      'm9-grenade armorReduction 1 book:I.4.5',
      'm9-grenade armorReductionChance 10 book:I.4.5',
      'ma5b damage 15 book:I.4.5',
      'plasma-grenade damageTypes explosive,energy book:I.4.5',
      'safety-harness climbing 5 book:I.2.3',
      'search characteristic perception book:I.2.5',
      'unggoy-combat-armor bonus 6 book:I.4.5',
    ])
  })

  test('an average unggoy and lekgolo have the Endurance bonus of the examples in I.4.5', () => {
    const averageBonus = (id: string): number =>
      Math.floor(
        (get(id, 'species').baseScores.endurance + figure('creation.points') / CHARACTERISTICS.length) / 10,
      )
    expect([averageBonus('unggoy'), averageBonus('lekgolo')]).toEqual([3, 6])
    expect(get('lekgolo', 'species').traits).toEqual(['colossus', 'massive', 'bareBack'])
  })
})

describe('effects', () => {
  test('no two careers have the same abilities', () => {
    const careers = all('career').map(({ abilities }) => JSON.stringify(abilities))
    expect(new Set([...careers, '[]']).size).toBe(careers.length + 1)
  })

  test('abilities name conditions and skills that the pack has', () => {
    const abilities = starterPack().entries.flatMap((entry) => entry.abilities ?? [])
    const named = abilities.flatMap(
      ({ condition, target, of }) => condition ?? (target === 'skill' ? of : []),
    )
    const ids = [...all('condition'), ...all('skill')].map(({ id }) => id)
    expect(named.filter((id) => !ids.includes(id))).toEqual([])
  })

  test('every talent does something', () => {
    const idle = all('talent').filter(
      ({ effects, traits, abilities }) =>
        traits.length + abilities.length === 0 && effects.every(({ amount }) => amount === 0),
    )
    expect(idle).toEqual([])
  })

  test('only effects on a roll depend on a situation', () => {
    const rolled = ['test', 'skill', 'initiative', 'command', 'attack']
    expect(entries.flatMap(effectsOf).filter(({ when, target }) => when && !rolled.includes(target))).toEqual(
      [],
    )
  })
})

describe('weapons', () => {
  test('each weapon that fires rounds has one magazine, of its own capacity', () => {
    for (const weapon of all('weapon').filter(({ feed }) => feed === 'rounds')) {
      const fitting = magazines.filter(({ calibre }) => calibre === weapon.calibre)
      expect(fitting, weapon.id).toMatchObject([{ capacity: weapon.capacity }])
    }
  })

  test('each has the figures that its feed, category and damage call for', () => {
    for (const weapon of all('weapon')) {
      const needed = [
        ...(weapon.category === 'melee' ? [] : [weapon.damage, weapon.range]),
        ...(weapon.category === 'sniper' ? [weapon.minimumRange] : []),
        ...(weapon.feed === 'energy' ? [weapon.resistance, weapon.charge] : []),
        ...(weapon.damageTypes.includes('explosive')
          ? [weapon.armorReduction, weapon.armorReductionChance]
          : []),
      ]
      expect(needed, weapon.id).not.toContain(0)
    }
  })
})

describe.each(all('career'))('career $id', (career) => {
  test('gives a talent that any member qualifies for', () => {
    expect(career.talents).toHaveLength(1)
    expect(get(career.talents[0], 'talent').prerequisites).toEqual([])
  })

  test('has armour, a medical item and weapons of its own side, with their magazines', () => {
    const items = itemsOf(career.kit)
    const weapons = items.filter((item) => item.kind === 'weapon')
    const gear = items.filter((item) => item.kind === 'gear')
    expect(items.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['armor', 'weapon']))
    expect(gear.map(({ use }) => use)).toContain('medical')
    for (const faction of all('faction').filter(({ id }) => allows(career.factions, id))) {
      expect(weapons.filter(({ technology }) => !['none', faction.technology].includes(technology))).toEqual(
        [],
      )
    }
    expect(gear.flatMap(({ use, calibre }) => (use === 'magazine' ? calibre : []))).toEqual(
      weapons.flatMap(({ feed, calibre }) => (feed === 'rounds' ? calibre : [])),
    )
  })

  test('has a kit that its weakest recruit can carry', () => {
    for (const { id, baseScores } of all('species').filter(({ id }) => allows(career.species, id))) {
      expect(weightOf(career.kit), id).toBeLessThanOrEqual(carryingLimit(baseScores.endurance))
    }
  })
})

test('the ready-made party is four marines with different careers', () => {
  expect(party.map(({ faction }) => faction)).toEqual(['unsc', 'unsc', 'unsc', 'unsc'])
  expect(new Set(party.map(({ career }) => career)).size).toBe(4)
})

describe.each(party)('ready-made $name', (recipe) => {
  const species = get(recipe.species, 'species')
  const career = get(recipe.career, 'career')

  test('has a career and a rank that are open to them', () => {
    expect(career.species).toContain(species.id)
    expect(career.factions).toContain(recipe.faction)
    expect(get(recipe.rank, 'rank').faction).toBe(recipe.faction)
  })

  test('spends every point, within the limit on one characteristic', () => {
    const spent = CHARACTERISTICS.map((key) => recipe.scores[key] - species.baseScores[key])
    expect(spent.reduce((total, points) => total + points)).toBe(figure('creation.points'))
    expect(spent.filter((points) => points < 0 || points > figure('creation.pointsOnOne'))).toEqual([])
  })

  test('adds the budget’s skill levels to those of species and career, none too high', () => {
    const granted = new Set([...species.skills, ...career.skills])
    const levels = Object.values<number>(recipe.skills)
    expect(() => Object.keys(recipe.skills).map((id) => get(id, 'skill'))).not.toThrow()
    expect([...granted].filter((id) => !recipe.skills[id])).toEqual([])
    expect(levels.reduce((total, level) => total + level)).toBe(granted.size + figure('creation.skillLevels'))
    expect(Math.max(...levels)).toBeLessThanOrEqual(figure('creation.highestSkill'))
  })

  test('adds the budget’s talents to the career’s, and meets the last one’s prerequisites', () => {
    expect(recipe.talents).toEqual([
      ...career.talents,
      ...Array(figure('creation.talents')).fill(expect.any(String)),
    ])
    const sheet = sheetFromRecipe(recipe, catalogue, sequentialIds('copy'))
    expect(talentUnmet(sheet, get(recipe.talents.at(-1), 'talent'), catalogue)).toEqual([])
  })

  test('carries the career’s kit without being overloaded', () => {
    expect(recipe.kit).toEqual(expect.arrayContaining(career.kit))
    expect(weightOf(recipe.kit)).toBeLessThanOrEqual(carryingLimit(recipe.scores.endurance))
  })
})
