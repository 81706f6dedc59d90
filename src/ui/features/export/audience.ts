import { computed, proxyRefs, ref } from 'vue'
import { withoutMissions } from '@/core/secrets/mission-view'
import { gmCopy, playersView, type Outgoing } from '@/core/secrets/players-view'
import { ofType } from '@/core/records/records'
import { secretsIn, type Gathered, type Secrets } from '@/core/secrets/secrets'

/** Whom something is going out to. It is asked each time, never remembered. */
export interface Audience {
  readonly secrets: Secrets | null
  /** How many of its missions the players have yet to reach. */
  readonly missionsToCome: number
  forGm: boolean
  /** The hidden characters go as any other would. */
  hiddenToo: boolean
  /** Not where a fight goes too, whose hidden figures are only in the GM's copy. */
  readonly offersHidden: boolean
  readonly records: Outgoing[]
  /** Every character that was picked stays here. */
  readonly isEmpty: boolean
}

export function useAudience({ records: all, elsewhere, masked = [], toCome = [] }: Gathered): Audience {
  const secrets = secretsIn(all, elsewhere)
  const missionsToCome = ofType(all, 'campaign')
    .flatMap(({ data }) => data.missions)
    .filter(({ id }) => toCome.includes(id)).length
  const hidden = secrets?.characters.length ?? 0
  const offersHidden = hidden > 0 && ofType(all, 'fight').length === 0
  const forGm = ref(false)
  const allHidden = offersHidden && hidden === ofType(all, 'character').length
  // Whoever picks nothing but hidden characters means them.
  const hiddenToo = ref(allHidden)
  const records = computed(() => {
    if (forGm.value) return gmCopy(all)
    const offered = { records: [...all, ...masked], elsewhere: hiddenToo.value ? [] : elsewhere }
    const known = missionsToCome > 0 ? withoutMissions(offered, toCome) : offered
    return playersView(known.records, known.elsewhere)
  })
  const isEmpty = computed(() => allHidden && !forGm.value && !hiddenToo.value)
  return proxyRefs({ secrets, missionsToCome, forGm, hiddenToo, offersHidden, records, isEmpty })
}
