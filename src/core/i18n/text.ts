import * as z from 'zod'

export const LANGUAGES = ['fr', 'en'] as const
export type Language = (typeof LANGUAGES)[number]
export type Bilingual = Record<Language, string>

/** What a user typed is one string; what a pack ships has both languages. */
export type Text = string | Bilingual

export const MAX_NAME_LENGTH = 200
export const MAX_PROSE_LENGTH = 200_000

export function textSchema(maxLength: number, minLength = 0): z.ZodType<Text, Text> {
  const string = z.string().min(minLength).max(maxLength)
  return z.union([string, z.strictObject({ fr: string, en: string })])
}

const name = z.string().min(1).max(MAX_NAME_LENGTH).regex(/\S/, 'problem.blank')

/** Of what a list shows by its name alone. */
export const nameSchema = (): z.ZodType<Text, Text> => z.union([name, z.strictObject({ fr: name, en: name })])

export function textIn(text: Text, language: Language): string {
  return typeof text === 'string' ? text : text[language]
}

export function spellingsOf(text: Text): string[] {
  return typeof text === 'string' ? [text] : LANGUAGES.map((language) => text[language])
}

const PLAIN_SPELLINGS: Record<string, string> = {
  œ: 'oe',
  æ: 'ae',
  ß: 'ss',
  ł: 'l',
  ø: 'o',
  ς: 'σ',
  '’': "'",
}

/** ASCII words with one space between them, as most names are. */
const PLAIN = /^[!-~]+(?: [!-~]+)*$/

/** The form in which searches compare text: blind to case, accents and ligatures. */
export function fold(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase()
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[œæßłøς’]/g, (letter) => PLAIN_SPELLINGS[letter] ?? letter)
    .replace(/\s+/g, ' ')
    .trim()
}

/** Compared with `<`, these keys put "Unggoy 2" before "Unggoy 10", far faster than a collator. */
export function sortKeyOf(text: string): string {
  return fold(text).replace(/\d+/g, (digits) => `${Math.min(9, digits.length)}${digits}`)
}

/** A test that folded text holds every word of the query. */
export function matcher(query: string): (folded: string) => boolean {
  const words = fold(query).split(' ')
  return (folded) => words.every((word) => folded.includes(word))
}

/** A rules topic, line by line. One that starts "Term — " is a definition; the others have no term. */
export function definitionsIn(text: string): [term: string, words: string][] {
  return text.split('\n').map((line) => {
    const [first = '', ...rest] = line.split(' — ')
    return rest.length > 0 ? [first, rest.join(' — ')] : ['', first]
  })
}
