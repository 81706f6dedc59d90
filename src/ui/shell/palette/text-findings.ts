import { computed, type ComputedRef, type Ref } from 'vue'
import { fieldName, PLACE_ICONS, placeName, usePlaces } from '@/ui/features/search/places'
import { useAnswer } from '@/ui/features/search/search'
import { dotted } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { keyOfPlace, type Finding } from './finding'

/** More than are shown, since some are already listed by name. */
const LIMIT = 24
/** One letter starts too many words to tell anything. */
const TOO_SHORT = /^\s*[a-zà-ÿ\d]?\s*$/i

export interface TextFindings {
  items: Finding[]
  total: number
  /** None has the words as they were typed. */
  isNear: boolean
  /** They answer what is now typed, not what was. */
  isCurrent: boolean
  isComplete: boolean
  hasFailed: boolean
}

/** What the full-text index finds. It comes a moment after the names, which need no index. */
export function useTextFindings(typed: Ref<string>): ComputedRef<TextFindings> {
  const campaign = useCampaign()
  const places = usePlaces()
  const query = computed(() => (TOO_SHORT.test(typed.value) ? '' : typed.value))
  const latest = useAnswer(
    computed(() => ({
      type: 'search' as const,
      query: query.value,
      campaignId: campaign.id,
      limit: LIMIT,
      knownByName: ['character', 'mission', 'squad'] as const,
    })),
  )

  const items = computed(() =>
    (latest.value?.answer?.hits ?? []).map(({ place, name, excerpt }): Finding => ({
      key: keyOfPlace(place),
      label: placeName(place),
      name: '',
      text: '',
      icon: PLACE_ICONS[place.kind],
      markedName: name,
      line: excerpt?.parts,
      detail: () =>
        dotted([places.homeOf(place), excerpt ? fieldName(place, excerpt.field) : ''].filter(Boolean)),
      run: () => places.open(place, excerpt?.field),
    })),
  )

  return computed(() => ({
    items: query.value === '' ? [] : items.value,
    total: latest.value?.answer?.total ?? 0,
    isNear: latest.value?.answer?.hits[0]?.isNear ?? false,
    isCurrent: query.value === '' || latest.value?.question.query === query.value,
    isComplete: query.value === '' || (latest.value?.isComplete ?? false),
    hasFailed: latest.value?.answer === null,
  }))
}
