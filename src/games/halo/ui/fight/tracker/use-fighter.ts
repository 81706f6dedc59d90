import { computed, provide, type ComputedRef } from 'vue'
import { findFighter, withStatus } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import type { Arena, HaloFight, HaloFighter, Status } from '@/games/halo/rules/fight/state'
import { awaitsTurn } from '@/games/halo/rules/fight/turns'
import type { OpenSheet } from '@/ui/features/character/open-sheet'
import { useFight, type OpenFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'
import { AWAITS_TURN } from '@/games/halo/ui/play/ailments'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { nameOf } from '@/ui/kit/i18n'
import { provideFighter } from '@/ui/features/character/fighter'

export interface OpenFighter
  extends
    Pick<OpenSheet<'halo'>, 'sheet' | 'subject' | 'change'>,
    Pick<OpenFight<HaloFight>, 'fight' | 'act'> {
  arena: ComputedRef<Arena>
  fighter: ComputedRef<HaloFighter>
  name: ComputedRef<string>
  /** Saves a change about this figure that is no step of play. */
  edit(what: Label, fight: HaloFight): void
  setStatus(what: Label, changes: Partial<Status>): void
}

/** One figure of the open fight. Below the caller it stands as the open character, so a sheet's panels work on it. */
export function useFighter(id: string): OpenFighter {
  const open = useFight('halo')
  const { fight, act } = open
  // Once removed, it keeps its last state for the instant that its row takes to go.
  const fighter = computed((last?: HaloFighter): HaloFighter => {
    const found = findFighter(fight.value, id) ?? last
    if (!found) throw new Error(`No fighter ${id}`)
    return found
  })
  const name = computed(() => nameOf(fighter.value))
  const edit = (what: Label, next: HaloFight): void =>
    open.edit(msg('history.edit', { what, name: name.value }), next)

  const { sheet, subject, change } = useSheet(provideFighter(() => fighter.value))
  provide(AWAITS_TURN, () => awaitsTurn(fight.value, id))

  return {
    ...{ fight, arena: useArena(), fighter, name, sheet, subject, change, act, edit },
    setStatus: (what, changes) => edit(what, withStatus(fight.value, id, changes)),
  }
}
