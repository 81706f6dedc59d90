import { computed, reactive, ref, watch } from 'vue'
import { areEnemies, fightersOf, findFighter } from '@/core/fight/fighters'
import { isFighting } from '@/games/halo/rules/fight/figures'
import { opponentsOf } from '@/games/halo/rules/fight/melee'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'

/** Who acts, and against whom. It follows the turn unless the GM says otherwise, and is never saved. */
export interface Selection {
  readonly actorId: string | null
  readonly targetId: string | null
  isHostile(id: string): boolean
  actWith(id: string | null, againstId?: string): void
  aimAt(id: string | null): void
}

export function useSelection(): Selection {
  const { fight } = useFight('halo')
  const arena = useArena()
  const chosenActor = ref<string | null>(null)
  const chosenTarget = ref<string | null>(null)

  const actor = computed(() => {
    const current = fightersOf(fight.value, fight.value.flow.current)
    const able = current.find((it) => isFighting(it, arena.value.rules))
    return findFighter(fight.value, chosenActor.value) ?? able ?? current[0]
  })
  const target = computed(() => {
    const chosen = findFighter(fight.value, chosenTarget.value)
    if (chosen || !actor.value) return chosen
    const opponents = opponentsOf(fight.value, actor.value.id, arena.value.rules)
    const last = findFighter(fight.value, actor.value.status.last?.targetId ?? null)
    if (opponents.length > 0) return opponents.find((it) => it === last) ?? opponents[0]
    return last && last !== actor.value && isFighting(last, arena.value.rules) ? last : undefined
  })

  function isHostile(id: string): boolean {
    const other = findFighter(fight.value, id)
    return !!actor.value && !!other && areEnemies(fight.value, actor.value, other)
  }

  function actWith(id: string | null, againstId?: string): void {
    chosenActor.value = id
    chosenTarget.value = againstId ?? null
  }

  function aimAt(id: string | null): void {
    chosenTarget.value = id
  }

  // A new turn, or a counter-action just played, hands the screen back to whoever's turn it is.
  watch(
    () =>
      [
        fight.value.round,
        fight.value.flow.current,
        fight.value.flow.counters.filter(({ used }) => used).length,
      ].join(),
    () => actWith(null),
  )

  return reactive({
    actorId: computed(() => actor.value?.id ?? null),
    targetId: computed(() => target.value?.id ?? null),
    ...{ isHostile, actWith, aimAt },
  })
}
