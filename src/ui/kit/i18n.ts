import { clamp } from 'es-toolkit/math'
import { computed, ref, shallowRef } from 'vue'
import type { Rewording } from '@/locales/table'
import { createTranslator, loadLaterMessages, translatorFor, type Translator } from '@/locales/translator'
import type { MessageKey, Param, Params } from '@/core/i18n/message'
import type { Source } from '@/core/explain/source'
import type { Bilingual, Language } from '@/core/i18n/text'

/** Whatever is rendered through the functions below follows this at once. */
export const language = ref<Language>('en')
/** That of the open campaign's game. */
export const rewording = shallowRef<Rewording>()

const hasLaterWords = ref(false)

/** A failure can speak before any input has fetched its words. Whatever met the gap is rendered again. */
function fetchLaterWords(): void {
  if (!hasLaterWords.value) loadLaterMessages().then(() => (hasLaterWords.value = true), console.error)
}

const words = computed(() => createTranslator(language.value, rewording.value, fetchLaterWords))
const collator = computed(() => new Intl.Collator(words.value.locale, { numeric: true, sensitivity: 'base' }))

export const t = (key: MessageKey, params?: Params): string => words.value.t(key, params)
export const say = (label: Param): string => words.value.say(label)
export const signed = (value: number): string => words.value.signed(value)
export const saySource = (source: Source): string => words.value.source(source)
export const compareText = (a: string, b: string): number => collator.value.compare(a, b)

/** For a key built from a schema at run time. A test checks that every such key exists. */
export const tBuilt = (key: string): string => t(key as MessageKey)

/** The values of a field, each worded by `<set>.<value>`. */
export function choicesOf<Value extends string, Set extends string>(
  values: readonly Value[],
  set: Set & (`${Set}.${Value}` extends MessageKey ? unknown : never),
): { value: Value; text: string }[] {
  return values.map((value) => ({ value, text: tBuilt(`${set}.${value}`) }))
}

export const gameTitle = (id: string): string => tBuilt(`game.${id}`)

export const dotted = (labels: readonly Param[]): string => labels.map(say).join(' · ')

/** Only a certainty reads 0 % or 100 %. */
export function percent(chance: number): string {
  const shown = chance > 0 && chance < 1 ? clamp(chance, 0.01, 0.99) : chance
  return shown.toLocaleString(words.value.locale, { style: 'percent' })
}

export function dateTime(iso: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(iso).toLocaleString(words.value.locale, options)
}

/** For words that are stored, and may be read in the other language. */
export function inEachLanguage(write: (translator: Translator) => string): Bilingual {
  return { fr: write(translatorFor('fr')), en: write(translatorFor('en')) }
}

export function sortedBy<Element>(list: readonly Element[], labelOf: (element: Element) => Param): Element[] {
  const named = list.map((element) => ({ element, name: say(labelOf(element)) }))
  return named.sort((a, b) => compareText(a.name, b.name)).map(({ element }) => element)
}

export const nameOf = ({ name }: { name: string }): string => name.trim() || t('character.unnamed')
