import { computed, shallowRef, watchEffect, type ComputedRef } from 'vue'
import type { Character } from '@/core/character/character'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import { loadReadyRecipes, readyNpcs, type ReadyRecipes } from '@/games/halo/rules/npcs/ready'
import { templateFrom, type SquadRecipe, type Template } from '@/games/halo/rules/npcs/templates'
import type { Sheet } from '@/games/halo/rules/sheet'
import { nameOf } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { useToasts } from '@/ui/features/workspace/toasts'
import { useWorkspace } from '@/ui/features/workspace/workspace'

export interface Templates {
  /** The campaign's own, then the ready ones. */
  templates: ComputedRef<Template[]>
  squads: ComputedRef<SquadRecipe[]>
}

/** Everything that the open campaign can make NPCs from. The lists fill in as they load. */
export function useTemplates(): Templates {
  const { data } = useWorkspace()
  const campaign = useCampaign()
  const roster = useRoster()
  const { report } = useToasts()

  const recipes = shallowRef<ReadyRecipes>({ templates: [], squads: [] })
  loadReadyRecipes().then((loaded) => (recipes.value = loaded), report)
  const ready = computed(() => readyNpcs(recipes.value, campaign.catalogue as HaloCatalogue))

  const ownIds = computed(() =>
    roster.byName.flatMap(({ id, role, archived }) => (role === 'template' && !archived ? id : [])),
  )
  watchEffect(() => data.load(ownIds.value))
  const own = computed(() =>
    ownIds.value.flatMap((id) => {
      const character = data.get('character', id) as Character<Sheet> | undefined
      return character ? templateFrom(id, { ...character, name: nameOf(character) }) : []
    }),
  )

  return {
    templates: computed(() => [...own.value, ...ready.value.templates]),
    squads: computed(() => ready.value.squads),
  }
}
