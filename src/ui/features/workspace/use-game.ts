import { computed, type ComputedRef } from 'vue'
import type { Character } from '@/core/character/character'
import {
  asCharacter,
  asSetting,
  type CatalogueOf,
  type GameId,
  type GameSetting,
  type RulesOf,
  type SheetOf,
} from '@/core/game/narrow'
import { useCampaign } from './campaign'
import { useWorkspace } from './workspace'

export interface OpenGame<Id extends GameId> {
  setting: ComputedRef<GameSetting<Id>>
  rules: ComputedRef<RulesOf<Id>>
  catalogue: ComputedRef<CatalogueOf<Id>>
  /** A loaded character of this game. */
  findCharacter(id: string): Character<SheetOf<Id>> | undefined
}

/** The open campaign, as the screens of its own game see it. */
export function useGame<Id extends GameId>(game: Id): OpenGame<Id> {
  const campaign = useCampaign()
  const { data } = useWorkspace()

  // When another game's campaign opens, it keeps its last state for the instant that its screen takes to go.
  const setting = computed((last?: GameSetting<Id>): GameSetting<Id> => {
    const { current, catalogue } = campaign
    return last && current.game !== game ? last : asSetting(game, { campaign: current, catalogue })
  })

  return {
    setting,
    rules: computed(() => setting.value.rules),
    catalogue: computed(() => setting.value.catalogue),
    findCharacter(id) {
      const found = data.get('character', id)
      return found?.game === game ? asCharacter(game, found) : undefined
    },
  }
}
