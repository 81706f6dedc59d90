import { describe, expect, it } from 'vitest'
import { loadGameMessages, translatorFor } from '@/locales/translator'
import {
  bandProblems,
  commanderOf,
  commandOf,
  marksmanshipBalances,
  pointsOf,
} from '@/games/cry-havoc/rules/band'
import { addWeapon } from '@/games/cry-havoc/rules/copies'
import { formationPrerequisites } from '@/games/cry-havoc/rules/formations'
import { bandTactics, figureFormations } from '@/games/cry-havoc/rules/qualifications'
import { readyMadeBands } from '@/games/cry-havoc/rules/ready-made'
import { withBuild, withState } from '@/games/cry-havoc/rules/sheet'
import { allMet, tacticPrerequisites } from '@/games/cry-havoc/rules/tactics'
import { catalogue, copy, figure, rules, under } from '@tests/support/cry-havoc-figures'

await loadGameMessages('cry-havoc')
const { say } = translatorFor('en')

const sheetOf = (it) => (typeof it === 'string' ? figure(it) : it)
const times = (count, it) => Array(count).fill(it)
const unmet = (list) => list.filter(({ met }) => !met).map(({ label }) => say(label))
const bandOf = (figures, details = {}) => ({
  rules,
  members: figures.map((it, index) => ({ id: `f${index}`, name: `F${index}`, sheet: sheetOf(it) })),
  ...details,
})
const dead = (id) => withState(figure(id), { health: 'dead' })
const aiming = (id, marksmanship) => withBuild(sheetOf(id), { marksmanship })

it.each([
  ['ferociousCharge', 'berserker', []],
  ['ferociousCharge', 'raider', ['Elite']],
  ['passingCharge', 'squire', []],
  ['passingCharge', withState(figure('knight'), { dismounted: true }), ['Rider or Joust']],
  ['passingCharge', withState(figure('baron'), { dismounted: true }), []],
  ['hamstring', 'cutthroat', []],
  ['hamstring', 'knight', ['Not being Honourable']],
  ['kneel', 'knight', ['Foot soldier']],
  ['duel', 'knight', []],
  ['duel', 'archer', ['Elite', 'No missile weapon']],
  ['polearmOverAlly', 'household-guard', []],
  ['polearmOverAlly', 'halberdier', ['Elite']],
  ['aimedShot', 'crossbowman', []],
  ['aimedShot', figure('crossbowman', { status: 'irregular' }), ['Regular']],
  ['throughRanks', 'javelineer', ['Bow, crossbow or sling']],
  ['trainedThrow', 'javelineer', []],
  ['dive', 'falconer', []],
  ['harass', 'eagle', []],
  ['allOut', 'hunt-master', ['Falconry bird']],
  ['rally', 'sergeant', []],
  ['rally', figure('hunt-master', { grade: 'captain' }), ['Commanding grade']],
])('says what %s lacks (case %#)', (tactic, who, missing) => {
  expect(unmet(tacticPrerequisites(tactic, under(sheetOf(who))))).toEqual(missing)
})

describe('formations', () => {
  const check = (formation, figures) => formationPrerequisites(formation, figures.map(sheetOf), rules)

  it.each([
    ['shieldWall', times(3, 'man-at-arms')],
    ['pikes', times(5, 'pikeman')],
    ['counterCharge', ['sergeant', 'halberdier', 'halberdier']],
    ['spearWall', ['sergeant', ...times(4, 'household-guard')]],
    ['orderlyRetreat', ['chieftain']],
    ['orderlyRetreat', [figure('raider', { grade: 'leader' }), 'archer']],
    ['volley', ['master-archer', 'archer']],
    ['staff', ['sergeant', 'musician', 'standard-bearer']],
  ])('%s needs every one of its smallest group (case %#)', (formation, figures) => {
    expect(unmet(check(formation, figures))).toEqual([])
    figures.forEach((_, index) => expect(allMet(check(formation, figures.toSpliced(index, 1)))).toBe(false))
  })

  it('counts neither the dead nor irregulars', () => {
    const figures = ['man-at-arms', dead('man-at-arms'), figure('man-at-arms', { status: 'irregular' })]
    expect(unmet(check('shieldWall', figures))).toEqual(['Regular, Targe, Foot soldier (1 of 3)'])
  })

  it('sends the only spearman to the second rank, whatever the order', () => {
    const swordsman = figure('man-at-arms', { morale: 6 })
    expect(unmet(check('spearWall', ['household-guard', ...times(3, swordsman), 'sergeant']))).toEqual([])
  })

  it('gives nobody two places in a staff', () => {
    const both = figure('musician', { specialRules: ['musician', 'standardBearer'] })
    expect(unmet(check('staff', ['sergeant', both]))).toEqual(['Standard bearer (0 of 1)'])
    expect(unmet(check('staff', ['sergeant', both, 'musician']))).toEqual([])
  })

  it('tells one figure what it lacks to stand in each', () => {
    const listed = figureFormations(under(figure('halberdier')))
    expect(listed.filter(({ met }) => met).map(({ name }) => say(name))).toEqual([
      'Counter-charge',
      'Orderly retreat',
    ])
    expect(say(listed.find(({ id }) => id === 'formation.spearWall').missing)).toBe('Needs: Elite')
  })
})

