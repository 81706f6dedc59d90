// Which side a vehicle shows, and where its turret points.
import { clamp } from 'es-toolkit/math'
import { planned } from '@/core/action/plan'
import { event } from '@/core/dice/log'
import { fighterOf, fightReport, withStatus } from '@/core/fight/fighters'
import { msg } from '@/core/i18n/message'
import { wrapAngle, type Point } from '@/core/map/plane'
import { acted, inability } from '@/games/skirmish/rules/fight/figures'
import type {
  SkirmishFight,
  SkirmishFighter,
  SkirmishMove,
  SkirmishPlan,
} from '@/games/skirmish/rules/fight/state'
import type { Impact } from '@/games/skirmish/rules/fight/vehicle-damage'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { vehicleOf } from '@/games/skirmish/rules/sheet'
import { HULL_FACINGS, TURRET_FACINGS } from '@/games/skirmish/rules/vocabulary'
import { baseOf, turnTowards, type Base } from './measure'

/** From this many degrees off square, a shot glances. */
const GLANCING = 45
/** The mark of a turret that has turned this turn. */
const TRAVERSED = 'turret'

export const hasTurret = ({ sheet }: SkirmishFighter): boolean =>
  !!vehicleOf(sheet)?.turret && sheet.state.turret !== 'destroyed'

export const turretFacing = ({ status }: SkirmishFighter, { facing }: Base): number =>
  wrapAngle(facing + (status.turret ?? 0))

export interface Face extends Impact {
  /** Degrees between the line of fire and a square hit. */
  slant: number
}

/** The side of the hull, or of the turret, that something coming from a point strikes. */
export function faceTowards(
  vehicle: SkirmishFighter,
  base: Base,
  from: Point,
  part: 'hull' | 'turret',
  { tables }: Rules,
): Face {
  const [front, left, right, rear] = part === 'hull' ? HULL_FACINGS : TURRET_FACINGS
  const turn = turnTowards(base, part === 'hull' ? base.facing : turretFacing(vehicle, base), from)
  const [off, half] = [Math.abs(turn), tables['map.faceArc'].value / 2]
  const [facing, normal] =
    off <= half ? [front, 0] : off >= 180 - half ? [rear, 180] : [turn > 0 ? right : left, 90]
  const slant = Math.floor(Math.abs(off - normal))
  return { facing, slant, angle: slant < GLANCING ? 'square' : 'glancing' }
}

/** As far towards a point as one manoeuvre turns the turret. */
export function traverseTowards(fight: SkirmishFight, id: string, point: Point, { tables }: Rules): number {
  const vehicle = fighterOf(fight, id)
  const [base, most] = [baseOf(fight, vehicle), tables['map.turretTurn'].value]
  return base ? clamp(Math.round(turnTowards(base, turretFacing(vehicle, base), point)), -most, most) : 0
}

/** Turns a turret clockwise. It is not the vehicle's move, and so needs no order. */
export function planTraverse(fight: SkirmishFight, id: string, degrees: number, rules: Rules): SkirmishPlan {
  const vehicle = fighterOf(fight, id)
  const { name, sheet, status } = vehicle
  const { value: most, source } = rules.tables['map.turretTurn']
  const [title, { phase }] = [msg('skirmish.map.traverse'), fight.flow]
  const turned = msg(`skirmish.map.traversed.${degrees < 0 ? 'left' : 'right'}`, {
    degrees: Math.abs(degrees),
  })
  return planned<SkirmishFight, SkirmishMove>(fight, title, {
    problem: hasTurret(vehicle) ? null : msg('skirmish.problem.noTurret', { name }),
    unmet: [
      ...inability(vehicle),
      phase !== 'movement' && msg('skirmish.unmet.phase', { phase: msg(`skirmish.phase.${phase}`) }),
      sheet.state.turret === 'jammed' && msg('skirmish.map.unmet.jammed'),
      (Math.abs(degrees) > most || status.acted.includes(TRAVERSED)) &&
        msg('skirmish.map.unmet.traverse', { most }),
    ].filter((label) => label !== false),
    play: () => ({
      fight: withStatus(acted(fight, id, TRAVERSED), id, {
        turret: wrapAngle((status.turret ?? 0) + degrees),
      }),
      reports: [fightReport([vehicle], title, [event(turned, source)])],
    }),
  })
}
