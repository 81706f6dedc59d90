import { useLocalStorage } from '@vueuse/core'
import { computed, inject, type ComputedRef, type InjectionKey, type WritableComputedRef } from 'vue'
import type { Casting } from '@/rules/core/cast'
import { knownLevel } from '@/rules/halo/fight/state'
import type { Stakes } from '@/rules/halo/play/wound'
import type { MissionLevel } from '@/rules/halo/vocabulary'
import { useSheet } from '@/ui/halo/use-sheet'
import { newId } from '@/ui/ids'
import { useCampaign } from '@/ui/stores/campaign'

export const isHero = ({ role }: Casting): boolean => role === 'player'

/** Provided by a fight, which may belong to another mission than the current one. */
export const FIGHT_LEVEL: InjectionKey<() => MissionLevel> = Symbol('fight level')

/** The current mission's level (H10). A player who keeps no missions chooses one, remembered on this computer. */
export function useMissionLevel(): WritableComputedRef<MissionLevel> {
  const campaign = useCampaign()
  const ofFight = inject(FIGHT_LEVEL, null)
  const stored = useLocalStorage('halo.missionLevel', 'normal')
  return computed({
    get: () => ofFight?.() ?? knownLevel(campaign.mission?.level ?? stored.value),
    set: (level) => (stored.value = level),
  })
}

export function useStakes(): ComputedRef<Stakes> {
  const { character, catalogue } = useSheet()
  const level = useMissionLevel()
  return computed(() => ({
    hero: isHero(character.value),
    level: level.value,
    catalogue: catalogue.value,
    newId,
  }))
}
