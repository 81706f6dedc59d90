import { describe, expect, test } from 'vitest'
import { loadGameMessages, translatorFor } from '@/locales/translator'
import { meets, talentUnmet, verdictsOn } from '@/games/halo/rules/advancement/eligibility'
import { prerequisitesSchema } from '@/games/halo/rules/advancement/prerequisite'
import { catalogue, custom, sheetOf, starter } from '@tests/support/halo'

await loadGameMessages('halo')

const score = (id, min) => ({ kind: 'score', id, min })
const any = (...of) => ({ kind: 'any', of })
const all = (...of) => ({ kind: 'all', of })

const sergeant = sheetOf(
  { strength: 45 },
  {
    species: starter('human'),
    career: starter('marine'),
    rank: starter('unsc-sergeant'),
    skills: [[starter('medicine'), 2]],
    talents: [
      custom('talent', { id: 'drug', effects: [{ target: 'characteristic', of: 'agility', amount: 20 }] }),
    ],
  },
)

test.each([
  [score('strength', 45), true],
  [score('strength', 46), false],
  [score('agility', 31), false],
  [{ kind: 'skill', id: 'medicine', min: 2 }, true],
  [{ kind: 'skill', id: 'medicine', min: 3 }, false],
  [{ kind: 'talent', id: 'drug' }, true],
  [{ kind: 'talent', id: 'tough' }, false],
  [{ kind: 'species', id: 'human' }, true],
  [{ kind: 'species', id: 'unggoy' }, false],
  [{ kind: 'career', id: 'marine' }, true],
  [{ kind: 'career', id: 'odst' }, false],
  [{ kind: 'rank', id: 'unsc-corporal' }, true],
  [{ kind: 'rank', id: 'unsc-sergeant' }, true],
  [{ kind: 'rank', id: 'unsc-captain' }, false],
  [{ kind: 'rank', id: 'covenant-minor' }, false],
  [{ kind: 'rank', id: 'unknown' }, false],
  [any(score('strength', 46), score('agility', 30)), true],
  [all(score('strength', 46), score('agility', 30)), false],
])('a human marine sergeant against %j: %s', (prerequisite, met) => {
  expect(meets(sergeant, prerequisite, catalogue)).toBe(met)
})

describe('explanations', () => {
  test('only what is missing is told, groups included, in both languages', () => {
    const [unmet] = talentUnmet(sheetOf({ intelligence: 45 }), starter('surgeon'), catalogue)
    expect(translatorFor('en').say(unmet)).toBe(
      'Surgeon requires Medicine level 2 or (Corpsman and Medicine)',
    )
    expect(translatorFor('fr').say(unmet)).toContain('Médecine niveau 2 ou (Infirmier de combat et Médecine)')
  })

  test('each part says what the character has instead', () => {
    const talent = custom('talent', { prerequisites: [any(score('strength', 50), score('agility', 30))] })
    const [{ group }] = verdictsOn(sergeant, talent, catalogue)
    expect(group.of.map(({ met, instead }) => [met, instead])).toEqual([
      [false, 45],
      [true, undefined],
    ])
  })
})

test('the tree is bounded, and no group is empty', () => {
  const leaf = score('agility', 30)
  const accepts = (tree) => prerequisitesSchema.safeParse([tree]).success
  expect([any(all(any(leaf))), any(...Array(20).fill(leaf))].map(accepts)).toEqual([true, true])
  expect([all(any(all(any(leaf)))), any(...Array(21).fill(leaf)), any()].map(accepts)).toEqual([
    false,
    false,
    false,
  ])
})
