import type { FightRules } from '@/core/fight/fight'
import { msg, type Label } from '@/core/i18n/message'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import type { Sheet } from '@/games/skirmish/rules/sheet'
import { troublesOf } from '@/games/skirmish/rules/stat-block'
import { isFighting, isShocked } from './figures'
import { playOrder, waiting } from './sequence'
import {
  flowSchema,
  statusSchema,
  type Flow,
  type SkirmishFight,
  type SkirmishFighter,
  type Status,
} from './state'

/** Orders lie face down, and so are left out. */
function condition(fighter: SkirmishFighter): Label[] {
  const { sheet, status } = fighter
  const upright = isFighting(fighter)
  return [
    status.withdrawn && msg(`skirmish.fight.${status.withdrawn}`),
    ...troublesOf(sheet),
    upright && isShocked(fighter) && msg('skirmish.fight.shocked'),
    upright && status.stress > 0 && msg(`skirmish.stress.${status.stress}`),
    upright && status.posture !== 'standing' && msg(`skirmish.posture.${status.posture}`),
  ].filter((label) => label !== false && label !== null)
}

/** Orders come into play, and so into sight, once all are given. */
function withoutFaceDown(fight: SkirmishFight): SkirmishFight {
  if (fight.flow.phase !== 'orders') return fight
  const fighters = fight.fighters.map((it) => ({ ...it, status: { ...it.status, order: null } }))
  return { ...fight, fighters }
}

export const fightRules: FightRules<Sheet, Rules, Status, Flow> = {
  statusSchema,
  flowSchema,
  newStatus: () => statusSchema.parse({}),
  newFlow: () => flowSchema.parse({}),
  turnOrder: (fight) => ({
    order: playOrder(fight).map(({ id }) => id),
    current: waiting(fight).map(({ id }) => id),
  }),
  isFighting,
  condition,
  withoutFaceDown,
}
