// What the map shows of a move, an attack or an explosion before it is decided.
import { isAllowed } from '@/core/action/plan'
import { msg, type Label } from '@/core/i18n/message'
import { ahead, bearing } from '@/core/map/plane'
import { percentOf, type Mark, type Note, type Preview } from '@/core/map/preview'
import { setupOf } from '@/games/skirmish/rules/fight/attack'
import { DEPTH_STEPS, LATERAL_STEPS } from '@/games/skirmish/rules/fight/charts'
import { isGone } from '@/games/skirmish/rules/fight/figures'
import { allowancesFor, type March } from '@/games/skirmish/rules/fight/movement'
import { planAttack } from '@/games/skirmish/rules/fight/resolve'
import { deviationStep } from '@/games/skirmish/rules/fight/shells'
import type { SkirmishFight, SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import type { Rules } from '@/games/skirmish/rules/ruleset'
import { caughtAround } from './blasts'
import { hasTurret, turretFacing } from './faces'
import { aimOf, arcOf, lineOf, type Sighting } from './line-of-fire'
import { baseOf, type Disc } from './measure'
import type { Route } from './route'

/** How far a weapon's arc is drawn, in centimetres. */
const ARC_SHOWN = 25

const warning = (text: Label): Note => ({ text, tone: 'bad' })

export function routePreview({ points, notes, plan }: Route): Preview {
  const allowed = isAllowed(plan)
  return {
    notes: [...notes.map((text) => ({ text })), ...plan.unmet.map(warning)],
    marks: [{ kind: 'path', points, tone: allowed ? 'good' : 'bad', dashed: !allowed }],
  }
}

/** A ring for each pace that a soldier may take. */
export function paceRings(
  fight: SkirmishFight,
  soldier: SkirmishFighter,
  march: March,
  rules: Rules,
): Mark[] {
  const at = baseOf(fight, soldier)
  const paces = allowancesFor(soldier, march, rules).filter(({ barred }) => barred.length === 0)
  return at
    ? paces.map(({ reach }) => ({ kind: 'arc', at, radius: reach.value, tone: 'muted', dashed: true }))
    : []
}

/** Each turret's gun. */
export function barrels(fight: SkirmishFight): Mark[] {
  return fight.fighters.flatMap((it): Mark | [] => {
    const base = hasTurret(it) && !isGone(it) && baseOf(fight, it)
    if (!base) return []
    return {
      kind: 'path',
      points: [base, ahead(base, turretFacing(it, base), base.radius * 2)],
      tone: 'warn',
    }
  })
}

export function blastPreview(fight: SkirmishFight, impact: Disc, radius: number): Preview {
  const caught = caughtAround(fight, impact, radius)
  const names = caught.map(({ fighter }) => fighter.name)
  return {
    notes: [{ text: names.length > 0 ? msg('skirmish.map.caught', { names }) : msg('skirmish.map.nobody') }],
    marks: [{ kind: 'arc', at: impact, radius: radius + impact.radius, tone: 'bad' }],
    badges: Object.fromEntries(
      caught.map(({ fighter, gap }) => [fighter.id, warning(msg('map.length.centimetre', { length: gap }))]),
    ),
  }
}

/** Null unless both ends are on the map. A shell shows its blast, and the box in which it may fall. */
export function attackPreview(
  fight: SkirmishFight,
  { attack, facts }: Sighting,
  rules: Rules,
): Preview | null {
  const setup = setupOf(fight, attack, rules)
  const line = lineOf(fight, setup)
  if (!line) return null
  const { from, to } = line
  const { hitChance = 0, unmet } = planAttack(fight, attack, rules)
  const [arc, chance, aim] = [arcOf(setup, from), percentOf(hitChance), aimOf(setup, line)]
  const shell = setup.kind === 'shell' ? setup.weapon?.entry : undefined
  const blast = shell?.blast ? blastPreview(fight, { ...aim, radius: 0 }, shell.blast) : undefined
  const barred = unmet.length > 0
  const marks: Mark[] = [{ kind: 'path', points: [from, to], tone: barred ? 'bad' : 'good', dashed: barred }]
  if (arc)
    marks.push({
      kind: 'arc',
      at: from,
      radius: ARC_SHOWN,
      facing: arc.facing,
      spread: arc.spread,
      tone: 'muted',
    })
  if (shell) {
    const [step, way] = [deviationStep(shell, attack.shot, rules).value, bearing(from, aim)]
    const [along, across] = [Math.max(...DEPTH_STEPS) * step, Math.max(...LATERAL_STEPS) * step]
    const [far, near] = [ahead(aim, way, along), ahead(aim, way, -along)]
    const ends = [ahead(far, way - 90, across), ahead(far, way + 90, across)]
    const points = [...ends, ahead(near, way + 90, across), ahead(near, way - 90, across)]
    marks.push({ kind: 'area', points, tone: 'muted', dashed: true })
  }
  return {
    notes: [
      { text: msg('common.labelled', { label: msg('skirmish.fight.hitChance'), value: chance }) },
      ...facts.map(({ message }) => ({ text: message })),
      ...(blast?.notes ?? []),
      ...unmet.map(warning),
    ],
    marks: [...marks, ...(blast?.marks ?? [])],
    badges: { ...blast?.badges, ...(setup.target && { [setup.target.id]: { text: chance } }) },
  }
}
