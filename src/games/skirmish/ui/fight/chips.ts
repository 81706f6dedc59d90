import { carrierOf, occupantsOf } from '@/core/fight/seats'
import { msg } from '@/core/i18n/message'
import { placeOf } from '@/core/map/placement'
import { scoreOf } from '@/games/skirmish/rules/figures'
import { ableBodies, isEngaged, isFighting, isShocked, isVehicle } from '@/games/skirmish/rules/fight/figures'
import type { SkirmishFight, SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { crewOf } from '@/games/skirmish/rules/sheet'
import { pair, troublesOf } from '@/games/skirmish/rules/stat-block'
import { SCORES } from '@/games/skirmish/rules/vocabulary'
import { dotted } from '@/ui/kit/i18n'
import type { Chip } from '@/ui/features/miniatures/board'

export function chipsOf(fight: SkirmishFight, fighter: SkirmishFighter): Chip[] {
  const { id, sheet, status } = fighter
  const troubles = troublesOf(sheet).map((label): Chip => ({ label, tone: 'bad' }))
  if (status.withdrawn) return [{ label: msg(`skirmish.fight.${status.withdrawn}`) }, ...troubles]
  // A vehicle's first trouble need not be what stopped it, and its crew may still be saved.
  if (!isFighting(fighter)) return isVehicle(fighter) ? troubles : troubles.slice(0, 1)
  const { order, stress, posture, cover, speed, team } = status
  const crewShocked = crewOf(sheet).filter(
    (it, seat) => it.condition === 'conscious' && status.crewShock[seat],
  ).length
  const crewWounded = crewOf(sheet).filter(
    (it) => it.condition === 'conscious' && it.wounds.length > 0,
  ).length
  const shock = isVehicle(fighter)
    ? msg('skirmish.fight.crewShocked', { count: crewShocked })
    : msg('skirmish.fight.shockLeft', { turns: status.shock })
  const [vehicle, riders] = [carrierOf(fight, fighter), occupantsOf(fight, id).length]
  const chips: (Chip | false)[] = [
    order !== null && { label: msg(`skirmish.order.${order}`), tone: 'accent' },
    ...troubles,
    crewWounded > 0 && { label: msg('skirmish.fight.crewWounded', { count: crewWounded }), tone: 'bad' },
    (isShocked(fighter) || crewShocked > 0) && { label: shock, tone: 'bad' },
    stress > 0 && { label: msg(`skirmish.stress.${stress}`), tone: stress === 2 ? 'bad' : 'warn' },
    status.surprised && { label: msg('skirmish.state.surprised'), tone: 'warn' },
    isEngaged(fight, id) && { label: msg('skirmish.fight.engaged'), tone: 'warn' },
    !!vehicle && { label: msg('skirmish.seat.aboard', { name: vehicle.name }), tone: 'shield' },
    riders > 0 && { label: msg('skirmish.print.passengers', { count: riders }) },
    posture !== 'standing' && { label: msg(`skirmish.posture.${posture}`) },
    cover !== 'none' && !placeOf(fight, fighter) && { label: msg(`skirmish.cover.${cover}`), tone: 'shield' },
    speed > 0 && { label: msg('skirmish.sheet.cm', { value: speed }) },
    team > 0 && { label: msg('skirmish.state.teamNumber', { team }) },
  ]
  return chips.filter((chip) => chip !== false)
}

export function detailOf(fighter: SkirmishFighter, rules: Rules): string {
  const { sheet } = fighter
  const [body] = ableBodies(fighter)
  const scores = SCORES.map((it) => pair(msg(`skirmish.score.${it}`), scoreOf(sheet, rules, it, body).value))
  return dotted([...scores, ...sheet.weapons.slice(0, 1).map(({ entry }) => entry.name)])
}
