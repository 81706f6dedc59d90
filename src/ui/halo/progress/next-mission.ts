import type { Mission } from '@/rules/halo/advancement/ledger'
import type { Subject } from '@/rules/halo/sheet'
import { today } from './today'

/** A table tends to keep to one level, so the last mission's is proposed. */
export function nextMission({ sheet, rules }: Subject): Mission {
  const level = sheet.build.ledger.findLast((line) => line.kind === 'mission')?.level ?? 'normal'
  return { date: today(), title: '', level, base: rules.tables['award.mission'].value }
}
