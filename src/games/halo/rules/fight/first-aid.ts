import { withFighter } from '@/core/fight/fight'
import { about, fighterOf, fightersOf, fightReport } from '@/core/fight/fighters'
import { event } from '@/core/dice/log'
import { msg, type Label } from '@/core/i18n/message'
import type { Step } from '@/core/dice/step'
import { characteristicCheck, skillCheck, type Check } from '@/games/halo/rules/checks'
import { heal, nameVitalState, setBleeds, vitalState } from '@/games/halo/rules/health'
import { inUse, unitsLeft, withItemState } from '@/games/halo/rules/items'
import { isMachine } from '@/games/halo/rules/machines'
import { forDeed } from '@/games/halo/rules/play/attempts'
import { rollCheck } from '@/games/halo/rules/rolls'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { Item, Sheet } from '@/games/halo/rules/sheet'
import { skillWithRole } from '@/games/halo/rules/skills'
import { spend } from './budget'
import type { Achieved, Arena, HaloFight, HaloFighter, HaloMove } from './state'

export function medicalItems(sheet: Sheet): Item<'gear'>[] {
  return inUse(sheet, 'gear').filter(({ entry }) => entry.use === 'medical')
}

/** Why a patient cannot be treated with an item, or with none. */
export function aidUnmet({ sheet }: HaloFighter, item: Item<'gear'> | null, rules: Rules): Label[] {
  if (vitalState({ sheet, rules }) === 'dead') return [nameVitalState({ sheet, rules })]
  if (isMachine(sheet)) return [msg('halo.tracker.obstacle.machine')]
  const { heals, stopsBleeds } = item?.entry ?? { heals: 0, stopsBleeds: 1 }
  const helps = Math.min(heals, sheet.state.hitPointsLost) + Math.min(stopsBleeds, sheet.state.bleeds) > 0
  return helps ? [] : [msg('halo.tracker.obstacle.nothingToTreat')]
}

const titleFor = ({ name }: HaloFighter): Label => msg('halo.tracker.aids', { name })
const pair = (fight: HaloFight, a: string, b: string): HaloFighter[] =>
  fightersOf(fight, [...new Set([a, b])])

/** Uses up one of a figure's medical items on itself or another (I.3.2). */
export function treat(
  start: HaloFight,
  id: string,
  patientId: string,
  item: Item<'gear'>,
  rules: Rules,
): HaloMove {
  const { name, heals, stopsBleeds } = item.entry
  const { sheet } = fighterOf(start, id)
  const left = Math.max(0, unitsLeft(sheet, item) - 1)
  const lighter = withItemState(sheet, item, { used: item.quantity - left })
  const fight = withFighter(spend(start, id, 'prolonged'), id, { sheet: lighter })
  const patient = fighterOf(fight, patientId)
  const healed = heal({ sheet: patient.sheet, rules }, heals, stopsBleeds)
  const events = [...healed.events, event(msg('halo.event.consumed', { name, left }), 'house')]
  return {
    fight: withFighter(fight, patientId, { sheet: healed.sheet }),
    reports: [fightReport(pair(fight, id, patientId), titleFor(patient), events)],
  }
}

/** The first-aid skill, trained or not; plain Intelligence if no pack has one. */
export function firstAidCheck({ sheet }: HaloFighter, { rules, catalogue }: Arena): Check {
  const skill = skillWithRole(sheet, catalogue, 'firstAid')
  return skill ? skillCheck({ sheet, rules }, skill) : characteristicCheck({ sheet, rules }, 'intelligence')
}

export function stopBleed(fight: HaloFight, patientId: string): Achieved {
  const { sheet } = fighterOf(fight, patientId)
  if (sheet.state.bleeds === 0) return { fight, events: [] }
  return {
    fight: withFighter(fight, patientId, { sheet: setBleeds(sheet, sheet.state.bleeds - 1) }),
    events: [event(msg('halo.event.bleedsStopped', { stopped: 1 }), 'house')],
  }
}

/** With no equipment, a test stops one bleed and gives back no PV. */
export function* stabilize(
  start: HaloFight,
  id: string,
  patientId: string,
  difficulty: number,
  arena: Arena,
): Step<HaloMove> {
  const roll = yield* rollCheck(firstAidCheck(fighterOf(start, id), arena), difficulty)
  const tried = spend(start, id, 'prolonged')
  const { fight, events } = roll.success ? stopBleed(tried, patientId) : { fight: tried, events: [] }
  const report = {
    title: titleFor(fighterOf(start, patientId)),
    roll,
    events,
    followUp: forDeed('aid', true),
  }
  return { fight, reports: [about(pair(start, id, patientId), report)] }
}
