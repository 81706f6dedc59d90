import { computed, shallowRef, watchEffect, type ComputedRef } from 'vue'
import { loadReadyRecipes, readyNpcs, type ReadyRecipes } from '@/games/halo/rules/npcs/ready'
import { templateFrom, type SquadRecipe, type Template } from '@/games/halo/rules/npcs/templates'
import { nameOf } from '@/ui/kit/i18n'
import { useRoster } from '@/ui/features/workspace/roster'
import { useToasts } from '@/ui/features/workspace/toasts'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { useGame } from '@/ui/features/workspace/use-game'

export interface Templates {
  /** The campaign's own, then the ready ones. */
  templates: ComputedRef<Template[]>
  squads: ComputedRef<SquadRecipe[]>
}

/** Everything that the open campaign can make NPCs from. The lists fill in as they load. */
export function useTemplates(): Templates {
  const { data } = useWorkspace()
  const { catalogue, findCharacter } = useGame('halo')
  const roster = useRoster()
  const { report } = useToasts()

  const recipes = shallowRef<ReadyRecipes>({ templates: [], squads: [] })
  loadReadyRecipes().then((loaded) => (recipes.value = loaded), report)
  const ready = computed(() => readyNpcs(recipes.value, catalogue.value))

  const ownIds = computed(() =>
    roster.byName.flatMap(({ id, role, archived }) => (role === 'template' && !archived ? id : [])),
  )
  watchEffect(() => data.load(ownIds.value))
  const own = computed(() =>
    ownIds.value.flatMap((id) => {
      const character = findCharacter(id)
      return character ? templateFrom(id, { ...character, name: nameOf(character) }) : []
    }),
  )

  return {
    templates: computed(() => [...own.value, ...ready.value.templates]),
    squads: computed(() => ready.value.squads),
  }
}
