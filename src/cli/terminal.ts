import type { Translator } from '@/locales/translator'
import type { Label, Message } from '@/core/i18n/message'
import type { Language } from '@/core/i18n/text'

/** All that the command line knows of its surroundings. */
export interface Terminal {
  folder: string
  appFolder: string
  language: Language
  out(text: string): void
  error(text: string): void
  /** From the sources, brings the pocket sheet's program up to date. */
  buildPocket?(): void
  /** Runs the desktop app and gives its exit code, or why it could not start. */
  openApp?(args: string[]): Promise<number | Message>
}

export interface Context {
  terminal: Terminal
  words: Translator
  /** The game that a table is to be read for. */
  game?: string
  /** What a table lists, if the user says. */
  kind?: string
  /** All that was said on standard error. */
  warnings: string[]
}

/** A name in a stranger's file must not be able to drive the terminal. */
export function inert(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, ' ')
}

export function printLines({ terminal }: Context, lines: readonly string[]): void {
  terminal.out(inert(`${lines.join('\n')}\n`))
}

export function printJson({ terminal }: Context, value: unknown): void {
  terminal.out(`${JSON.stringify(value, null, 2)}\n`)
}

export function warn({ terminal, words, warnings }: Context, warning: Label): void {
  warnings.push(words.say(warning))
  terminal.error(inert(`${words.t('cli.warning', { warning })}\n`))
}
