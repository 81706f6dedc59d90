import { msg, type Label } from '@/core/i18n/message'
import type { Step } from '@/core/dice/step'
import type { Check } from '@/games/halo/rules/checks'
import type { Outcome } from '@/games/halo/rules/health'
import { attempt, type TestReport } from '@/games/halo/rules/play/attempts'
import { reportOf } from '@/games/halo/rules/play/harm'
import type { OpenCharacter } from '@/ui/features/character/context'
import { useOpenSheet, type OpenSheet } from '@/ui/features/character/open-sheet'
import { useDice } from '@/ui/features/dice/dice'
import { useToasts } from '@/ui/features/workspace/toasts'

export interface HaloSheet extends OpenSheet<'halo'> {
  /** Keeps what a rule did, and logs its events. */
  apply(title: Label, outcome: Outcome): void
  /** Plays a step's dice, then applies it. Tells whether the user went through with it. */
  play(title: Label, step: Step<Outcome>): Promise<boolean>
  /** Rolls a test into the log, with what it costs, such as ammunition. */
  test(step: Step<TestReport>, cost?: () => Outcome): Promise<boolean>
  /** Rolls a test against no particular difficulty. */
  roll(check: Check): void
  /** Goes ahead at once, or says what the rules have against it and offers to overrule them. */
  unlessBarred(obstacles: Label[], goAhead: () => unknown): void
}

export function useSheet(character?: OpenCharacter): HaloSheet {
  const dice = useDice()
  const { unlessBarred } = useToasts()
  const open = useOpenSheet('halo', character)
  const { sheet, subject, change } = open

  function apply(title: Label, outcome: Outcome): void {
    change(title, outcome.sheet, { reports: [reportOf(title, sheet.value, outcome)] })
  }

  async function play(title: Label, step: Step<Outcome>): Promise<boolean> {
    const played = await dice.play(step)
    if (played) apply(title, played.result)
    return played !== null
  }

  async function test(step: Step<TestReport>, cost?: () => Outcome): Promise<boolean> {
    const played = await dice.play(step)
    if (!played) return false
    const { title, roll: rolled, events, followUp } = played.result
    const paid = cost?.() ?? { sheet: sheet.value, events: [] }
    const report = {
      title,
      roll: { ...rolled, typed: played.typed },
      events: [...events, ...paid.events],
      followUp,
    }
    change(msg('log.rolled', { what: title }), paid.sheet, { reports: [report] })
    return true
  }

  function roll(check: Check): void {
    unlessBarred(check.obstacles, () => test(attempt(subject.value.rules, check, null)))
  }

  return { ...open, apply, play, test, roll, unlessBarred }
}
