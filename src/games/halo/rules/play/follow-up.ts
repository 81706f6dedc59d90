import * as z from 'zod'
import type { LogEntry } from '@/core/dice/log'
import { idSchema } from '@/core/data/zod'

const count = z.int().min(0)

/** What one event did to a character, so that it can be cancelled whatever has happened since. */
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
