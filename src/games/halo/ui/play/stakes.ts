import { useLocalStorage } from '@vueuse/core'
import { computed, inject, type ComputedRef, type InjectionKey, type WritableComputedRef } from 'vue'
import type { Casting } from '@/core/campaign/cast'
import { knownLevel, levelOf } from '@/games/halo/rules/fight/state'
import type { Stakes } from '@/games/halo/rules/play/wound'
import type { MissionLevel } from '@/games/halo/rules/vocabulary'
import { useFightsUnderWay } from '@/ui/features/fight/under-way'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'

export const isHero = ({ role }: Casting): boolean => role === 'player'

/** Provided by a fight to the panels of its figures. */
export const FIGHT_LEVEL: InjectionKey<() => MissionLevel> = Symbol('fight level')

/** The current mission's level (H10). A player who keeps no missions chooses one, remembered on this computer. */
export function useMissionLevel(): WritableComputedRef<MissionLevel> {
  const campaign = useCampaign()
  const stored = useLocalStorage('halo.missionLevel', 'normal')
  return computed({
    get: () => knownLevel(campaign.mission?.level ?? stored.value),
    set: (level) => (stored.value = level),
  })
}

/** The level of the fight that a character is in, if any. It holds for a blow taken on the sheet too. */
export function useFightLevel(): (characterId: string) => MissionLevel | undefined {
  const campaign = useCampaign()
  const { fightsOf } = useFightsUnderWay()
  const ofFigure = inject(FIGHT_LEVEL, null)
  return (characterId) => {
    if (ofFigure) return ofFigure()
    const fights = fightsOf(characterId).map(({ data }) => data)
    const fight = fights.find(({ phase }) => phase === 'running') ?? fights[0]
    return fight && levelOf(fight, campaign.current)
  }
}

export function useStakes(): ComputedRef<Stakes> {
  const { id, character, catalogue } = useSheet()
  const level = useMissionLevel()
  const fightLevelOf = useFightLevel()
  return computed(() => ({
    hero: isHero(character.value),
    level: fightLevelOf(id) ?? level.value,
    catalogue: catalogue.value,
    newId,
  }))
}
