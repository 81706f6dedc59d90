// What the figures that play themselves do besides moving and attacking.
import { isAllowed } from '@/core/action/plan'
import type { Action } from '@/core/echo/deck'
import { fightersOf, findFighter } from '@/core/fight/fighters'
import type { Duty, Planner } from '@/echo/rules/autoplay/game'
import { ammunitionOf, canReload } from '@/games/skirmish/rules/ammunition'
import { planBlast } from '@/games/skirmish/rules/fight/blast'
import { canAct, isFighting, isVehicle } from '@/games/skirmish/rules/fight/figures'
import { caughtIds, exposureOf, impactOf } from '@/games/skirmish/rules/fight/map/blasts'
import { hasTurret, planTraverse, traverseTowards } from '@/games/skirmish/rules/fight/map/faces'
import { around, baseOf, enemiesOf, type Neighbour } from '@/games/skirmish/rules/fight/map/measure'
import { isInSight } from '@/games/skirmish/rules/fight/map/obstacles'
import { groupsOf, owesTest, plainCheck, planMorale } from '@/games/skirmish/rules/fight/morale'
import { plainDrive, planDrive, planReload } from '@/games/skirmish/rules/fight/movement'
import { planDisembark } from '@/games/skirmish/rules/fight/passengers'
import { waiting } from '@/games/skirmish/rules/fight/sequence'
import type { SkirmishFight, SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import type { Rules } from '@/games/skirmish/rules/ruleset'

type Chore = Planner<SkirmishFight>
type Plays = (figure: SkirmishFighter) => boolean

/** In centimetres: a passenger gets out once an enemy in sight is this near. */
const DISMOUNTS_WITHIN = 30
/** In degrees: a turret this near to its target is left as it is. */
const WELL_AIMED = 5

function nearestSeen(fight: SkirmishFight, figure: SkirmishFighter): Neighbour | undefined {
  const base = baseOf(fight, figure)
  const enemies = enemiesOf(fight, figure).filter(({ hidden }) => !hidden)
  return base ? around(fight, base, enemies).find((it) => isInSight(fight, base, it.base)) : undefined
}

const reloads = ({ id, sheet }: SkirmishFighter, rules: Rules): Chore[] =>
  sheet.weapons
    .filter((it) => ammunitionOf(sheet, it).left === 0 && canReload(sheet, it))
    .map(
      (weapon): Chore =>
        (now) =>
          planReload(now, id, weapon, rules),
    )

/** In the movement phase: a passenger gets out, an empty weapon is reloaded, and a vehicle that goes nowhere brakes. */
export function choreOf(
  fight: SkirmishFight,
  figure: SkirmishFighter,
  action: Action | null,
  rules: Rules,
): Chore | null {
  const { id, seat, status } = figure
  if (fight.flow.phase !== 'movement') return null
  const chores: Chore[] = status.stress === 2 || isVehicle(figure) ? [] : reloads(figure, rules)
  if (seat && (status.stress === 2 || (nearestSeen(fight, figure)?.gap ?? Infinity) <= DISMOUNTS_WITHIN))
    chores.unshift((now) => planDisembark(now, id))
  if (!action && status.speed > 0)
    chores.push((now) => planDrive(now, { ...plainDrive(figure), distance: 0, brakes: true }, rules))
  return chores.find((it) => isAllowed(it(fight))) ?? null
}

/** Whoever's it is, as the map finds it. One that fell off the map waits for the user, if there is one. */
function blastDuty(fight: SkirmishFight, plays: Plays, rules: Rules): Duty<SkirmishFight> | null {
  if (fight.flow.blasts.length === 0 || (!impactOf(fight) && !fight.fighters.every(plays))) return null
  const plan: Chore = (now) =>
    planBlast(
      now,
      fightersOf(now, caughtIds(now)).flatMap((it) => {
        const exposure = exposureOf(now, it, rules)
        return exposure ? { id: it.id, ...exposure } : []
      }),
      rules,
    )
  return { figure: findFighter(fight, fight.map?.blast?.fighterIds?.[0]) ?? null, plan }
}

/** Once its vehicle has moved or is staying put, a crew reloads and lays the turret on the nearest enemy in sight. */
function crewDuty(fight: SkirmishFight, plays: Plays, rules: Rules): Duty<SkirmishFight> | null {
  for (const figure of fight.fighters.filter((it) => isVehicle(it) && plays(it) && canAct(it))) {
    if (waiting(fight).includes(figure)) continue
    const seen = hasTurret(figure) ? nearestSeen(fight, figure) : undefined
    const turn = seen ? traverseTowards(fight, figure.id, seen.base, rules) : 0
    const chores = reloads(figure, rules)
    if (Math.abs(turn) > WELL_AIMED) chores.push((now) => planTraverse(now, figure.id, turn, rules))
    const plan = chores.find((it) => isAllowed(it(fight)))
    if (plan) return { figure, plan }
  }
  return null
}

function moraleDuty(fight: SkirmishFight, plays: Plays, rules: Rules): Duty<SkirmishFight> | null {
  const group = groupsOf(fight).find((it) => plays(it.members[0]) && owesTest(fight, it))
  const figure = group?.members.find(isFighting)
  return figure ? { figure, plan: (now) => planMorale(now, plainCheck(now, figure.id), rules) } : null
}

export function dutyOf(fight: SkirmishFight, plays: Plays, rules: Rules): Duty<SkirmishFight> | null {
  const { phase, blasts } = fight.flow
  if (blasts.length > 0) return blastDuty(fight, plays, rules)
  if (phase === 'movement') return crewDuty(fight, plays, rules)
  return phase === 'morale' ? moraleDuty(fight, plays, rules) : null
}
