import { planned, type SheetPlan } from '@/core/action/plan'
import type { NewId } from '@/core/data/zod'
import { msg, type Label } from '@/core/i18n/message'
import type { HaloCatalogue } from '@/games/halo/rules/entries'
import { vitalState } from '@/games/halo/rules/health'
import type { Sheet, Subject } from '@/games/halo/rules/sheet'
import { endMission, type Service } from './end-of-mission'
import { nameLine, recordAward, recordMission, type Mission } from './ledger'
import type { LedgerLine } from './lines'
import { buy, offerUnmet, type Offer } from './offers'
import { refund, refundUnmet } from './refunds'

/** The ledger is its record, so it writes in the log only what was overruled. */
function inLedger(sheet: Sheet, title: Label, write: () => Sheet, unmet: Label[] = []): SheetPlan<Sheet> {
  return planned(sheet, title, { unmet, play: () => ({ sheet: write(), reports: [] }) })
}

export function planPurchase(sheet: Sheet, offer: Offer, date: string, newId: NewId): SheetPlan<Sheet> {
  const title = msg('halo.offer.bought', { name: offer.label })
  const plan = inLedger(sheet, title, () => buy(sheet, offer, date, newId), offerUnmet(sheet, offer))
  return { ...plan, numbers: [offer.cost] }
}

export function planRefund(
  sheet: Sheet,
  line: LedgerLine,
  catalogue: HaloCatalogue,
  date: string,
  newId: NewId,
): SheetPlan<Sheet> {
  const title = msg('halo.ledger.refundOf', { name: nameLine(line) })
  return inLedger(
    sheet,
    title,
    () => refund(sheet, line.uid, date, newId),
    refundUnmet(sheet, line.uid, catalogue),
  )
}

export const planAward = (
  sheet: Sheet,
  award: Parameters<typeof recordAward>[1],
  newId: NewId,
): SheetPlan<Sheet> => inLedger(sheet, msg('halo.ledger.award'), () => recordAward(sheet, award, newId()))

export const planMission = (subject: Subject, mission: Mission, newId: NewId): SheetPlan<Sheet> =>
  inLedger(subject.sheet, msg('halo.ledger.mission'), () => recordMission(subject, mission, newId()))

/** The ledger has this mission by name, or else ends on a mission since which nothing has happened. */
function isPaidFor(subject: Subject, { title }: Mission): boolean {
  const missions = subject.sheet.build.ledger.filter((line) => line.kind === 'mission')
  if (title !== '') return missions.some((line) => line.title === title)
  return subject.sheet.build.ledger.at(-1)?.kind === 'mission' && endMission(subject, []).events.length === 0
}

export const isOwed = (subject: Subject, mission: Mission): boolean =>
  vitalState(subject) !== 'dead' && !isPaidFor(subject, mission)

/** With a mission, the living are paid for it (H79). */
export function planDebrief(
  subject: Subject,
  mission: Mission | null,
  services: readonly Service[],
  newId: NewId,
): SheetPlan<Sheet> {
  const title = msg('halo.debrief.title')
  return planned(subject.sheet, title, {
    play() {
      const { sheet, events } = endMission(subject, services)
      const isPaid = mission && vitalState(subject) !== 'dead'
      return {
        sheet: isPaid ? recordMission({ ...subject, sheet }, mission, newId()) : sheet,
        reports: events.length > 0 ? [{ title, roll: null, events }] : [],
      }
    },
  })
}
