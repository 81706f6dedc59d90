import type { FightRules } from '@/rules/core/fight'
import { storedObject } from '@/rules/core/zod'
import { isOutOfAction } from '@/rules/skirmish/figures'
import type { Rules } from '@/rules/skirmish/ruleset'
import type { Sheet } from '@/rules/skirmish/sheet'
import { troublesOf } from '@/rules/skirmish/stat-block'

export const fightRules: FightRules<Sheet, Rules> = {
  statusSchema: storedObject({}),
  flowSchema: storedObject({}),
  newStatus: () => ({}),
  newFlow: () => ({}),
  turnOrder: ({ fighters }) => ({ order: fighters.map(({ id }) => id), current: [] }),
  isFighting: ({ sheet }) => !isOutOfAction(sheet),
  condition: ({ sheet }) => troublesOf(sheet),
}
