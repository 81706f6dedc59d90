import * as z from 'zod'
import type { FightRules } from '@/rules/core/fight'
import { isAlive } from '@/rules/cry-havoc/figure'
import type { Rules } from '@/rules/cry-havoc/ruleset'
import type { Sheet } from '@/rules/cry-havoc/sheet'
import { ailmentsOf } from '@/rules/cry-havoc/stat-block'

export const fightRules: FightRules<Sheet, Rules> = {
  statusSchema: z.looseObject({}),
  flowSchema: z.looseObject({}),
  newStatus: () => ({}),
  newFlow: () => ({}),
  turnOrder: ({ fighters }) => ({ order: fighters.map(({ id }) => id), current: [] }),
  isFighting: ({ sheet }) => isAlive(sheet),
  condition: ({ sheet }) => ailmentsOf(sheet),
}
