import type { Report } from '@/core/dice/log'
import type { Step } from '@/core/dice/step'
import { msg, type Label } from '@/core/i18n/message'
import { carryOut, planned, type Plan, type SheetPlan } from './plan'

/** By character id. */
export type Sheets<Sheet> = Record<string, Sheet>

export interface PartyMove<Sheet> {
  sheets: Sheets<Sheet>
  reports: (Report & { characterId?: string })[]
}
export type PartyPlan<Sheet> = Plan<Sheets<Sheet>, PartyMove<Sheet>>

/** Several characters' own plans as one step. Leave out one whose broken rules the table has not overruled. */
export function together<Sheet>(
  title: Label,
  parts: [id: string, plan: SheetPlan<Sheet>][],
): PartyPlan<Sheet> {
  function* play(): Step<PartyMove<Sheet>> {
    const move: PartyMove<Sheet> = { sheets: {}, reports: [] }
    for (const [characterId, plan] of parts) {
      const { sheet, reports } = yield* carryOut(plan, plan.basis, true)
      move.sheets[characterId] = sheet
      move.reports.push(...reports.map((it) => ({ ...it, characterId })))
    }
    return move
  }
  return planned(Object.fromEntries(parts.map(([id, { basis }]) => [id, basis])), title, {
    play,
    undoLabel: msg('history.edit', { what: title, name: msg('roster.count', { count: parts.length }) }),
  })
}
