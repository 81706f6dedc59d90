import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import { host } from '@/host'
import { commandFor, COMMANDS, type CommandId } from '@/host/commands'
import { settleField } from '@/host/settle-field'
import { useCharacterActions } from '@/ui/features/character/actions'
import { loadFiles } from '@/ui/features/export/load'
import { discardDraft } from '@/ui/kit/draft'
import { rewording, t } from '@/ui/kit/i18n'
import { loadPrinting } from '@/ui/features/print/load'
import { useListing } from '@/ui/features/cast/listing'
import { useOpening } from '@/ui/features/import/opening'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { useToasts } from '@/ui/features/workspace/toasts'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { IS_MAC, isTyping } from '@/ui/kit/shortcuts'
import { useLogColumn } from './log-column'

/** A search box and its like keep the system's own undo; a field of the data uses the app's. */
function hasOwnUndo(element: Element | null): boolean {
  return element?.matches(':read-write:not([data-app-undo])') ?? false
}

/** What the native menu, the keyboard and the palette can ask for. */
export const useCommands = defineStore('commands', () => {
  const router = useRouter()
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const logColumn = useLogColumn()
  const roster = useRoster()
  const listing = useListing()
  const actions = useCharacterActions()
  const opening = useOpening()
  const paletteOpen = ref(false)
  const shortcutsOpen = ref(false)
  const creatingCampaign = ref(false)

  /** The open character, or those ticked in the roster. */
  function singledOut(): string[] {
    const { name, params } = router.currentRoute.value
    if (name === 'character') return [String(params.id)]
    return name === 'roster' ? listing.selection.map(({ id }) => id) : []
  }

  /** Those singled out, or else the whole roster. */
  async function targets(): Promise<string[]> {
    const ids = singledOut()
    if (ids.length > 0) return ids
    await roster.whole()
    return roster.byName.flatMap(({ id, archived }) => (archived ? [] : id))
  }

  /** What is on the screen. */
  async function print(): Promise<void> {
    const printing = await loadPrinting()
    const { name, params } = router.currentRoute.value
    if (name === 'fight') return printing.openFight(String(params.id))
    return name === 'rules' ? printing.openRules() : printing.open(await targets())
  }

  const handlers: Record<CommandId, () => unknown> = {
    palette: () => (paletteOpen.value = true),
    newCharacter: () => actions.create.run(),
    import: opening.choose,
    exportPocket: async () => (await loadFiles()).exportPocketSheet(await targets()),
    export: async () => (await loadFiles()).exportCharacters(await targets()),
    exportSquad: async () => (await loadFiles()).chooseAndExportSquad(),
    exportCampaign: async () => (await loadFiles()).exportCampaign(),
    print,
    printCampaign: async () => (await loadPrinting()).openCampaign(),
    printAids: async () => (await loadPrinting()).openAids(),
    undo: workspace.undo,
    redo: workspace.redo,
    roster: () => router.push({ name: 'roster' }),
    settings: () => router.push({ name: 'settings' }),
    shortcuts: () => (shortcutsOpen.value = !shortcutsOpen.value),
    help: () => router.push({ name: 'help' }),
    toggleLog: logColumn.toggle,
  }

  return {
    paletteOpen,
    shortcutsOpen,
    creatingCampaign,
    singledOut,
    targets,
    perform: (command: CommandId): unknown =>
      // The palette does its own waiting, and keeps what is typed meanwhile.
      campaign.isReady || command === 'palette'
        ? handlers[command]()
        : campaign.ready().then(handlers[command]),
  }
})

/** Runs the commands of the native menu and of the keyboard, and opens the files that the system hands over. */
export function listenForCommands(): void {
  const commands = useCommands()
  const toasts = useToasts()

  function step(direction: 'undo' | 'redo'): void {
    if (hasOwnUndo(document.activeElement)) document.execCommand(direction)
    else if (direction === 'redo' || !discardDraft()) commands.perform(direction)
  }

  async function run(command: CommandId): Promise<void> {
    try {
      if (command === 'undo' || command === 'redo') return step(command)
      if (command === 'palette' && commands.paletteOpen) return void (commands.paletteOpen = false)
      if (command === 'shortcuts') return void commands.perform(command)
      if (document.querySelector('[role=dialog]')) return
      settleField()
      await commands.perform(command)
    } catch (error) {
      // A call that came through the bridge raises no `unhandledrejection` in the page.
      toasts.report(error)
    }
  }

  watchEffect(() => {
    const reworded = COMMANDS.filter((id) => rewording.value?.[`command.${id}`])
    void host.rewordMenu(Object.fromEntries(reworded.map((id) => [id, t(`command.${id}`)])))
  })
  host.onCommand(run)
  host.onFiles((files) => {
    settleField()
    void useOpening().open(files)
  })
  useEventListener('keydown', (event) => {
    const command = event.key === '?' && !isTyping(event) ? 'shortcuts' : commandFor(event, IS_MAC)
    if (!command) return
    event.preventDefault()
    void run(command)
  })
}
