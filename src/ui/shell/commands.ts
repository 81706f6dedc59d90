import { useEventListener } from '@vueuse/core'
import { useRoute, useRouter } from 'vue-router'
import { host } from '@/host'
import { commandFor, type CommandId } from '@/host/commands'
import { settleField } from '@/host/settle-field'
import { useCharacterActions } from '@/ui/character/actions'
import { useFiles } from '@/ui/character/files'
import { discardDraft } from '@/ui/components/draft'
import { usePreferences } from '@/ui/stores/preferences'
import { useRoster } from '@/ui/stores/roster'
import { useToasts } from '@/ui/stores/toasts'
import { useWorkspace } from '@/ui/stores/workspace'

/** A search box and its like keep the system's own undo; a field of the data uses the app's. */
function hasOwnUndo(element: Element | null): boolean {
  return element?.matches(':read-write:not([data-app-undo])') ?? false
}

/** Runs the commands of the native menu and of the keyboard. */
export function listenForCommands(): void {
  const route = useRoute()
  const router = useRouter()
  const workspace = useWorkspace()
  const preferences = usePreferences()
  const roster = useRoster()
  const actions = useCharacterActions()
  const files = useFiles()
  const toasts = useToasts()

  /** The open character, or else the whole roster. */
  const targets = (): string[] =>
    route.name === 'character'
      ? [String(route.params.id)]
      : roster.byName.flatMap(({ id, archived }) => (archived ? [] : id))

  function step(direction: 'undo' | 'redo'): void {
    if (hasOwnUndo(document.activeElement)) document.execCommand(direction)
    else if (direction === 'redo' || !discardDraft()) workspace[direction]()
  }

  const handlers: Record<CommandId, () => unknown> = {
    newCharacter: actions.createGuided,
    import: files.chooseAndImport,
    export: () => files.exportCharacters(targets()),
    print: () => files.print(targets()),
    undo: () => step('undo'),
    redo: () => step('redo'),
    roster: () => router.push({ name: 'roster' }),
    settings: () => router.push({ name: 'settings' }),
    toggleLog: () => (preferences.chosen.logOpen = !preferences.chosen.logOpen),
  }

  async function run(command: CommandId): Promise<void> {
    const isStep = command === 'undo' || command === 'redo'
    if (!isStep && document.querySelector('[role=dialog]')) return
    try {
      if (!isStep) settleField()
      await handlers[command]()
    } catch (error) {
      // A call that came through the bridge raises no `unhandledrejection` in the page.
      toasts.report(error)
    }
  }

  host.onCommand(run)
  useEventListener('keydown', (event) => {
    const command = commandFor(event)
    if (!command) return
    event.preventDefault()
    void run(command)
  })
}
