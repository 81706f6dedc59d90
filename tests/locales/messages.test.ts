import { IntlMessageFormat } from 'intl-messageformat'
import { describe, expect, it } from 'vitest'
import { figureRewording } from '@/locales/app/rewording'
import { bandRewording } from '@/games/cry-havoc/locales/rewording'
import {
  createTranslator,
  isMessageKey,
  languageFor,
  loadEchoMessages,
  loadGameMessages,
  translatorFor,
} from '@/locales/translator'
import { gameIds } from '@/core/game/registry'
import { TOPICS } from '@/games/halo/rules/topics'
import { LANGUAGES } from '@/core/i18n/text'
import { elidedNames, elisions, withElision, withFrenchSpacing } from '@/locales/french'

await Promise.all([...gameIds().map(loadGameMessages), loadEchoMessages()])
const [fr, en] = [translatorFor('fr'), translatorFor('en')]

function placeholdersOf(pattern) {
  const namesIn = (parts) =>
    parts.flatMap(({ type, value, options = {} }) => [
      ...(type === 0 || value === undefined ? [] : [value]),
      ...Object.values(options).flatMap((option) => namesIn(option.value)),
    ])
  return [
    ...new Set(namesIn(new IntlMessageFormat(pattern, 'en', undefined, { ignoreTag: true }).getAst())),
  ].sort()
}

describe('every message', () => {
  const files = import.meta.glob(
    ['../../src/{locales/app,games/*/locales,echo/locales}/*.ts', '!**/{index,rewording}.ts'],
    { eager: true },
  )
  const messages = Object.values(files).flatMap((exported) => Object.values(exported).flatMap(Object.entries))

  it('takes the same values in both languages', () => {
    const differing = messages.filter(
      ([, pair]) => String(placeholdersOf(pair[0])) !== String(placeholdersOf(pair[1])),
    )
    expect(differing).toEqual([])
  })

  it('renders in both languages', () => {
    const broken = messages.filter(([key, [pattern]]) => {
      const params = Object.fromEntries(placeholdersOf(pattern).map((name) => [name, 2]))
      return [fr, en].some(({ t }) => [key, ''].includes(t(key, params)))
    })
    expect(broken).toEqual([])
  })

  it('reads as FormatJS reads it, whichever of its cases is taken', () => {
    const casesIn = (parts) =>
      parts.flatMap(({ options = {} }) =>
        Object.entries(options).flatMap(([key, { value }]) => [key, ...casesIn(value)]),
      )
    const all = [...messages, ...[figureRewording, bandRewording].flatMap(Object.entries)]
    for (const [place, language] of LANGUAGES.entries())
      for (const [key, pair] of all) {
        const { t, locale } = createTranslator(language, { [key]: pair })
        const source = pair[place]
        const pattern = language === 'fr' ? withElision(withFrenchSpacing(source)) : source
        const reference = new IntlMessageFormat(pattern, locale, undefined, { ignoreTag: true })
        const names = placeholdersOf(source)
        const words = source.includes(', date') ? [] : casesIn(reference.getAst())
        for (const value of names.length > 0 ? [0, 1, 2, 1.5, 12_345, ...words] : [0]) {
          const values = Object.fromEntries(names.map((name) => [name, value]))
          const expected = reference.format({ ...values, ...elisions(elidedNames(source), values) })
          expect(t(key, values), key).toBe(expected)
        }
      }
  })

  it('is given its values wherever it is named', () => {
    const sources = import.meta.glob<string>('../../src/**/*.{ts,vue}', {
      eager: true,
      query: '?raw',
      import: 'default',
    })
    const wantValues = new Set(
      messages.filter(([, [pattern]]) => placeholdersOf(pattern).length > 0).map(([key]) => key),
    )
    const bare = Object.entries(sources).flatMap(([path, text]) =>
      [...text.matchAll(/\b(?:t|msg)\('([\w.-]+)'\)/g)]
        .filter(([, key]) => wantValues.has(key))
        .map(([call]) => `${path}: ${call}`),
    )
    expect(bare).toEqual([])
  })

  it('keeps its values when a game rewords it', () => {
    const shared = new Map(messages)
    const differing = [figureRewording, bandRewording]
      .flatMap(Object.entries)
      .filter(([key, pair]) =>
        pair.some(
          (pattern) => String(placeholdersOf(pattern)) !== String(placeholdersOf(shared.get(key)[0])),
        ),
      )
    expect(differing).toEqual([])
  })

  it('is defined in one file only, and reaches the translator', () => {
    const keys = messages.map(([key]) => key)
    expect(keys.filter((key, index) => keys.indexOf(key) !== index || !isMessageKey(key))).toEqual([])
  })
})

it('follows each language in plurals, numbers and punctuation', () => {
  expect([fr, en].map(({ t }) => t('roster.count', { count: 0 }))).toEqual(['0 personnage', '0 characters'])
  expect([fr, en].map(({ t }) => t('halo.kilograms', { value: 3.4 }))).toEqual(['3,4 kg', '3.4 kg'])
  expect(fr.t('common.labelled', { label: 'a', value: 'b' })).toBe('a\u00a0: b')
})

it('speaks a game’s own words, in nested messages too, and leaves the others’ alone', () => {
  const params = {
    label: { key: 'cast.squad' },
    value: { key: 'roster.count', params: { count: 2 } },
  } as const
  expect(createTranslator('en', bandRewording).t('common.labelled', params)).toBe('Band: 2 figures')
  expect(en.t('common.labelled', params)).toBe('Squad: 2 characters')
})

it.each([
  ['Inès', 'Au tour d’Inès.'],
  ['éclaireur 2', 'Au tour d’éclaireur 2.'],
  ['Kenji', 'Au tour de Kenji.'],
  ['Harlan', 'Au tour de Harlan.'],
  ['Yanme’e', 'Au tour de Yanme’e.'],
  ['Jean de Aragon', 'Au tour de Jean de Aragon.'],
])('shortens “de” before %s only if French does', (name, sentence) => {
  expect(fr.t('echo.next', { name })).toBe(sentence)
  expect(en.t('echo.next', { name })).toBe(`${name} is next.`)
})

it('shortens “de” inside a plural, and no word that merely ends like it', () => {
  expect(fr.t('roster.deleted', { count: 1, name: 'Inès' })).toBe('Fiche d’Inès supprimée')
  expect(createTranslator('fr', bandRewording).t('print.squad', { name: 'Alpha' })).toBe(
    'Livret de la bande Alpha…',
  )
})

it('leaves a user’s text as it is', () => {
  const name = "{count} <b>'x'</b> @:a | # ?"
  expect(fr.t('roster.copyName', { name })).toBe(`${name} (copie)`)
})

it.each([
  [['fr-CA', 'en'], 'fr'],
  [['de-DE', 'fr_FR.UTF-8'], 'fr'],
  [['en-US', 'fr'], 'en'],
  [['frr', 'ja'], 'en'],
])('speaks to a system in %j in %s', (preferred, language) => {
  expect(languageFor(preferred)).toBe(language)
})

it('has a page for every topic of Halo’s rules', () => {
  const keys = Object.keys(TOPICS).flatMap((topic) => [`halo.topic.${topic}`, `halo.topic.${topic}.text`])
  expect(keys.filter((key) => !isMessageKey(key))).toEqual([])
})
