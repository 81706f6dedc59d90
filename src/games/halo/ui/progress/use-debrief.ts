import { ref, shallowRef, type Ref } from 'vue'
import { SERVICES, type Service } from '@/games/halo/rules/advancement/end-of-mission'
import type { Mission } from '@/games/halo/rules/advancement/ledger'
import { isOwed, planDebrief } from '@/games/halo/rules/advancement/plans'
import type { HaloPlan } from '@/games/halo/rules/play/plans'
import type { Subject } from '@/games/halo/rules/sheet'
import { newId } from '@/ui/kit/ids'
import { nextMission } from './next-mission'

/** What is chosen at the end of a mission, for one character or for the party. */
export interface Debrief {
  mission: Ref<Mission>
  recording: Ref<boolean>
  services: Ref<Service[]>
  /** It was proposed unticked, since nobody alive is still owed the mission. */
  wasPaid: boolean
  planFor(subject: Subject): HaloPlan
}

/** The mission proposed follows from the ledger of the first of those concerned. */
export function useDebrief(concerned: readonly [Subject, ...Subject[]]): Debrief {
  const mission = shallowRef(nextMission(concerned[0]))
  const wasPaid = !concerned.some((it) => isOwed(it, mission.value))
  const recording = ref(!wasPaid)
  const services = ref([...SERVICES])

  function planFor(subject: Subject): HaloPlan {
    // Ticking it for a party that has all been paid is asking for a second mission.
    const pays = recording.value && (wasPaid || isOwed(subject, mission.value))
    return planDebrief(subject, pays ? mission.value : null, services.value, newId)
  }

  return { mission, recording, services, wasPaid, planFor }
}
