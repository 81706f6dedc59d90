// What links lead to: its name, where it opens, and a few words on it.
import { defineStore } from 'pinia'
import { shallowReactive } from 'vue'
import { useRouter, type RouteLocationRaw } from 'vue-router'
import { personaOf } from '@/core/character/persona'
import { loadedGame } from '@/core/game/registry'
import { msg, type Param } from '@/core/i18n/message'
import type { Target } from '@/core/notes/links'
import { isBinned } from '@/storage/bin'
import { loadTargets } from '@/storage/linked'
import { kindName } from '@/ui/features/catalogue/field-text'
import { usePlaces, type Address } from '@/ui/features/search/places'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { dotted, nameOf, say, t } from '@/ui/kit/i18n'
import type { Text } from '@/core/i18n/text'
import { nameIn } from '@/formats/matricule/stored-record'

export interface Found {
  name: string
  to: RouteLocationRaw
  open(): Promise<unknown>
  /** What it is, in a line. */
  about(): string
  /** Markdown. */
  text: string
}

export const useTargets = defineStore('link-targets', () => {
  const { data } = useWorkspace()
  const campaign = useCampaign()
  const roster = useRoster()
  const places = usePlaces()
  const router = useRouter()

  const at = (kind: Address['kind'], id: string, campaignId: string): Pick<Found, 'to' | 'open'> => ({
    to: places.routeTo({ kind, id, campaignId }),
    open: () => places.open({ kind, id, campaignId }),
  })

  function character(id: string): Found | undefined {
    const found = data.get('character', id)
    const home = found && data.get('campaign', found.campaignId)
    if (!found || !home) return undefined
    const { occupation, look, manner } = personaOf(found)
    const traits = (): Param[] => loadedGame(found.game).glance(found.sheet, home.ruleset).traits
    return {
      name: nameOf(found),
      ...at('character', id, found.campaignId),
      about: () => dotted([...new Set([occupation, ...traits().map(say)])].filter(Boolean)),
      text: [look, manner, found.story].filter(Boolean).join('\n'),
    }
  }

  function mission(id: string): Found | undefined {
    for (const { id: campaignId, data: home } of [campaign.record, ...campaign.all]) {
      const found = home.missions.find((it) => it.id === id)
      if (!found) continue
      const about = (): string => t('notes.kind.mission')
      return { name: nameOf(found), ...at('mission', id, campaignId), about, text: found.briefing }
    }
    return undefined
  }

  function fight(id: string): Found | undefined {
    const found = data.get('fight', id)
    if (!found) return undefined
    const { campaignId, phase, round, fighters, notes = '' } = found
    return {
      name: nameOf({ name: say(found.name) }),
      ...at('fight', id, campaignId),
      about: () =>
        dotted([
          t('notes.kind.fight'),
          t(`fight.phase.${phase}`, { round }),
          t('notes.figures', { count: fighters.length }),
        ]),
      text: notes,
    }
  }

  function page(id: string): Found | undefined {
    const found = data.get('page', id)
    if (!found) return undefined
    const { campaignId, kind, handout, text } = found
    const about = (): string => dotted([t(`page.kind.${kind}`), t(handout ? 'page.handout' : 'page.secret')])
    return { name: nameOf(found), ...at('page', id, campaignId), about, text }
  }

  function map(id: string): Found | undefined {
    const found = data.get('map', id)
    if (!found) return undefined
    const { name, campaignId, game, width, height } = found
    const length = (): Param =>
      msg(`map.length.${loadedGame(game).maps?.unit ?? 'metre'}`, { length: height })
    const about = (): string => dotted([t('notes.kind.map'), t('map.extent', { width, height: length() })])
    return { name: name || t('map.unnamed'), ...at('map', id, campaignId), about, text: '' }
  }

  function entry(id: string): Found | undefined {
    const found = campaign.catalogue.get(id)?.entry
    if (!found) return undefined
    const to = { name: 'library', params: { section: found.kind }, query: { entry: id } }
    return {
      name: say(found.name),
      to,
      open: () => router.push(to),
      about: () => dotted([kindName(found.kind), ...campaign.ui.entries.summary(found, campaign.catalogue)]),
      text: say(found.description),
    }
  }

  const FINDERS = { character, mission, fight, page, map, entry }

  /** Undefined until it is loaded, and once it is gone. A picture opens nowhere. */
  const find = ({ kind, id }: Target): Found | undefined =>
    kind === 'picture' ? undefined : FINDERS[kind](id)

  function nameOfTarget(target: Target): string | undefined {
    const known = target.kind === 'picture' ? data.get('picture', target.id) : roster.summaries.get(target.id)
    return find(target)?.name ?? known?.name
  }

  /** The last names of those that were found in the bin. */
  const binnedNames = shallowReactive(new Map<string, string>())

  /** Undefined if it is not there. */
  async function nameInBin({ kind, id }: Target): Promise<Text | undefined> {
    await data.flush()
    if (kind !== 'mission' && kind !== 'entry') {
      const [row] = await data.repository.rows([id])
      return row && isBinned(row) ? nameIn(row) : undefined
    }
    await data.loadAll('scrap')
    return data
      .all('scrap')
      .flatMap(({ data: scrap }): { id: string; name: Text }[] =>
        scrap.kind === 'mission' ? [scrap.mission] : scrap.kind === 'entries' ? scrap.pack.entries : [],
      )
      .find((it) => it.id === id)?.name
  }

  /** Loads a target, and says where it is. */
  async function locate(target: Target): Promise<'here' | 'binned' | 'gone'> {
    await loadTargets(data, [target])
    if (find(target) ?? data.get('picture', target.id)) return 'here'
    const name = await nameInBin(target)
    if (name === undefined) return 'gone'
    binnedNames.set(target.id, say(name))
    return 'binned'
  }

  return { find, nameOf: nameOfTarget, locate, binnedNames }
})
