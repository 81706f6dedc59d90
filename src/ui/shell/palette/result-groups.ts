import { BookOpen, ChevronRight, Compass, Dices, Flag, Library, Swords, User, Users } from '@lucide/vue'
import { computed, type Component, type ComputedRef } from 'vue'
import { useRouter, type RouteLocationRaw } from 'vue-router'
import type { CommandId } from '@/host/commands'
import { readDice } from '@/core/dice/expression'
import { msg, type MessageKey } from '@/core/i18n/message'
import { fold } from '@/core/i18n/text'
import { kindName, searchTextOf } from '@/ui/features/catalogue/field-text'
import { useFreeRoll } from '@/ui/features/dice/free-roll'
import { dotted, say, sortedBy, tBuilt } from '@/ui/kit/i18n'
import { keysOf } from '@/ui/kit/shortcuts'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useCommandFindings } from './command-findings'
import { finding, type Finding } from './finding'
import type { Group } from './ranking'
import { useCampaignFindings, useCharacterFindings, useFightFindings } from './record-findings'

export interface ResultGroup extends Group<Finding> {
  id:
    | 'dice'
    | 'commands'
    | 'screens'
    | 'characters'
    | 'missions'
    | 'squads'
    | 'fights'
    | 'texts'
    | 'catalogue'
    | 'rules'
  icon: Component
}

const SCREENS: [label: MessageKey, to: RouteLocationRaw, command?: CommandId][] = [
  ['command.roster', { name: 'roster' }, 'roster'],
  ['command.fights', { name: 'fights' }],
  ['command.echo', { name: 'echo' }],
  ['command.echoDecks', { name: 'echo', params: { section: 'decks' } }],
  ['command.campaign', { name: 'campaign' }],
  ['campaign.missions', { name: 'campaign', params: { section: 'missions' } }],
  ['campaign.pages', { name: 'campaign', params: { section: 'pages' } }],
  ['campaign.maps', { name: 'campaign', params: { section: 'maps' } }],
  ['campaign.squads', { name: 'campaign', params: { section: 'squads' } }],
  ['command.library', { name: 'library' }],
  ['library.tables', { name: 'library', params: { section: 'tables' } }],
  ['library.packs', { name: 'library', params: { section: 'packs' } }],
  ['command.rules', { name: 'rules' }],
  ['reference.options', { name: 'rules', params: { topic: 'options' } }],
  ['command.safety', { name: 'safety' }],
  ['safety.section.backups', { name: 'safety', params: { section: 'backups' } }],
  ['safety.section.bin', { name: 'safety', params: { section: 'bin' } }],
  ['menu.help', { name: 'help' }],
  ['command.settings', { name: 'settings' }, 'settings'],
]

/** All that the palette can reach. Between equal matches, the earlier group wins. */
export function useResultGroups(): {
  everything: ComputedRef<ResultGroup[]>
  offered: ComputedRef<ResultGroup[]>
  /** The roll that a query such as "2d6" asks for. */
  diceIn(query: string): ResultGroup[]
} {
  const router = useRouter()
  const campaign = useCampaign()
  const commands = useCommandFindings()
  const characters = useCharacterFindings()
  const fights = useFightFindings()
  const missions = useCampaignFindings('mission')
  const squads = useCampaignFindings('squad')
  const roll = useFreeRoll()

  const screens = computed(() =>
    SCREENS.filter(([key]) => key !== 'campaign.squads' || campaign.ui.campaignSections.includes('squads'))
      .filter(([key]) => key !== 'campaign.maps' || campaign.game.maps)
      .map(([key, to, command]) =>
        finding(msg(key), () => router.push(to), { keys: command && keysOf(command) }),
      )
      .toSpliced(
        1,
        0,
        ...Object.entries(campaign.ui.pages).map(([name, { label }]) =>
          finding(label, () => router.push({ name })),
        ),
      ),
  )
  const entries = computed(() =>
    sortedBy(
      [...campaign.catalogue.values()].filter(({ hidden }) => !hidden),
      ({ entry }) => entry.name,
    ).map(({ entry }): Finding => ({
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

  const offered = computed((): ResultGroup[] => [
    { id: 'commands', icon: ChevronRight, items: commands.value },
    { id: 'screens', icon: Compass, items: screens.value },
  ])
  const everything = computed((): ResultGroup[] => [
    { id: 'characters', icon: User, items: characters.value },
    ...offered.value.toReversed(),
    { id: 'missions', icon: Flag, items: missions.value },
    { id: 'squads', icon: Users, items: squads.value },
    { id: 'fights', icon: Swords, items: fights.value },
    { id: 'catalogue', icon: Library, items: entries.value },
    { id: 'rules', icon: BookOpen, items: topics.value },
  ])
  function diceIn(query: string): ResultGroup[] {
    const dice = readDice(query)
    if ('key' in dice) return []
    const items = [finding(msg('dice.rollNamed', { text: dice.text }), () => roll(dice))]
    return [{ id: 'dice', icon: Dices, items }]
  }
  return { everything, offered, diceIn }
}
