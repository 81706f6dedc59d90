import { expect, test } from 'vitest'
import { fold, matcher, spellingsOf, textIn, textSchema } from '@/core/i18n/text'

test('typed text reads the same in both languages', () => {
  expect(textIn('Fusil', 'en')).toBe('Fusil')
  expect(textIn({ fr: 'Fusil', en: 'Rifle' }, 'en')).toBe('Rifle')
  expect(spellingsOf({ fr: 'Fusil', en: 'Rifle' })).toEqual(['Fusil', 'Rifle'])
})

test.each(['', 'Too long', { fr: 'Oui' }, { fr: 'Oui', en: '' }, 3])(
  '%j is no text of 1 to 5 letters',
  (text) => {
    expect(textSchema(5, 1).safeParse(text).success).toBe(false)
  },
)

test.each([
  ['  Épée   à ÉNERGIE ', 'epee a energie'],
  ['Cœur d’Æther', "coeur d'aether"],
  ['Łukasz Søren Groß', 'lukasz soren gross'],
  ['Fusil\u00a0№ 5', 'fusil no 5'],
])('%s folds to %s', (text, folded) => {
  expect(fold(text)).toBe(folded)
})

test('a search wants every word, in any order', () => {
  const name = fold('Fusil d’assaut MA5B')
  expect(['ma5 FUSIL', "d'assaut", '', 'fusil plasma'].map((query) => matcher(query)(name))).toEqual([
    true,
    true,
    true,
    false,
  ])
})

test('a Greek prefix in capitals matches, though its last sigma lowers to the final form', () => {
  expect(matcher('ΟΔΥΣ')(fold('Οδυσσέας'))).toBe(true)
})
