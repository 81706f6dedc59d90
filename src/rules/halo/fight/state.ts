import * as z from 'zod'
import type { Fight, Fighter, FightRules, Move } from '@/rules/core/fight'
import { msg } from '@/rules/core/message'
import { idSchema, storedObject } from '@/rules/core/zod'
import { vitalState } from '@/rules/halo/health'
import { COVERS } from '@/rules/halo/play/blow'
import type { Stakes } from '@/rules/halo/play/wound'
import type { Rules } from '@/rules/halo/ruleset'
import type { Sheet } from '@/rules/halo/sheet'

const statusSchema = storedObject({
  cover: z.literal(COVERS).default(0),
  aware: z.boolean().default(true),
})
const flowSchema = storedObject({
  order: z.array(idSchema).default([]),
  currentId: idSchema.nullable().default(null),
})

export type Status = z.infer<typeof statusSchema>
export type Flow = z.infer<typeof flowSchema>
export type HaloFighter = Fighter<Sheet, Status>
export type HaloFight = Fight<Sheet, Status, Flow>
export type HaloMove = Move<HaloFight>

/** What every rule of a fight is given besides the fight. */
export interface Arena extends Omit<Stakes, 'hero'> {
  rules: Rules
}

export const fightRules: FightRules<Sheet, Rules, Status, Flow> = {
  statusSchema,
  flowSchema,
  newStatus: () => statusSchema.parse({}),
  newFlow: () => flowSchema.parse({}),
  turnOrder: ({ flow }) => ({ order: flow.order, current: flow.currentId ? [flow.currentId] : [] }),
  condition: ({ sheet }, rules) => [msg(`halo.vitalState.${vitalState({ sheet, rules })}`)],
}
