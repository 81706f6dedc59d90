/** What the menu and the keyboard can ask of the app, with each one's key after Ctrl or Cmd. */
const SHORTCUTS = {
  palette: 'K',
  newCharacter: 'N',
  import: 'O',
  export: 'E',
  print: 'P',
  undo: 'Z',
  redo: 'Shift+Z',
  roster: '1',
  toggleLog: 'J',
  settings: ',',
} as const

/** The commands whose key is pressed alone. */
const BARE_KEYS = { shortcuts: 'F1' } as const

type KeyedCommand = keyof typeof SHORTCUTS | keyof typeof BARE_KEYS
export const KEYED_COMMANDS = Object.keys({ ...SHORTCUTS, ...BARE_KEYS }) as KeyedCommand[]

export const COMMANDS = [
  ...KEYED_COMMANDS,
  'exportPocket',
  'exportSquad',
  'exportCampaign',
  'printCampaign',
  'printAids',
  'help',
] as const
export type CommandId = (typeof COMMANDS)[number]

/** The open game's own words for some commands. */
export type CommandLabels = Partial<Record<CommandId, string>>

function shortcutOf(command: CommandId): string | undefined {
  return (SHORTCUTS as Partial<Record<CommandId, string>>)[command]
}

/** A command's whole chord, as Electron writes it. */
export function acceleratorOf(command: CommandId): string | undefined {
  const key = shortcutOf(command)
  return key ? `CmdOrCtrl+${key}` : (BARE_KEYS as Partial<Record<CommandId, string>>)[command]
}

type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>

/** Cmd on a Mac, where Ctrl and a letter move the caret; Ctrl anywhere else. */
export const holdsCommandKey = ({ ctrlKey, metaKey }: Keystroke, isMac: boolean): boolean =>
  isMac ? metaKey && !ctrlKey : ctrlKey && !metaKey

export function commandFor(stroke: Keystroke, isMac: boolean): CommandId | undefined {
  const { key, code, shiftKey, altKey } = stroke
  if (altKey) return undefined
  if (!holdsCommandKey(stroke, isMac)) return KEYED_COMMANDS.find((command) => acceleratorOf(command) === key)
  // On an AZERTY keyboard the digit keys give other characters.
  const pressed = /^Digit(\d)$/.exec(code)?.[1] ?? `${shiftKey ? 'Shift+' : ''}${key.toUpperCase()}`
  if (pressed === 'Y') return 'redo'
  return (Object.keys(SHORTCUTS) as CommandId[]).find((command) => shortcutOf(command) === pressed)
}
