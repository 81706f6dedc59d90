import type { FightRules } from '@/core/fight/fight'
import { msg, type Label } from '@/core/i18n/message'
import { nameVitalState, thresholds, vitalState } from '@/games/halo/rules/health'
import { isMachine } from '@/games/halo/rules/machines'
import { shieldPoints } from '@/games/halo/rules/pools'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Sheet } from '@/games/halo/rules/sheet'
import { isFighting } from './figures'
import { flowSchema, playOrder, statusSchema, type Flow, type HaloFighter, type Status } from './state'
import { isInert } from './vehicles/crew'

const LOOKS = ['unhurt', 'grazed', 'hurt', 'badlyHurt', 'critical'] as const

function condition({ sheet, status }: HaloFighter, rules: Rules): Label[] {
  const subject = { sheet, rules }
  if (vitalState(subject) !== 'standing') return [nameVitalState(subject)]
  const crossed = thresholds(subject).filter((it) => it.crossed).length
  const look = LOOKS[crossed + Number(crossed > 0 || sheet.state.hitPointsLost > 0)] ?? 'critical'
  const shield = shieldPoints(subject)
  return [
    ...(status.withdrawn ? [msg(`halo.tracker.${status.withdrawn}`)] : []),
    msg(`halo.tracker.${isMachine(sheet) ? 'machine' : 'body'}.${look}`),
    ...(shield.max.value > 0 ? [msg(`halo.tracker.shield.${shield.current > 0 ? 'up' : 'down'}`)] : []),
    ...(sheet.state.bleeds > 0 ? [msg('halo.tracker.bleeding')] : []),
    ...(status.surprised ? [msg('halo.tracker.surprised')] : []),
    // The table's own conditions may be named after a figure or a secret.
    ...sheet.state.conditions.flatMap(({ entry }) => (entry.status === 'none' ? [] : [entry.name])),
  ]
}

export const fightRules: FightRules<Sheet, Rules, Status, Flow> = {
  statusSchema,
  flowSchema,
  newStatus: () => statusSchema.parse({}),
  newFlow: () => flowSchema.parse({}),
  turnOrder: (fight) => ({ order: playOrder(fight), current: fight.flow.current }),
  isFighting,
  isInert,
  condition,
}
