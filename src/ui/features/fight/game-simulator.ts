import { computed, type ComputedRef } from 'vue'
import { loadPart } from '@/core/game/registry'
import type { GameSimulator } from '@/simulator/rules/game'
import { awaited } from '@/ui/kit/awaited'
import { language } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useFight } from './context'

export interface OpenSimulator {
  simulator: GameSimulator
  setting: unknown
}

const isAlike = (a: unknown, b: unknown): boolean =>
  Object.entries(a as object).every(([key, value]) => (b as Record<string, unknown>)[key] === value)

/** What plays the open fight's figures, once it is loaded. It stays the same object until the rules change. */
export function useGameSimulator(
  isWanted: () => boolean = () => true,
): ComputedRef<OpenSimulator | undefined> {
  const { fight } = useFight()
  const campaign = useCampaign()
  const { game } = fight.value
  const loaded = awaited(() => (isWanted() ? loadPart(game, 'simulator') : undefined))
  return computed<OpenSimulator | undefined>((last) => {
    const simulator = loaded.value
    if (!simulator) return undefined
    // Another game's campaign may open an instant before this screen goes.
    if (campaign.current.game !== game) return last
    const around = { campaign: campaign.current, catalogue: campaign.catalogue, language: language.value }
    const setting = simulator.settingOf(fight.value, around)
    return last && isAlike(setting, last.setting) ? last : { simulator, setting }
  })
}
