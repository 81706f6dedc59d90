import { BookOpen, ChevronRight, Compass, Library, Swords, User } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { computed, shallowRef, type Component, type ComputedRef } from 'vue'
import { useRouter, type RouteLocationRaw } from 'vue-router'
import type { CommandId } from '@/host/commands'
import { THEMES } from '@/host/host'
import { hasPrinter, loadPrinter } from '@/print/games'
import { msg, type Label, type MessageKey } from '@/rules/core/message'
import { fold, LANGUAGES, spellingsOf } from '@/rules/core/text'
import { cachedSummaries, type Summary } from '@/storage/summaries'
import { roleWords } from '@/ui/campaign/roles'
import { kindName, searchTextOf } from '@/ui/catalogue/field-text'
import { useCharacterActions } from '@/ui/character/actions'
import { useFiles } from '@/ui/character/files'
import { fightName, phaseOf, useFights } from '@/ui/fights/fights'
import type { GameCommand } from '@/ui/games'
import { dotted, inEachLanguage, nameOf, say, sortedBy, t, tBuilt } from '@/ui/i18n'
import { usePrinting } from '@/ui/print/printing'
import { usePosts } from '@/ui/post/posts'
import { useBulk } from '@/ui/roster/bulk'
import { haystackOf } from '@/ui/roster/listing'
import { useCommands } from '@/ui/shell/commands'
import { screensOf } from '@/ui/shell/game-screens'
import { keysOf } from '@/ui/shell/shortcuts'
import { useCampaign } from '@/ui/stores/campaign'
import { usePreferences } from '@/ui/stores/preferences'
import { useRoster } from '@/ui/stores/roster'
import { useWorkspace } from '@/ui/stores/workspace'
import { useTables } from '@/ui/tables/tables'
import type { Searchable } from './ranking'

export interface Finding extends Searchable {
  label: Label
  /** Worked out only for the few that are shown. */
  detail?(): string
  keys?: string
  run(): unknown
}

export interface Shelf {
  id: 'commands' | 'screens' | 'characters' | 'fights' | 'catalogue' | 'rules'
  icon: Component
  items: readonly Finding[]
}

const OFFERED: CommandId[] = [
  'newCharacter',
  'import',
  'export',
  'exportCampaign',
  'print',
  'printCampaign',
  'toggleLog',
  'shortcuts',
]

const SPREADSHEET_WORDS = 'csv xlsx excel tableur spreadsheet'

const SCREENS: [label: MessageKey, to: RouteLocationRaw, command?: CommandId][] = [
  ['command.roster', { name: 'roster' }, 'roster'],
  ['command.fights', { name: 'fights' }],
  ['command.echo', { name: 'echo' }],
  ['command.echoDecks', { name: 'echo', params: { section: 'decks' } }],
  ['command.campaign', { name: 'campaign' }],
  ['campaign.missions', { name: 'campaign', params: { section: 'missions' } }],
  ['campaign.squads', { name: 'campaign', params: { section: 'squads' } }],
  ['command.library', { name: 'library' }],
  ['library.tables', { name: 'library', params: { section: 'tables' } }],
  ['library.packs', { name: 'library', params: { section: 'packs' } }],
  ['command.rules', { name: 'rules' }],
  ['reference.options', { name: 'rules', params: { topic: 'options' } }],
  ['command.safety', { name: 'safety' }],
  ['safety.section.backups', { name: 'safety', params: { section: 'backups' } }],
  ['safety.section.bin', { name: 'safety', params: { section: 'bin' } }],
  ['command.settings', { name: 'settings' }, 'settings'],
]

function finding(label: Label, run: () => unknown, more: Partial<Finding> = {}): Finding {
  const aliases = fold(spellingsOf(inEachLanguage((words) => words.say(label))).join(' '))
  return { label, run, ...more, name: fold(say(label)), aliases, text: `${aliases} ${more.text ?? ''}` }
}

