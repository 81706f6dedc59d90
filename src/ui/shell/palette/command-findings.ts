import { computed, type ComputedRef } from 'vue'
import { useRouter } from 'vue-router'
import type { CommandId } from '@/host/commands'
import { THEMES } from '@/host/host'
import { hasPrinter, loadPrinter } from '@/print/games'
import { msg, type Label, type MessageKey } from '@/core/i18n/message'
import { LANGUAGES } from '@/core/i18n/text'
import { useCharacterActions } from '@/ui/features/character/actions'
import { useFiles } from '@/ui/features/export/files'
import { useFights } from '@/ui/features/fight/fights'
import type { GameCommand } from '@/ui/features/workspace/games'
import { awaited } from '@/ui/kit/awaited'
import { nameOf, say, t } from '@/ui/kit/i18n'
import { usePrinting } from '@/ui/features/print/printing'
import { usePosts } from '@/ui/features/post/posts'
import { useBulk } from '@/ui/features/cast/bulk'
import { useCommands } from '@/ui/shell/commands'
import { keysOf } from '@/ui/kit/shortcuts'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { usePreferences } from '@/ui/features/workspace/preferences'
import { useRoster } from '@/ui/features/workspace/roster'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { useTables } from '@/ui/features/import/tables/tables'
import { finding, type Finding } from './finding'

const OFFERED: CommandId[] = [
  'newCharacter',
  'import',
  'export',
  'exportPocket',
  'exportCampaign',
  'print',
  'printCampaign',
  'toggleLog',
  'help',
  'shortcuts',
]

const SPREADSHEET_WORDS = 'csv xlsx excel tableur spreadsheet'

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

export function useCommandFindings(): ComputedRef<Finding[]> {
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
  const aids = awaited(async () => {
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
    ...(commands.singledOut().length > 0 || useRoster().byName.some(({ archived }) => !archived)
      ? [
          finding(msg('roster.exportCsv'), async () => (tables.exporting = await commands.targets()), {
            text: SPREADSHEET_WORDS,
          }),
        ]
      : []),
    finding(msg('campaign.new'), () => (commands.creatingCampaign = true)),
    finding(msg('welcome.blank'), actions.createBlank),
    finding(msg(actions.readyMade.label), () =>
      router.push({ name: 'roster' }).then(() => actions.readyMade.run()),
    ),
    ...campaign.current.squads.map((squad) =>
      finding(msg('palette.exportSquad', { name: nameOf(squad) }), () => files.exportSquad(squad.id)),
    ),
    ...campaign.current.squads.map((squad) =>
      finding(msg('print.squad', { name: nameOf(squad) }), () => printing.openSquad(squad.id)),
    ),
    ...campaign.current.missions.map((mission) =>
      finding(msg('dossier.printNamed', { name: nameOf(mission) }), () => printing.openMission(mission.id)),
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
