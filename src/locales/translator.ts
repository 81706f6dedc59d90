import { IntlMessageFormat, type Formatters } from 'intl-messageformat'
import { isMessage, type MessageKey, type Param, type Params } from '@/rules/core/message'
import { kindOfSource, sectionOf, type Source } from '@/rules/core/source'
import { textIn, type Language } from '@/rules/core/text'
import { appMessages } from './app'
import { elidedNames, elisions, withElision, withFrenchSpacing } from './french'
import type { MessageTable, Rewording } from './table'

const GAME_MESSAGES: Record<string, () => Promise<MessageTable>> = {
  halo: async () => (await import('./halo')).haloMessages,
  skirmish: async () => (await import('./skirmish')).skirmishMessages,
  'cry-havoc': async () => (await import('./cry-havoc')).cryHavocMessages,
  echo: async () => (await import('./echo')).echoMessages,
}

const OUTLINE_MESSAGES: typeof GAME_MESSAGES = {
  halo: async () => (await import('./halo/outline')).outlineMessages,
  skirmish: async () => (await import('./skirmish/outline')).outlineMessages,
  'cry-havoc': async () => (await import('./cry-havoc/outline')).outlineMessages,
}

/** For a game whose messages are too many to load at start. */
const LOG_MESSAGES: typeof GAME_MESSAGES = {
  halo: async () => (await import('./halo/log')).logMessages,
}

const LOCALES: Record<Language, string> = { fr: 'fr-FR', en: 'en-GB' }

const loaded = new Map(Object.entries<MessageTable[string]>(appMessages))

const learnt = new Set<MessageTable>()

function learn(table: MessageTable | undefined): void {
  if (!table || learnt.has(table)) return
  learnt.add(table)
  for (const [key, pair] of Object.entries(table)) loaded.set(key, pair)
}

export const loadGameMessages = async (game: string): Promise<void> => learn(await GAME_MESSAGES[game]?.())
export const loadLogMessages = async (game: string): Promise<void> =>
  learn(await (LOG_MESSAGES[game] ?? GAME_MESSAGES[game])?.())
export const loadOutlineMessages = async (game: string): Promise<void> =>
  learn(await OUTLINE_MESSAGES[game]?.())

export function isMessageKey(key: string): key is MessageKey {
  return loaded.has(key)
}

/** The first of the system's languages that the app speaks, else English. */
export function languageFor(preferred: readonly string[]): Language {
  const found = preferred.find((tag) => /^(fr|en)(?![a-z])/i.test(tag))
  return found?.toLowerCase().startsWith('fr') ? 'fr' : 'en'
}

/** Turns messages into words, for the screen, the PDF, the menu and the command line alike. */
export interface Translator {
  language: Language
  locale: string
  t(key: MessageKey, params?: Params): string
  say(label: Param): string
  number(value: number): string
  signed(value: number): string
  source(source: Source): string
}

function trueMinus(text: string): string {
  return text.replace('-', '−')
}

/** Intl is slow, and nearly every figure of a game is a small whole number. */
function writerFor(format: Intl.NumberFormat): (value: number) => string {
  const small: string[] = []
  const write = (value: number): string => trueMinus(format.format(value))
  return (value) =>
    Number.isInteger(value) && value > 0 && value < 1000 ? (small[value] ??= write(value)) : write(value)
}

interface Compiled {
  formatter: IntlMessageFormat
  /** The values that a French word is shortened before. */
  elided: string[]
}

export function createTranslator(language: Language, rewording: Rewording = {}): Translator {
  const locale = LOCALES[language]
  const compiled = new Map<string, Compiled>()
  const plain = new Intl.NumberFormat(locale)
  const withSign = new Intl.NumberFormat(locale, { signDisplay: 'always' })
  const plurals: Partial<Record<Intl.PluralRuleType, Intl.PluralRules>> = {}
  const number = writerFor(plain)
  const signed = writerFor(withSign)

  function compile(key: MessageKey): Compiled | undefined {
    const pair = rewording[key] ?? loaded.get(key)
    if (pair && !compiled.has(key)) {
      const pattern = language === 'fr' ? withElision(withFrenchSpacing(pair[0])) : pair[1]
      compiled.set(key, {
        formatter: new IntlMessageFormat(pattern, locale, undefined, { ignoreTag: true, formatters }),
        elided: language === 'fr' ? elidedNames(pair[0]) : [],
      })
    }
    return compiled.get(key)
  }

  // `{n, number}` and `{n, number, ::sign-always}` give the same text as number() and signed().
  const formatters: Formatters = {
    getNumberFormat: (_locales, options) =>
      ({ format: options?.signDisplay === 'always' ? signed : number }) as Intl.NumberFormat,
    getDateTimeFormat: (...args) => new Intl.DateTimeFormat(...args),
    getPluralRules: (_locales, options) =>
      (plurals[options?.type ?? 'cardinal'] ??= new Intl.PluralRules(locale, options)),
  }

  function t(key: MessageKey, params: Params = {}): string {
    const values: Record<string, number | string> = {}
    for (const [name, value] of Object.entries(params))
      values[name] = typeof value === 'number' ? value : say(value)
    try {
      const message = compile(key)
      if (message?.elided.length) Object.assign(values, elisions(message.elided, values))
      return String(message?.formatter.format(values) ?? key)
    } catch {
      // A stored message may lack a value that its pattern wants; that must not take a screen down.
      return key
    }
  }

  function say(label: Param): string {
    if (typeof label === 'number') return number(label)
    if (Array.isArray(label)) return label.map(say).join(', ')
    return isMessage(label) ? t(label.key, label.params) : textIn(label, language)
  }

  function source(of: Source): string {
    const section = sectionOf(of)
    return section ? t('source.section', { section }) : t(`source.${kindOfSource(of)}`)
  }

  return { language, locale, t, say, number, signed, source }
}

const translators: Partial<Record<Language, Translator>> = {}

export function translatorFor(language: Language): Translator {
  return (translators[language] ??= createTranslator(language))
}
