import { useEventListener } from '@vueuse/core'
import { between, centreOf, segmentsOf, type Point } from '@/core/map/plane'
import { holdsCommandKey } from '@/host/commands'
import { IS_MAC, isOverlaid, isTyping } from '@/ui/kit/shortcuts'
import type { Editor } from './editor'
import type { SelectionActions } from './selection-actions'
import { TOOL_IDS, TOOLS, type Tool } from './tools'
import type { Drawer } from './use-drawing'
import type { Selector } from './use-selecting'

type Keys = Record<string, (event: KeyboardEvent) => unknown>

interface Parts {
  editor: Editor
  drawer: Drawer
  selector: Selector
  actions: SelectionActions
  take(tool: Tool): void
  /** Gives the map the keyboard, with the cursor at a point. */
  aimFrom(point: Point): void
  rename(): void
}

/** The editor's keys, which `shell/shortcut-list.ts` lists. The map itself has the arrows and Enter. */
export function listenForKeys({ editor, drawer, selector, actions, take, aimFrom, rename }: Parts): void {
  const here = (): Point => editor.pointer ?? { x: editor.map.width / 2, y: editor.map.height / 2 }

  function selectNext(step: 1 | -1): void {
    const { features } = editor.map
    const from = editor.selected[0] ? features.indexOf(editor.selected[0]) : Math.min(0, -step)
    const next = features.at((from + step) % features.length)
    if (!next) return
    take('select')
    editor.select([next])
    const [stretch] = segmentsOf(next.points)
    aimFrom(stretch ? between(...stretch) : centreOf(next.points))
  }

  function toNextCorner(): void {
    const points = editor.selected[0]?.points ?? []
    const { x, y } = here()
    const at = points.findIndex((it) => it.x === x && it.y === y)
    const next = points[(at + 1) % points.length]
    if (next) aimFrom(next)
  }

  function lift({ shiftKey }: KeyboardEvent): void {
    aimFrom(here())
    selector.lift(here(), !shiftKey)
  }

  function startBox(): void {
    take('select')
    aimFrom(here())
    selector.startBox(here())
  }

  function selectAll(): void {
    take('select')
    editor.select(editor.map.features)
  }

  const plain: Keys = {
    ...Object.fromEntries(TOOL_IDS.map((id) => [TOOLS[id].key, () => take(id)])),
    S: () => (editor.snaps = !editor.snaps),
    B: startBox,
    M: lift,
    N: toNextCorner,
    P: () => selector.doubleClick(here()),
    F2: rename,
    PAGEDOWN: () => selectNext(1),
    PAGEUP: () => selectNext(-1),
    DELETE: actions.remove,
    BACKSPACE: () => (drawer.hasBegun ? drawer.takeBack() : actions.remove()),
    ESCAPE: () => (editor.tool === 'select' ? selector.escape() : drawer.escape() || take('select')),
  }
  const withCommand: Keys = {
    A: selectAll,
    C: actions.copy,
    X: () => [actions.copy(), actions.remove()],
    V: actions.paste,
    D: actions.duplicate,
  }

  useEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.altKey || isTyping(event) || isOverlaid()) return
    const isPlain = !event.ctrlKey && !event.metaKey
    const run = (isPlain ? plain : holdsCommandKey(event, IS_MAC) ? withCommand : {})[event.key.toUpperCase()]
    if (!run) return
    event.preventDefault()
    if (!event.repeat || event.key.startsWith('Page')) run(event)
  })
}
