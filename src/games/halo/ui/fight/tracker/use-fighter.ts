import { computed, type ComputedRef } from 'vue'
import { findFighter, withStatus } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import type { Step } from '@/core/dice/step'
import type { Arena, HaloFight, HaloFighter, HaloMove, Status } from '@/games/halo/rules/fight/state'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'
import { useSheet, type HaloSheet } from '@/games/halo/ui/use-sheet'
import { nameOf } from '@/ui/kit/i18n'
import { provideFighter } from '@/ui/features/character/fighter'

export interface OpenFighter extends Pick<HaloSheet, 'sheet' | 'subject' | 'change' | 'unlessBarred'> {
  fight: ComputedRef<HaloFight>
  arena: ComputedRef<Arena>
  fighter: ComputedRef<HaloFighter>
  name: ComputedRef<string>
  /** Saves a change about this figure that is no step of play. */
  edit(what: Label, fight: HaloFight): void
  setStatus(what: Label, changes: Partial<Status>): void
  /** Plays a move, or says what the rules have against it and offers to overrule them. */
  attempt(what: Label, obstacles: Label[], move: () => HaloMove | Step<HaloMove>): void
}

/** One figure of the open fight. Below the caller it stands as the open character, so a sheet's panels work on it. */
export function useFighter(id: string): OpenFighter {
  const open = useFight('halo')
  const { fight } = open
  // Once removed, it keeps its last state for the instant that its row takes to go.
  const fighter = computed((last?: HaloFighter): HaloFighter => {
    const found = findFighter(fight.value, id) ?? last
    if (!found) throw new Error(`No fighter ${id}`)
    return found
  })
  const name = computed(() => nameOf(fighter.value))
  const undoLabel = (what: Label): Label => msg('history.edit', { what, name: name.value })
  const edit = (what: Label, next: HaloFight): void => open.edit(undoLabel(what), next)

  const { sheet, subject, change, unlessBarred } = useSheet(provideFighter(() => fighter.value))

  return {
    ...{ fight, arena: useArena(), fighter, name, sheet, subject, change, unlessBarred, edit },
    setStatus: (what, changes) => edit(what, withStatus(fight.value, id, changes)),
    attempt: (what, obstacles, move) =>
      unlessBarred(obstacles, () => {
        // Another window may have removed the figure since the offer to overrule.
        if (!findFighter(fight.value, id)) return
        const made = move()
        return 'fight' in made ? open.apply(undoLabel(what), made) : open.play(undoLabel(what), made)
      }),
  }
}
