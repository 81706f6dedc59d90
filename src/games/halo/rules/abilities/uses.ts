// The counters of limited actions.
import { withState, type Sheet } from '@/games/halo/rules/sheet'
import type { Text } from '@/core/i18n/text'
import { PERIODS, type Period } from './action'
import { abilitiesIn, abilitiesOf, ofKind, type HeldOf } from './held'

export type LimitedAction = HeldOf<'action'>

export const actionsOf = (sheet: Sheet): LimitedAction[] => ofKind(abilitiesOf(sheet), 'action')

export const nameOfAction = ({ ability, name }: LimitedAction): Text =>
  ability.name === '' ? name : ability.name

export const usesLeft = (
  { state }: Sheet,
  { key, ability }: Pick<LimitedAction, 'key' | 'ability'>,
): number => Math.max(0, ability.uses - (state.uses[key] ?? 0))

export function setUsesLeft(sheet: Sheet, { key, ability }: LimitedAction, left: number): Sheet {
  const others = Object.entries(sheet.state.uses).filter(([other]) => other !== key)
  const spent = ability.uses - Math.max(0, left)
  return withState(sheet, { uses: Object.fromEntries(spent > 0 ? [...others, [key, spent]] : others) })
}

/** Stowed gear keeps its count, and gets it back like the rest. */
export function spentActions({ build, state }: Sheet): LimitedAction[] {
  if (Object.keys(state.uses).length === 0) return []
  const owned = [build.species, build.career, ...build.talents, ...build.items, ...state.conditions]
  const all = owned.flatMap((copy) => (copy ? ofKind(abilitiesIn(copy.entry), 'action') : []))
  return [...new Map(all.filter(({ key }) => key in state.uses).map((it) => [it.key, it])).values()]
}

/** The end of a period gives back its own uses and those of any shorter one (H151). */
export function refill(sheet: Sheet, ended: Period): { sheet: Sheet; names: Text[] } {
  const spent = spentActions(sheet)
  const isBack = ({ ability }: LimitedAction): boolean =>
    PERIODS.indexOf(ability.per) <= PERIODS.indexOf(ended)
  const kept = spent.filter((it) => !isBack(it)).map(({ key }) => [key, sheet.state.uses[key] ?? 0])
  return {
    sheet: withState(sheet, { uses: Object.fromEntries(kept) }),
    names: spent.filter(isBack).map(nameOfAction),
  }
}
