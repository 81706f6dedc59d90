import { computed, inject, provide, watchEffect, type InjectionKey } from 'vue'
import { characterIdsOf } from '@/core/fight/characters'
import type { Fighter, FightPlan } from '@/core/fight/fight'
import { asFight, type FightOf, type GameId } from '@/core/game/narrow'
import { provideFighter } from '@/ui/features/character/fighter'
import { openFight, useFight, type OpenFight } from '@/ui/features/fight/context'
import { useFightsUnderWay } from '@/ui/features/fight/under-way'
import { useWorkspace } from '@/ui/features/workspace/workspace'

interface Place {
  open: OpenFight
  figureId: string
}

const PLACE: InjectionKey<() => Place> = Symbol('figure')

/** Below the caller, a sheet's panels work on a figure of the open fight. */
export function provideFigure(fighter: () => Fighter): void {
  const open = useFight()
  provideFighter(fighter)
  provide(PLACE, () => ({ open, figureId: fighter().id }))
}

function usePlaceOf(characterId: string): () => Place | undefined {
  const { data } = useWorkspace()
  const { fightsOf } = useFightsUnderWay()
  const running = computed(() => fightsOf(characterId).find((it) => it.data.phase === 'running'))
  watchEffect(() => running.value && data.load(characterIdsOf(running.value.data)))
  return () => {
    const figure = running.value?.data.fighters.find((it) => it.characterId === characterId)
    return running.value && figure && { open: openFight(running.value.id), figureId: figure.id }
  }
}

/**
 * While a figure is in a running fight, what is done on its sheet is done in that fight, by the fight's own plan.
 * Otherwise `alone` does it to the sheet.
 */
export function useActInFight<Id extends GameId>(
  game: Id,
  characterId: string,
): (plan: (fight: FightOf<Id>, figureId: string) => FightPlan, alone: () => unknown) => void {
  const placeOf = inject(PLACE, null) ?? usePlaceOf(characterId)
  return (plan, alone) => {
    const place = placeOf()
    if (place) void place.open.act(plan(asFight(game, place.open.fight.value), place.figureId))
    else alone()
  }
}
