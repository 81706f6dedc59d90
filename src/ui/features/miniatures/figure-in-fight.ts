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

const PLACE: InjectionKey<() => Place[]> = Symbol('figure')

/** Below the caller, a sheet's panels work on a figure of the open fight. */
export function provideFigure(fighter: () => Fighter): void {
  const open = useFight()
  provideFighter(fighter)
  provide(PLACE, () => [{ open, figureId: fighter().id }])
}

function usePlacesOf(characterId: string): () => Place[] {
  const { data } = useWorkspace()
  const { fightsOf } = useFightsUnderWay()
  const running = computed(() => fightsOf(characterId).filter((it) => it.data.phase === 'running'))
  watchEffect(() => data.load(running.value.flatMap((it) => characterIdsOf(it.data))))
  return () =>
    running.value.flatMap(({ id, data: { fighters } }) =>
      fighters
        .filter((it) => it.characterId === characterId)
        .map((figure) => ({ open: openFight(id), figureId: figure.id })),
    )
}

/**
 * While a figure is in running fights, what is done on its sheet is done in each, by the fight's own plan.
 * Otherwise `alone` does it to the sheet.
 */
export function useActInFight<Id extends GameId>(
  game: Id,
  characterId: string,
): (plan: (fight: FightOf<Id>, figureId: string) => FightPlan, alone: () => unknown) => void {
  const placesOf = inject(PLACE, null) ?? usePlacesOf(characterId)
  return (plan, alone) => {
    const [first, ...others] = placesOf().map(({ open, figureId }) => ({
      open,
      plan: plan(asFight(game, open.fight.value), figureId),
    }))
    if (first) void first.open.actAlsoIn(others, first.plan)
    else alone()
  }
}
