import * as z from 'zod'
import { hashOf } from '@/core/data/hash'
import { isFields } from '@/core/data/objects'
import type { LogEntry, Report } from '@/core/dice/log'
import { idSchema } from '@/core/data/zod'
import type { Sheet } from '@/games/halo/rules/sheet'

const count = z.int().min(0)

/** What one event did to a character, so that it can be cancelled. */
const harmSchema = z.object({
  hitPoints: count,
  shieldPoints: count,
  bleeds: z.int(),
  handicaps: z.array(idSchema),
  conditions: z.array(idSchema),
  wear: z.record(idSchema, count),
  killed: z.boolean(),
})
export type Harm = z.infer<typeof harmSchema>

const testSchema = z.object({
  kind: z.literal('test'),
  /** What the result leads to. If it leads to anything, that is the entry's first event. */
  purpose: z.enum(['plain', 'support', 'dropPod']),
  /** The result when the total equals the target; null leaves it to the GM. */
  onTie: z.boolean().nullable(),
  boosted: z.boolean(),
  /** In a fight, what a success achieves. */
  deed: z.enum(['flight', 'aid', 'trip', 'grab', 'breakFree']).optional(),
})
export type TestFollowUp = z.infer<typeof testSchema>

export type Deed = NonNullable<TestFollowUp['deed']>

const harmedSchema = z.object({
  kind: z.literal('harm'),
  harm: harmSchema,
  /** Energy or fire reached the body, so the GM may have it stop a bleed (H20). */
  cauterizes: z.boolean(),
})
export type HarmFollowUp = z.infer<typeof harmedSchema>

/** @internal */
export const followUpSchema = z.discriminatedUnion('kind', [testSchema, harmedSchema])

export function followUpOf({
  followUp,
}: Pick<LogEntry, 'followUp'>): TestFollowUp | HarmFollowUp | undefined {
  return followUpSchema.safeParse(followUp).data
}

/** Spending a point on one entry leaves the offers of another. A line in the ledger marks the end of a mission. */
const stampOf = ({ build, state }: Sheet): string =>
  hashOf([{ ...state, fatePointsSpent: 0 }, build.ledger.length])

/** Notes in an entry the state that its offers are made for. */
export function madeFor<R extends Report>(sheet: Sheet, report: R): R {
  const { followUp } = report
  return isFields(followUp) ? { ...report, followUp: { ...followUp, stamp: stampOf(sheet) } } : report
}

/** An entry's offers lapse once its character is no longer as it left them (H60). */
export function hasLapsed({ followUp }: Pick<Report, 'followUp'>, sheet: Sheet): boolean {
  return !isFields(followUp) || followUp.stamp !== stampOf(sheet)
}