/** What the roster's selection bar does, for the open character or those ticked. */
function useDeedFindings(): ComputedRef<Finding[]> {
  const commands = useCommands()
  const roster = useRoster()
  const campaign = useCampaign()
  const bulk = useBulk()
  const posts = usePosts()

  return computed(() => {
    const ids = commands.singledOut()
    const first = roster.summaries.get(ids[0] ?? '')
    if (!first) return []
    const detail = (): string => (ids.length > 1 ? t('roster.count', { count: ids.length }) : nameOf(first))
    const deeds: [MessageKey, () => unknown][] = [
      ['roster.tag', () => (bulk.asking = { deed: 'tag', ids })],
      ['roster.move', () => (bulk.asking = { deed: 'move', ids })],
      ['roster.duplicate', () => bulk.duplicate(ids)],
      ['post.open', () => posts.openCharacters(ids)],
      ['roster.heal', () => bulk.heal(ids)],
      ['roster.makeTemplate', () => bulk.makeTemplate(ids)],
      [first.archived ? 'roster.unarchive' : 'roster.archive', () => bulk.archive(ids, !first.archived)],
      ['common.delete', () => bulk.remove(ids)],
    ]
    return deeds
      .filter(([key]) => key !== 'roster.makeTemplate' || campaign.roles.includes('template'))
      .map(([key, run]) => finding(msg(key), run, { detail }))
  })
}

function useCommandFindings(): ComputedRef<Finding[]> {
  const router = useRouter()
  const workspace = useWorkspace()
  const campaign = useCampaign()
  const commands = useCommands()
  const actions = useCharacterActions()
  const files = useFiles()
  const printing = usePrinting()
  const tables = useTables()
  const fights = useFights()
  const deeds = useDeedFindings()
  const { chosen } = usePreferences()
  const aids = computedAsync(async () => {
    const { game } = campaign.current
    if (!hasPrinter(game)) return []
    const { layouts } = await loadPrinter(game)
    return layouts.filter(({ scope }) => scope === 'campaign')
  }, [])

  const command = (id: CommandId, detail?: Label): Finding =>
    finding(msg(`command.${id}`), () => commands.perform(id), {
      keys: keysOf(id),
      detail: () => say(detail ?? ''),
    })
  const setting = (label: MessageKey, value: MessageKey, run: () => unknown): Finding =>
    finding(msg('common.labelled', { label: msg(label), value: msg(value) }), run)
  /** On the screen itself, what its address has chosen stays. */
  function go({ name, query }: GameCommand['to']): unknown {
    const here = router.currentRoute.value
    return router.push({ name, query: { ...(here.name === name && here.query), ...query } })
  }
  const switchTo = (id: string): Promise<void> =>
    router.push({ name: 'roster' }).then(() => campaign.open(id))

  return computed(() => [
    ...OFFERED.map((id) => command(id)),
    ...(workspace.undoLabel ? [command('undo', workspace.undoLabel)] : []),
    ...(workspace.redoLabel ? [command('redo', workspace.redoLabel)] : []),
    ...deeds.value,
    finding(msg('fight.new'), () => fights.create()),
    ...(campaign.ui.commands ?? []).map(({ label, to }) => finding(label, () => go(to))),
    finding(msg('welcome.table'), () => router.push({ name: 'import' }), { text: SPREADSHEET_WORDS }),
    ...(commands.targets().length > 0
      ? [
          finding(msg('roster.exportCsv'), () => (tables.exporting = commands.targets()), {
            text: SPREADSHEET_WORDS,
          }),
        ]
      : []),
    finding(msg('campaign.new'), () => (commands.creatingCampaign = true)),
    finding(msg('welcome.blank'), actions.createBlank),
    finding(msg(campaign.game.bands ? 'bands.readyMade' : 'welcome.party'), () =>
      router.push({ name: 'roster' }).then(actions.addReadyMade),
    ),
    ...campaign.current.squads.map((squad) =>
      finding(msg('palette.exportSquad', { name: nameOf(squad) }), () => files.exportSquad(squad.id)),
    ),
    ...campaign.current.squads.map((squad) =>
      finding(msg('print.squad', { name: nameOf(squad) }), () => printing.openSquad(squad.id)),
    ),
    ...aids.value.map(({ id, label }) =>
      finding(msg('print.named', { layout: label }), () => printing.openAids(id)),
    ),
    ...campaign.all.flatMap(({ id, data: { name } }) =>
      id === campaign.id ? [] : finding(msg('palette.openCampaign', { name }), () => switchTo(id)),
    ),
    ...THEMES.map((theme) => setting('settings.theme', `theme.${theme}`, () => (chosen.theme = theme))),
    ...LANGUAGES.map((it) => setting('settings.language', `language.${it}`, () => (chosen.language = it))),
  ])
}

