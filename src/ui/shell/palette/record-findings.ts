import { computed, shallowRef, type ComputedRef } from 'vue'
import { useRouter } from 'vue-router'
import { fold } from '@/core/i18n/text'
import { cachedSummaries } from '@/storage/summaries'
import type { Summary } from '@/storage/summary'
import { roleWords } from '@/ui/features/cast/roles'
import { fightName, phaseOf, useFights } from '@/ui/features/fight/fights'
import { placeName, usePlaces } from '@/ui/features/search/places'
import { dotted, nameOf, t } from '@/ui/kit/i18n'
import { haystackOf } from '@/ui/features/cast/listing'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { finding, keyOfPlace, type Finding } from './finding'

/** The open campaign's characters, then those of the others once they are read; the archived come last. */
export function useCharacterFindings(): ComputedRef<Finding[]> {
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
      key: keyOfPlace(summary),
      label: nameOf(summary),
      name: fold(summary.name),
      text: haystackOf(summary),
      detail: () => detailOf(summary),
      run: () => router.push({ name: 'character', params: { id: summary.id } }),
    }))
  })
}

/** The missions or the squads of every campaign, the open one's first. */
export function useCampaignFindings(kind: 'mission' | 'squad'): ComputedRef<Finding[]> {
  const campaign = useCampaign()
  const places = usePlaces()

  return computed(() =>
    [campaign.record, ...campaign.all.filter(({ id }) => id !== campaign.id)].flatMap((home) =>
      home.data[`${kind}s`].map(({ id, name }): Finding => {
        const place = { kind, id, name, campaignId: home.id }
        return {
          key: keyOfPlace(place),
          label: placeName(place),
          name: fold(name),
          text: fold(name),
          detail: () => places.homeOf(place),
          run: () => places.open(place),
        }
      }),
    ),
  )
}

export function useFightFindings(): ComputedRef<Finding[]> {
  const router = useRouter()
  const fights = useFights()
  void fights.load()

  return computed(() =>
    fights.all.map(({ id, data }) =>
      finding(fightName(data), () => router.push({ name: 'fight', params: { id } }), {
        key: keyOfPlace({ id, campaignId: data.campaignId }),
        detail: () => phaseOf(data),
      }),
    ),
  )
}
