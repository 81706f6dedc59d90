import { computed, proxyRefs, ref } from 'vue'
import { idsOfMissionsToCome, storySoFar } from '@/core/secrets/mission-view'
import { copyFor, type Outgoing } from '@/core/secrets/players-view'
import { ofType } from '@/core/records/records'
import { secretsIn, type Gathered, type Secrets } from '@/core/secrets/secrets'

/** Whom something is going out to. It is asked each time, never remembered. */
export interface Audience {
  readonly secrets: Secrets | null
  /** How many stay out of the players' notes. */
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

export function useAudience({ records: all, elsewhere, masked = [], asNotes }: Gathered): Audience {
  const secrets = secretsIn(all, elsewhere)
  const missionsToCome = asNotes ? idsOfMissionsToCome(all).length : 0
  const hidden = secrets?.characters.length ?? 0
  const offersHidden = hidden > 0 && ofType(all, 'fight').length === 0
  const forGm = ref(false)
  const allHidden = offersHidden && hidden === ofType(all, 'character').length
  // Whoever picks nothing but hidden characters means them.
  const hiddenToo = ref(allHidden)
  const records = computed(() => {
    const copy = copyFor(
      forGm.value,
      forGm.value ? all : [...all, ...masked],
      hiddenToo.value ? [] : elsewhere,
    )
    return missionsToCome > 0 && !forGm.value ? storySoFar(copy) : copy
  })
  const isEmpty = computed(() => allHidden && !forGm.value && !hiddenToo.value)
  return proxyRefs({ secrets, missionsToCome, forGm, hiddenToo, offersHidden, records, isEmpty })
}