describe('a band', () => {
  it('is commanded by its highest living grade, then its best morale', () => {
    expect(commanderOf(bandOf(['sergeant', 'banneret', dead('baron')]))?.id).toBe('f1')
    expect(commanderOf(bandOf(['sergeant', 'chieftain']))?.id).toBe('f1')
    expect(commanderOf(bandOf(['knight', figure('hunt-master', { grade: 'general' })]))).toBeUndefined()
  })

  it('takes the commander that the user names, and says if he is outranked', () => {
    const band = bandOf(['sergeant', 'banneret'], { leaderId: 'f0' })
    expect(commanderOf(band)?.id).toBe('f0')
    expect(bandProblems(band).map(say)).toEqual(['F0 is in command, although F1 has a higher grade.'])
  })

  it('loses its staff with any of the three', () => {
    const staff = (figures) =>
      commandOf(bandOf(figures)).map(({ who, radius }) => [say(who), radius?.value])[1]
    expect(staff(['sergeant', 'musician', 'banneret', 'standard-bearer'])).toEqual(['F2, F1, F3', 7])
    expect(staff(['banneret', dead('musician'), 'standard-bearer'])).toEqual([
      'Needs: Musician (0 of 1)',
      undefined,
    ])
  })

  it('balances marksmanship within each category, not across them', () => {
    const archerWithDagger = addWeapon(figure('archer'), copy('dagger'))
    const band = bandOf([
      aiming('archer', -2),
      aiming(archerWithDagger, 1),
      aiming('crossbowman', 1),
      aiming('knight', 3),
    ])
    expect(marksmanshipBalances(band).map(({ category, sum }) => [category, sum])).toEqual([
      ['bow', -1],
      ['crossbow', 1],
    ])
    expect(bandProblems(band).map(say)).toEqual([
      'Archers: marksmanship adds up to −1 instead of 0.',
      'Crossbowmen: marksmanship adds up to +1 instead of 0.',
    ])
  })

  it('is over budget only beyond it', () => {
    const over = (budget) => bandProblems(bandOf(['knight', 'falconer'], { budget })).map(say)
    expect([over(61 + 18), over(78)]).toEqual([[], ['1 point over budget.']])
  })

  it('names who can use a tactic, or what its nearest figure lacks', () => {
    const tactics = new Map(
      bandTactics(bandOf(['knight', 'archer'])).map((it) => [it.id, say(it.who ?? it.missing)]),
    )
    expect(tactics.get('tactic.stun')).toBe('Everyone')
    expect(tactics.get('tactic.passingCharge')).toBe('F0')
    expect(tactics.get('tactic.chooseTarget')).toMatch(/^Needs, on one figure: .+, Elite$/)
  })

  it('asks for an Elite only of a band that has none', () => {
    const tactic = bandTactics(bandOf(['archer', 'archer'])).find(({ id }) => id === 'tactic.chooseTarget')
    expect(say(tactic.missing)).toBe('Needs: Elite')
  })
})

it('offers two lawful bands of about the same worth, each led by its first figure', () => {
  const bands = readyMadeBands(catalogue).map(({ figures, budget }) =>
    bandOf(
      figures.map(({ sheet }) => sheet),
      { budget },
    ),
  )
  expect(bands.map(pointsOf)).toEqual([248, 246])
  expect(bands.flatMap(bandProblems)).toEqual([])
  expect(bands.map((band) => commanderOf(band)?.id)).toEqual(['f0', 'f0'])
})
