import { rollDice, type DiceExpression } from '@/core/dice/expression'
import { NOBODY } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import { usePreferences } from '@/ui/features/workspace/preferences'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { useDice } from './dice'
import { useLog } from './log'

/** Rolls dice that are no test of anybody's, into the log. */
export function useFreeRoll(): (expression: DiceExpression) => Promise<void> {
  const [dice, log, workspace, preferences] = [useDice(), useLog(), useWorkspace(), usePreferences()]
  return async (expression) => {
    const played = await dice.play(rollDice(expression))
    if (!played) return
    const { result, typed } = played
    const entry = log.entryFor(NOBODY, '', { ...result, roll: result.roll && { ...result.roll, typed } })
    workspace.commit({ label: msg('log.rolled', { what: expression.text }), put: [log.including(entry)] })
    preferences.chosen.logOpen = true
  }
}
