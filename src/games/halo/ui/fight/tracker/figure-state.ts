import { carrierOf, occupantsOf } from '@/core/fight/seats'
import { msg, type Label } from '@/core/i18n/message'
import { fatigueStage } from '@/games/halo/rules/fatigue'
import type { HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import { nameHandicap } from '@/games/halo/rules/handicaps'
import { nameVitalState, vitalState } from '@/games/halo/rules/health'
import type { Rules } from '@/games/halo/rules/ruleset'
import { isVehicle } from '@/games/halo/rules/machines'

interface Note {
  text: Label
  tone: 'bad' | 'warn' | 'muted'
}

const inTone = (tone: Note['tone'], ...texts: (Label | false | null)[]): Note[] =>
  texts.flatMap((text) => (text ? { text, tone } : []))

/** What is the matter with a figure, the most pressing first. */
export function conditionsOf({ sheet, status }: HaloFighter, rules: Rules): Note[] {
  const subject = { sheet, rules }
  const { dead, bleeds, conditions, handicaps, unplacedHandicaps } = sheet.state
  if (dead) return [{ text: nameVitalState(subject), tone: 'muted' }]
  const stage = fatigueStage(subject)
  return [
    ...inTone(
      'bad',
      vitalState(subject) !== 'standing' && nameVitalState(subject),
      status.withdrawn && msg(`halo.tracker.${status.withdrawn}`),
      bleeds > 0 && msg('halo.tracker.bleeds', { count: bleeds }),
    ),
    ...inTone(
      'warn',
      status.surprised ? msg('halo.tracker.surprised') : !status.aware && msg('halo.tracker.unaware'),
      ...conditions.map(({ entry }) => entry.name),
      unplacedHandicaps.length > 0 && msg('halo.tracker.unplaced', { count: unplacedHandicaps.length }),
      ...handicaps.map(nameHandicap),
      stage !== 'fresh' && msg(`halo.fatigueStage.${stage}`),
    ),
  ]
}

/** What a row says under a figure's name, where the line may be cut. A map has its own say on cover. */
export function notesOn(fighter: HaloFighter, rules: Rules, isOnMap = false): Note[] {
  const { sheet, status, hidden } = fighter
  const stance = inTone(
    'muted',
    status.cover > 0 && !isOnMap && msg('halo.tracker.covered', { cover: status.cover }),
    status.reacted && msg('halo.tracker.hasReacted'),
    hidden && msg('fight.hidden'),
  )
  return [...conditionsOf(fighter, rules), ...(sheet.state.dead ? [] : stance)]
}

/** A figure's seat, or who is aboard a vehicle. */
export function seatNotes(fight: HaloFight, fighter: HaloFighter): Note[] {
  const { id, seat, sheet, status } = fighter
  const vehicle = carrierOf(fight, fighter)
  if (seat && vehicle)
    return inTone('muted', msg('fight.seat.in', { name: vehicle.name, role: msg(`fight.seat.${seat.role}`) }))
  if (!isVehicle(sheet) || sheet.state.dead) return []
  const crew: Label[] = [
    ...(status.stockCrew ? [msg('halo.vehicle.stockCrew')] : []),
    ...occupantsOf(fight, id).map(({ name }) => name),
  ]
  return inTone('muted', ...(crew.length > 0 ? crew : [msg('halo.vehicle.parked')]))
}
