import { ref, shallowRef, type Ref } from 'vue'
import { endMission, SERVICES, type Service } from '@/games/halo/rules/advancement/end-of-mission'
import { recordMission, type Mission } from '@/games/halo/rules/advancement/ledger'
import type { Outcome } from '@/games/halo/rules/health'
import type { Subject } from '@/games/halo/rules/sheet'
import { newId } from '@/ui/kit/ids'
import { nextMission } from './next-mission'

/** What is chosen at the end of a mission, for one character or for the party. */
export interface Debrief {
  mission: Ref<Mission>
  recording: Ref<boolean>
  services: Ref<Service[]>
  outcomeFor(subject: Subject): Outcome
}

/** The mission proposed follows from `first`'s ledger. */
export function useDebrief(first: Subject): Debrief {
  const mission = shallowRef(nextMission(first))
  const recording = ref(true)
  const services = ref([...SERVICES])

  function outcomeFor(subject: Subject): Outcome {
    const { sheet, events } = endMission(subject, services.value)
    const paid = recording.value ? recordMission({ ...subject, sheet }, mission.value, newId()) : sheet
    return { sheet: paid, events }
  }

  return { mission, recording, services, outcomeFor }
}
