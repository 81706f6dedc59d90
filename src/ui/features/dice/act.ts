import { carryOut, refuseStale, type Plan, type Reported } from '@/core/action/plan'
import type { Dice } from '@/core/dice/step'
import { msg, Refusal } from '@/core/i18n/message'
import { useToasts } from '@/ui/features/workspace/toasts'
import { useDice } from './dice'

/** What a plan acts on: a sheet, a party or a fight. */
export interface Stage<State, Result extends Reported> {
  now(plan: Plan<State, Result>): State
  /** By default, the window's own. */
  dice?(): Dice
  /** Stores the result as one undo step. */
  keep(result: Result, plan: Plan<State, Result>): void
}

/**
 * Carries out a plan, and tells whether it was. One that breaks a rule says so, and offers to be `overruled`.
 * Nothing happens if the user gives up on a die.
 */
export type Act<State, Result extends Reported> = (
  plan: Plan<State, Result>,
  overruled?: boolean,
) => Promise<boolean>

/** The window's one way to act. */
export function useAct<State, Result extends Reported>(stage: Stage<State, Result>): Act<State, Result> {
  const dice = useDice()
  const toasts = useToasts()

  async function play(plan: Plan<State, Result>, overruled: boolean): Promise<boolean> {
    const played = await dice.play(carryOut(plan, stage.now(plan), overruled), stage.dice?.())
    if (!played) return false
    // Real dice take a while to type.
    refuseStale(plan, stage.now(plan))
    const { result, typed } = played
    const reports = result.reports.map((it) =>
      it.roll && typed ? { ...it, roll: { ...it.roll, typed } } : it,
    )
    stage.keep({ ...result, reports }, plan)
    return true
  }

  return async function act(plan, overruled = false) {
    const { problem, unmet } = plan
    if (!problem && unmet.length > 0 && !overruled) {
      toasts.offerOverrule(msg('action.unmet', { unmet }), () => void act(plan, true))
      return false
    }
    return play(plan, overruled).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error
      toasts.show(error.reason, { tone: 'warning' })
      return false
    })
  }
}
