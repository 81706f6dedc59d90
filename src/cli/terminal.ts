import type { Language } from '@/rules/core/text'

/** All that the command line knows of its surroundings. */
export interface Terminal {
  folder: string
  appFolder: string
  language: Language
  out(text: string): void
  error(text: string): void
}

/** A name in a stranger's file must not be able to drive the terminal. */
export function inert(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, ' ')
}