/** The open campaign's characters, then those of the others once they are read; the archived come last. */
function useCharacterFindings(): ComputedRef<Finding[]> {
  const router = useRouter()
  const { data } = useWorkspace()
  const campaign = useCampaign()
  const roster = useRoster()
  const elsewhere = shallowRef<Summary[]>([])

  const others = campaign.all.filter(({ id }) => id !== campaign.id)
  void Promise.all(others.map(({ id }) => cachedSummaries(data.repository.database, id))).then((found) => {
    if (others.length > 0) elsewhere.value = found.flat().sort((a, b) => (a.sortKey < b.sortKey ? -1 : 1))
  })

  function detailOf({ campaignId, traits, player, role, archived }: Summary): string {
    const home = campaignId === campaign.id ? undefined : data.get('campaign', campaignId)?.name
    const standing = role === 'player' ? [player] : roleWords(role)
    return dotted([home ?? '', archived ? t('cast.archived') : '', ...traits, ...standing].filter(Boolean))
  }

  return computed(() => {
    const all = [...roster.byName, ...elsewhere.value]
    return [...all.filter((it) => !it.archived), ...all.filter((it) => it.archived)].map((summary) => ({
      label: nameOf(summary),
      name: fold(summary.name),
      text: haystackOf(summary),
      detail: () => detailOf(summary),
      run: () => router.push({ name: 'character', params: { id: summary.id } }),
    }))
  })
}

function useFightFindings(): ComputedRef<Finding[]> {
  const router = useRouter()
  const fights = useFights()
  void fights.load()

  return computed(() =>
    fights.all.map(({ id, data }) =>
      finding(fightName(data), () => router.push({ name: 'fight', params: { id } }), {
        detail: () => phaseOf(data),
      }),
    ),
  )
}

/** All that the palette can reach. Between equal matches, the earlier shelf wins. */
export function useShelves(): { everything: ComputedRef<Shelf[]>; offered: ComputedRef<Shelf[]> } {
  const router = useRouter()
  const campaign = useCampaign()
  const commands = useCommandFindings()
  const characters = useCharacterFindings()
  const fights = useFightFindings()

  const screens = computed(() =>
    SCREENS.filter(([key]) => key !== 'campaign.squads' || !campaign.ui.bands)
      .map(([key, to, command]) =>
        finding(msg(key), () => router.push(to), { keys: command && keysOf(command) }),
      )
      .toSpliced(
        1,
        0,
        ...screensOf(campaign.ui).map(({ name, label }) => finding(label, () => router.push({ name }))),
      ),
  )
  const entries = computed(() =>
    sortedBy([...campaign.catalogue.values()], ({ entry }) => entry.name).map(({ entry }): Finding => ({
      label: entry.name,
      name: fold(say(entry.name)),
      aliases: searchTextOf(entry).name,
      text: searchTextOf(entry).all,
      detail: () => dotted([kindName(entry.kind), ...campaign.ui.entries.summary(entry, campaign.catalogue)]),
      run: () =>
        router.push({ name: 'library', params: { section: entry.kind }, query: { entry: entry.id } }),
    })),
  )
  const topics = computed(() =>
    campaign.ui.reference.map(({ id, section }) => {
      const key = `${campaign.current.game}.topic.${id}`
      return finding(msg(key as MessageKey), () => router.push({ name: 'rules', params: { topic: id } }), {
        text: fold(`${section ?? ''} ${tBuilt(`${key}.text`)}`),
        detail: () => section ?? '',
      })
    }),
  )

  const offered = computed((): Shelf[] => [
    { id: 'commands', icon: ChevronRight, items: commands.value },
    { id: 'screens', icon: Compass, items: screens.value },
  ])
  const everything = computed((): Shelf[] => [
    { id: 'characters', icon: User, items: characters.value },
    ...offered.value.toReversed(),
    { id: 'fights', icon: Swords, items: fights.value },
    { id: 'catalogue', icon: Library, items: entries.value },
    { id: 'rules', icon: BookOpen, items: topics.value },
  ])
  return { everything, offered }
}
