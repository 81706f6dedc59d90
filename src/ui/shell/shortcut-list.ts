import { acceleratorOf, KEYED_COMMANDS, type CommandId } from '@/host/commands'
import type { MessageKey } from '@/core/i18n/message'

/** What it does, then each chord that does it. */
type Shortcut = [action: MessageKey, ...chords: string[]]

const SECOND_KEYS: Partial<Record<CommandId, string>> = { redo: 'CmdOrCtrl+Y', shortcuts: '?' }

const commands = KEYED_COMMANDS.map((id): Shortcut => [
  `command.${id}`,
  ...[acceleratorOf(id), SECOND_KEYS[id]].filter((chord) => chord !== undefined),
])

/** Every shortcut, by where it works. A screen that listens for a key adds its line here. */
export const SHORTCUT_GROUPS: { title: MessageKey; shortcuts: Shortcut[] }[] = [
  { title: 'keys.everywhere', shortcuts: commands },
  {
    title: 'keys.moving',
    shortcuts: [
      ['keys.nextControl', 'Tab', 'Shift+Tab'],
      ['keys.nextRegion', 'F6', 'Shift+F6'],
      ['keys.close', 'Esc'],
      ['keys.zoom', 'CmdOrCtrl+Plus', 'CmdOrCtrl+−'],
      ['menu.resetZoom', 'CmdOrCtrl+0'],
    ],
  },
  {
    title: 'keys.lists',
    shortcuts: [
      ['keys.nextRow', 'Up', 'Down'],
      ['keys.nextPage', 'PageUp', 'PageDown'],
      ['keys.ends', 'Home', 'End'],
      ['keys.open', 'Enter'],
      ['keys.tick', 'Space'],
      ['keys.tickRange', 'Shift+Click'],
    ],
  },
  {
    title: 'keys.sheet',
    shortcuts: [
      ['keys.nextStage', 'CmdOrCtrl+Enter'],
      ['keys.tab', 'Alt+1…6'],
      ['keys.roll', 'Enter'],
      ['keys.explain', 'Shift+Enter'],
      ['keys.nudge', 'Up', 'Down'],
      ['keys.giveUp', 'Esc'],
    ],
  },
  {
    title: 'notes.keys',
    shortcuts: [
      ['notes.mark.link', '@', '[['],
      ['notes.mark.bold', 'CmdOrCtrl+B'],
      ['notes.mark.italic', 'CmdOrCtrl+I'],
    ],
  },
  {
    title: 'command.fights',
    shortcuts: [
      ['keys.nextTurn', 'CmdOrCtrl+Enter'],
      ['keys.nextFigure', 'Up', 'Down'],
      ['keys.orderAndAttack', 'F8'],
    ],
  },
  {
    title: 'map.title',
    shortcuts: [
      ['map.keys.figure', 'Right', 'Left'],
      ['map.keys.move', 'M', 'Shift+M'],
      ['map.keys.turn', 'R', 'Shift+R'],
      ['map.keys.cursor', 'Up', 'Shift+Up'],
      ['map.keys.zoom', 'Plus', '−', '0'],
    ],
  },
  {
    title: 'making.editor',
    shortcuts: [
      ['making.keys.lines', 'V', 'W', 'R', 'D'],
      ['making.keys.areas', 'C', 'G', 'H'],
      ['making.keys.markers', 'O', 'T'],
      ['making.keys.pick', 'Enter', 'Shift+Enter'],
      ['making.keys.finish', 'Esc', 'Backspace'],
      ['making.keys.snap', 'S', 'Alt'],
      ['making.keys.next', 'PageDown', 'PageUp'],
      ['making.keys.box', 'B', 'CmdOrCtrl+A'],
      ['making.keys.move', 'M', 'Shift+M'],
      ['making.keys.corner', 'N', 'P'],
      ['making.keys.rename', 'F2', 'Delete'],
      ['making.keys.copy', 'CmdOrCtrl+C', 'CmdOrCtrl+V'],
      ['making.keys.duplicate', 'CmdOrCtrl+X', 'CmdOrCtrl+D'],
    ],
  },
  {
    title: 'command.echo',
    shortcuts: [
      ['keys.condition', 'E', 'C', 'H', 'O'],
      ['keys.confirm', 'Enter'],
      ['keys.backToEcho', 'F2'],
    ],
  },
]
