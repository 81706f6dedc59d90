import type { FightRules } from '@/rules/core/fight'
import { storedObject } from '@/rules/core/zod'
import { isOutOfAction } from '../figures'
import type { Rules } from '../ruleset'
import type { Sheet } from '../sheet'
import { troublesOf } from '../stat-block'

export const fightRules: FightRules<Sheet, Rules> = {
  statusSchema: storedObject({}),
  flowSchema: storedObject({}),
  newStatus: () => ({}),
  newFlow: () => ({}),
  turnOrder: ({ fighters }) => ({ order: fighters.map(({ id }) => id), current: [] }),
  isFighting: ({ sheet }) => !isOutOfAction(sheet),
  condition: ({ sheet }) => troublesOf(sheet),
}
