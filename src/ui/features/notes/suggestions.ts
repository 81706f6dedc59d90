import { escapeRegExp } from 'es-toolkit/string'
import { computed } from 'vue'
import { fold } from '@/core/i18n/text'
import type { TargetKind } from '@/core/notes/links'
import type { Finder, Named } from '@/core/notes/typed-links'
import { fightsIn, loadFights } from '@/storage/fights'
import { loadOwned } from '@/storage/linked'
import { kindName } from '@/ui/features/catalogue/field-text'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { dotted, say, t } from '@/ui/kit/i18n'
import { picturesForTexts } from './pictures'

const MOST_SUGGESTED = 8

export interface Suggestion extends Named {
  folded: string
  detail(): string
}

export interface Suggestions {
  load(): Promise<unknown>
  /** Those with words that start so, the campaign's own first. */
  matching(query: string): Suggestion[]
  /** The one thing that has this very name. The campaign's own come before the library's. */
  named: Finder
}

/** All that a text of the open campaign can link to. */
export function useSuggestions(): Suggestions {
  const { data } = useWorkspace()
  const campaign = useCampaign()
  const roster = useRoster()

  function suggestion(
    kind: TargetKind,
    id: string,
    name: string,
    detail = () => t(`notes.kind.${kind}`),
  ): Suggestion {
    return { kind, id, name, folded: fold(name), detail }
  }

  const characters = computed(() =>
    roster.byName.map((it) => suggestion('character', it.id, it.name, () => dotted(it.traits))),
  )
  const entries = computed(() =>
    [...campaign.catalogue.values()].flatMap(({ entry, hidden }) =>
      hidden ? [] : suggestion('entry', entry.id, say(entry.name), () => kindName(entry.kind)),
    ),
  )
  const all = (): Suggestion[] =>
    [
      ...characters.value,
      ...data
        .all('page')
        .flatMap(({ id, data: page }) =>
          page.campaignId === campaign.id
            ? suggestion('page', id, page.name, () => t(`page.kind.${page.kind}`))
            : [],
        ),
      ...data
        .all('map')
        .flatMap(({ id, data: it }) => (it.campaignId === campaign.id ? suggestion('map', id, it.name) : [])),
      ...campaign.current.missions.map(({ id, name }) => suggestion('mission', id, name)),
      ...fightsIn(data, campaign.id).map((it) => suggestion('fight', it.id, say(it.data.name))),
      ...entries.value,
    ].filter(({ folded }) => folded !== '')

  function matching(query: string): Suggestion[] {
    const starts = fold(query)
      .split(' ')
      .map((word) => new RegExp(`(?<![\\p{L}\\p{N}])${escapeRegExp(word)}`, 'u'))
    return all()
      .filter(({ folded }) => starts.every((it) => it.test(folded)))
      .slice(0, MOST_SUGGESTED)
  }

  /** Those that are loaded, as any is that a text on screen has shown. */
  const pictures = (): Suggestion[] =>
    picturesForTexts().map((it) => suggestion('picture', it.id, it.data.name))

  function named(name: string, isPicture: boolean): Named | undefined {
    const wanted = fold(name)
    const [first, second] = (isPicture ? pictures() : all()).filter(({ folded }) => folded === wanted)
    return !second || (second.kind === 'entry' && first?.kind !== 'entry') ? first : undefined
  }

  const load = (): Promise<unknown> =>
    Promise.all([
      loadOwned(data, 'page', campaign.id),
      loadOwned(data, 'map', campaign.id),
      loadFights(data, campaign.id),
    ])

  return { load, matching, named }
}
