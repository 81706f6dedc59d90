/** What the menu and the keyboard can ask of the app, with each one's key after Ctrl or Cmd. */
export const SHORTCUTS = {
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

export type CommandId =
  keyof typeof SHORTCUTS | 'exportSquad' | 'exportCampaign' | 'printCampaign' | 'printAids'

export function shortcutOf(command: CommandId): string | undefined {
  return (SHORTCUTS as Partial<Record<CommandId, string>>)[command]
}

type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>

export function commandFor({
  key,
  code,
  ctrlKey,
  metaKey,
  shiftKey,
  altKey,
}: Keystroke): CommandId | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined
  // On an AZERTY keyboard the digit keys give other characters.
  const pressed = /^Digit(\d)$/.exec(code)?.[1] ?? `${shiftKey ? 'Shift+' : ''}${key.toUpperCase()}`
  if (pressed === 'Y') return 'redo'
  return (Object.keys(SHORTCUTS) as CommandId[]).find((command) => shortcutOf(command) === pressed)
}
