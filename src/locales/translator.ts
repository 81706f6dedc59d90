import { loadPart } from '@/core/game/registry'
import { isMessage, type MessageKey, type Param, type Params } from '@/core/i18n/message'
import { kindOfSource, sectionOf, type Source } from '@/core/explain/source'
import { textIn, type Language } from '@/core/i18n/text'
import { appMessages } from './app'
import { elidedNames, elisions, withElision, withFrenchSpacing } from './french'
import { compilePattern, type Conventions, type Pattern, type Values } from './pattern'
import type { MessageTable, Rewording } from './table'

declare module '@/core/game/registry' {
  interface GameParts {
    messages: MessageTable
    /** The few that the rail and the roster say. */
    outlineMessages: MessageTable
  }
}

const LOCALES: Record<Language, string> = { fr: 'fr-FR', en: 'en-GB' }

const loaded = new Map(Object.entries<MessageTable[string]>(appMessages))

const learnt = new Set<MessageTable>()

export function addMessages(table: MessageTable | undefined): void {
  if (!table || learnt.has(table)) return
  learnt.add(table)
  for (const [key, pair] of Object.entries(table)) loaded.set(key, pair)
}

export const loadLaterMessages = async (): Promise<void> =>
  addMessages((await import('./app/later')).laterMessages)
export const loadGameMessages = async (game: string): Promise<void> =>
  void (await Promise.all([loadPart(game, 'messages').then(addMessages), loadLaterMessages()]))
export const loadOutlineMessages = async (game: string): Promise<void> =>
  addMessages(await loadPart(game, 'outlineMessages'))
export const loadEchoMessages = async (): Promise<void> =>
  addMessages((await import('@/echo/locales')).echoMessages)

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
function writerFor(locale: string, options?: Intl.NumberFormatOptions): (value: number) => string {
  const small = new Map<number, string>()
  let format: Intl.NumberFormat | undefined
  const write = (value: number): string =>
    trueMinus((format ??= new Intl.NumberFormat(locale, options)).format(value))
  return (value) => {
    // A map takes −0 for 0, and Intl does not.
    if (!Number.isInteger(value) || Math.abs(value) >= 1000 || Object.is(value, -0)) return write(value)
    let text = small.get(value)
    if (text === undefined) small.set(value, (text = write(value)))
    return text
  }
}

/** `onMissing` hears of a message whose words are not loaded. */
export function createTranslator(
  language: Language,
  rewording: Rewording = {},
  onMissing?: () => void,
): Translator {
  const locale = LOCALES[language]
  const compiled = new Map<string, Pattern>()
  // Made on demand: the menu needs no Intl, whose first use delays the launch.
  let plurals: Intl.PluralRules | undefined
  const number = writerFor(locale)
  const signed = writerFor(locale, { signDisplay: 'always' })

  const conventions: Conventions = {
    styles: {
      number,
      'number, ::sign-always': signed,
      'date, long': (at) => new Date(at).toLocaleDateString(locale, { dateStyle: 'long' }),
      'time, short': (at) => new Date(at).toLocaleTimeString(locale, { hour: 'numeric', minute: 'numeric' }),
    },
    pluralOf: (count) => (plurals ??= new Intl.PluralRules(locale)).select(count),
  }

  function compile(source: string): Pattern {
    if (language !== 'fr') return compilePattern(source, conventions)
    const pattern = compilePattern(withElision(withFrenchSpacing(source)), conventions)
    const elided = elidedNames(source)
    return elided.length > 0 ? (values) => pattern({ ...values, ...elisions(elided, values) }) : pattern
  }

  function formatterFor(key: MessageKey): Pattern | undefined {
    const known = compiled.get(key)
    if (known) return known
    const pair = rewording[key] ?? loaded.get(key)
    if (pair) compiled.set(key, compile(pair[language === 'fr' ? 0 : 1]))
    else onMissing?.()
    return compiled.get(key)
  }

  function t(key: MessageKey, params: Params = {}): string {
    const values: Values = {}
    for (const [name, value] of Object.entries(params))
      values[name] = typeof value === 'number' ? value : say(value)
    try {
      return formatterFor(key)?.(values) ?? key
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
