import { ref, shallowRef, type Ref } from 'vue'
import { endMission, SERVICES, type Service } from '@/rules/halo/advancement/end-of-mission'
import { recordMission, type Mission } from '@/rules/halo/advancement/ledger'
import type { Outcome } from '@/rules/halo/health'
import type { Subject } from '@/rules/halo/sheet'
import { newId } from '@/ui/ids'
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
