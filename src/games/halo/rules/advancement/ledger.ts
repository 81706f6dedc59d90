import { sumBy } from 'es-toolkit/math'
import { bringTo, explain, term, type Explained } from '@/core/explain/explained'
import { msg, type Label } from '@/core/i18n/message'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Sheet, Subject } from '@/games/halo/rules/sheet'
import type { MissionLevel } from '@/games/halo/rules/vocabulary'
import type { LedgerLine } from './lines'

export interface Mission {
  /** A day, as in 2552-08-30. */
  date: string
  title: string
  level: MissionLevel
  /** The XP before the level's multiplier. */
  base: number
}

const sumOf = (lines: LedgerLine[]): number => sumBy(lines, ({ amount }) => amount)

export function isEarning({ kind }: LedgerLine): boolean {
  return kind === 'mission' || kind === 'award'
}

/** The XP left to spend. It is never stored, so it cannot part from the ledger. */
export function balance(sheet: Sheet): number {
  return sumOf(sheet.build.ledger)
}

/** Changes to a sheet may keep an advance and leave out the XP that paid for it (H77). */
export function unmetByDebt(before: Sheet, after: Sheet): Label[] {
  const left = balance(after)
  return left < Math.min(0, balance(before)) ? [msg('halo.change.debt', { left })] : []
}

export function earned(sheet: Sheet): number {
  return sumOf(sheet.build.ledger.filter(isEarning))
}

/** The lines as they were written, each with the balance that it left. Dates mix 2552 with today, so they give no order. */
export function statement(sheet: Sheet): { line: LedgerLine; balance: number }[] {
  let running = 0
  return sheet.build.ledger.map((line) => ({ line, balance: (running += line.amount) }))
}

export function nameLine(line: LedgerLine): Label {
  if (line.kind === 'purchase') return line.label
  if (line.kind === 'refund') return msg('halo.ledger.refundOf', { name: line.label })
  return line.title || msg(`halo.ledger.${line.kind}`)
}

export function addLine(sheet: Sheet, line: LedgerLine): Sheet {
  return { ...sheet, build: { ...sheet.build, ledger: [...sheet.build.ledger, line] } }
}

/** Harder missions pay more (I.6.1), by a house multiplier (H75). */
export function missionAward(rules: Rules, { level, base }: Pick<Mission, 'level' | 'base'>): Explained {
  const { value: factor, source } = rules.tables[`award.${level}`]
  const usual = rules.tables['award.mission']
  const start = term(msg('halo.ledger.base'), base, base === usual.value ? usual.source : 'user')
  const scaling = msg('halo.term.multiplied', { cause: msg(`halo.missionLevel.${level}`), factor })
  return explain({ label: msg('halo.ledger.gain'), topic: 'advancement' }, [
    start,
    bringTo(Math.round(base * factor), [start], scaling, source),
  ])
}

export function recordMission({ sheet, rules }: Subject, mission: Mission, uid: string): Sheet {
  return addLine(sheet, { ...mission, kind: 'mission', uid, amount: missionAward(rules, mission).value })
}

/** XP that the GM gives, or takes away, outside any mission. */
export function recordAward(
  sheet: Sheet,
  award: { date: string; title: string; amount: number },
  uid: string,
): Sheet {
  return addLine(sheet, { ...award, kind: 'award', uid })
}

/** Strikes out a mission or an award. A purchase is refunded instead. */
export function removeEarning(sheet: Sheet, uid: string): Sheet {
  const ledger = sheet.build.ledger.filter((line) => line.uid !== uid || !isEarning(line))
  return { ...sheet, build: { ...sheet.build, ledger } }
}
