import { acceleratorOf, type CommandId } from '@/host/commands'
import { t } from './i18n'

export const IS_MAC = /Mac/.test(navigator.userAgent)

const SYMBOLS: Record<string, string> = {
  CmdOrCtrl: IS_MAC ? '⌘' : 'Ctrl',
  Alt: IS_MAC ? '⌥' : 'Alt',
  Plus: '+',
  Backspace: '⌫',
  Up: '↑',
  Down: '↓',
  Left: '←',
  Right: '→',
}
const WORDS = [
  'Shift',
  'Enter',
  'Esc',
  'Space',
  'PageUp',
  'PageDown',
  'Home',
  'End',
  'Delete',
  'Click',
] as const

/** The keys of a chord such as `CmdOrCtrl+Shift+Z`, as this keyboard names them. */
export function keyNames(chord: string): string[] {
  return chord.split('+').map((key) => {
    const word = WORDS.find((it) => it === key)
    return word ? t(`key.${word}`) : (SYMBOLS[key] ?? key)
  })
}

export function keysOf(command: CommandId): string | undefined {
  const chord = acceleratorOf(command)
  return chord && keyNames(chord).join('+')
}

/** The key would write in a field. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches(':read-write, select')
}

/** A dialog or a menu has the keyboard, and the screen's shortcuts wait. */
export function isOverlaid(): boolean {
  return document.querySelector('[role=dialog], [role=menu]') !== null
}
