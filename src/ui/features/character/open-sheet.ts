import { computed, provide, type ComputedRef } from 'vue'
import type { Adjustment } from '@/core/explain/explained'
import { msg, type Label } from '@/core/i18n/message'
import type { Character } from '@/core/character/character'
import { asCharacter, type GameId, type RulesOf, type SheetOf } from '@/core/game/narrow'
import type { SheetMove } from '@/core/action/plan'
import { useAct, type Act } from '@/ui/features/dice/act'
import { ADJUSTER } from '@/ui/kit/adjuster'
import { retyping } from '@/ui/kit/typing'
import { useGame, type OpenGame } from '@/ui/features/workspace/use-game'
import { useCharacter, type EditExtras, type OpenCharacter } from './context'

/** What every game's sheet screen starts from. */
export interface OpenSheet<Id extends GameId> extends OpenCharacter<SheetOf<Id>>, OpenGame<Id> {
  sheet: ComputedRef<SheetOf<Id>>
  subject: ComputedRef<{ sheet: SheetOf<Id>; rules: RulesOf<Id> }>
  /** Saves what the user has built or typed, to which no rule applies. */
  change(label: Label, sheet: SheetOf<Id>, extras?: EditExtras): void
  /** The same, for a field whose passing values must leave no trace. `edit` gets the sheet as the typing found it. */
  retype(label: Label, edit: (sheet: SheetOf<Id>) => SheetOf<Id>): void
  /** Carries out a plan, and saves the sheet and the log's entries as one undo step. */
  act: Act<SheetOf<Id>, SheetMove<SheetOf<Id>>>
}

export function useOpenSheet<Id extends GameId>(id: Id, open = useCharacter()): OpenSheet<Id> {
  const game = useGame(id)
  const character = computed((): Character<SheetOf<Id>> => asCharacter(id, open.character.value))
  const sheet = computed(() => character.value.sheet)
  const retyped = retyping(() => sheet.value)
  return {
    ...open,
    ...game,
    character,
    sheet,
    subject: computed(() => ({ sheet: sheet.value, rules: game.rules.value })),
    change: (label, next, extras) => open.edit(label, { sheet: next }, extras),
    retype: (label, edit) => open.edit(label, { sheet: retyped(edit) }),
    act: useAct<SheetOf<Id>, SheetMove<SheetOf<Id>>>({
      now: () => sheet.value,
      keep: (move, { title, undoLabel = title }) =>
        open.edit(undoLabel, { sheet: move.sheet }, { reports: move.reports }),
    }),
  }
}

/** Lets each explained number below take named adjustments. The game says where its sheet keeps them. */
export function provideAdjuster<Id extends GameId>(
  game: Id,
  read: (sheet: SheetOf<Id>) => Adjustment[],
  write: (sheet: SheetOf<Id>, adjustments: Adjustment[]) => SheetOf<Id>,
): void {
  const { sheet, change } = useOpenSheet(game)
  const all = computed(() => read(sheet.value))
  const keep = (label: Label, adjustments: Adjustment[]): void =>
    change(label, write(sheet.value, adjustments))
  provide(ADJUSTER, {
    list: (figure) => all.value.filter((it) => it.figure === figure),
    add: (to, added) => keep(msg('adjust.added', { to: to.label }), [...all.value, added]),
    remove: ({ uid, name }) =>
      keep(
        msg('history.removed', { name }),
        all.value.filter((it) => it.uid !== uid),
      ),
  })
}
