import { computed } from 'vue'
import { fold, matcher } from '@/core/i18n/text'
import type { TargetKind } from '@/core/notes/links'
import type { Named } from '@/core/notes/typed-links'
import { fightsIn, loadFights } from '@/storage/fights'
import { loadOwned } from '@/storage/linked'
import { kindName } from '@/ui/features/catalogue/field-text'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { dotted, say, t } from '@/ui/kit/i18n'

const MOST_SUGGESTED = 8

export interface Suggestion extends Named {
  folded: string
  detail(): string
}

export interface Suggestions {
  load(): Promise<unknown>
  /** Those whose name starts so come first. */
  matching(query: string): Suggestion[]
  /** The one thing that has this very name. The campaign's own come before the library's. */
  named(name: string): Named | undefined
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
      ...campaign.current.missions.map(({ id, name }) => suggestion('mission', id, name)),
      ...fightsIn(data, campaign.id).map((it) => suggestion('fight', it.id, say(it.data.name))),
      ...entries.value,
    ].filter(({ folded }) => folded !== '')

  function matching(query: string): Suggestion[] {
    const [matches, start] = [matcher(query), fold(query)]
    const rank = ({ folded, kind }: Suggestion): number =>
      (folded.startsWith(start) || folded.includes(` ${start}`) ? 0 : 2) + Number(kind === 'entry')
    return all()
      .filter(({ folded }) => matches(folded))
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, MOST_SUGGESTED)
  }

  function named(name: string): Named | undefined {
    const wanted = fold(name)
    const [first, second] = all().filter(({ folded }) => folded === wanted)
    return !second || (second.kind === 'entry' && first?.kind !== 'entry') ? first : undefined
  }

  const load = (): Promise<unknown> =>
    Promise.all([loadOwned(data, 'page', campaign.id), loadFights(data, campaign.id)])

  return { load, matching, named }
}
