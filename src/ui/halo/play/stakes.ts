import { useLocalStorage } from '@vueuse/core'
import { computed, type ComputedRef, type WritableComputedRef } from 'vue'
import type { Stakes } from '@/rules/halo/play/wound'
import { MISSION_LEVELS, type MissionLevel } from '@/rules/halo/vocabulary'
import { useSheet } from '@/ui/halo/use-sheet'
import { newId } from '@/ui/ids'

/** The level that the table is playing at, remembered on this computer. */
export function useMissionLevel(): WritableComputedRef<MissionLevel> {
  const stored = useLocalStorage('halo.missionLevel', 'normal')
  return computed({
    get: () => MISSION_LEVELS.find((level) => level === stored.value) ?? 'normal',
    set: (level) => (stored.value = level),
  })
}

export function useStakes(): ComputedRef<Stakes> {
  const { catalogue } = useSheet()
  const level = useMissionLevel()
  return computed(() => ({ hero: true, level: level.value, catalogue: catalogue.value, newId }))
}
