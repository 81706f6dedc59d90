import { term } from '@/core/explain/explained'
import type { FightReport } from '@/core/fight/fight'
import { about, fighterOf, fightersOf, withFlow } from '@/core/fight/fighters'
import { event } from '@/core/dice/log'
import { msg } from '@/core/i18n/message'
import type { Step } from '@/core/dice/step'
import { score } from '@/games/halo/rules/characteristics'
import { initiativeCheck, type Check } from '@/games/halo/rules/checks'
import { inSituation, rollCheck } from '@/games/halo/rules/rolls'
import type { Rules } from '@/games/halo/rules/ruleset'
import type { HaloFight, HaloFighter, HaloMove } from './state'

/** A figure with the other minions of its group, if it has one. */
export function groupOf({ fighters }: HaloFight, fighter: HaloFighter): HaloFighter[] {
  return fighter.groupId === null ? [fighter] : fighters.filter((it) => it.groupId === fighter.groupId)
}

/** A group's first minion rolls for all, and its Agility breaks their ties (H101). */
const leaderOf = (fight: HaloFight, fighter: HaloFighter): HaloFighter =>
  groupOf(fight, fighter)[0] ?? fighter

export function initiativeOf({ sheet, status }: HaloFighter, rules: Rules): Check {
  const check = initiativeCheck({ sheet, rules })
  const { initiativeModifier: amount } = status
  return amount === 0 ? check : inSituation(check, [], [term(msg('halo.play.modifier'), amount, 'user')])
}

/** What decides a place in the order of play. */
interface Standing {
  initiative: number
  agility: number
  hero: boolean
}

function standingOf(fight: HaloFight, fighter: HaloFighter): Standing {
  const agility = score(leaderOf(fight, fighter).sheet, 'agility').value
  return { initiative: fighter.status.initiative ?? 0, agility, hero: fighter.hero }
}

/** Positive if `a` plays before `b`; 0 leaves it to the GM (I.4.2). */
const lead = (a: Standing, b: Standing): number => a.initiative - b.initiative || a.agility - b.agility

/** The same, with a player's character first until the GM says otherwise. */
export const precedence = (a: Standing, b: Standing): number => lead(a, b) || +a.hero - +b.hero

/** Gives figures a score and a place by it, without disturbing what the GM has settled among the others. */
function place(start: HaloFight, ids: readonly string[], initiative: number): HaloFight {
  const fighters = start.fighters.map((it) =>
    ids.includes(it.id) ? { ...it, status: { ...it.status, initiative } } : it,
  )
  const fight = { ...start, fighters }
  const [first] = fightersOf(fight, ids)
  if (!first) return start
  const others = fightersOf(fight, fight.flow.order).filter(({ id }) => !ids.includes(id))
  const lastMate = others.findLastIndex(({ groupId }) => groupId !== null && groupId === first.groupId)
  const slower = others.findIndex(
    (other) => precedence(standingOf(fight, first), standingOf(fight, other)) > 0,
  )
  const at = lastMate >= 0 ? lastMate + 1 : slower >= 0 ? slower : others.length
  return withFlow(fight, { order: others.map(({ id }) => id).toSpliced(at, 0, ...ids) })
}

export function awaitingInitiative({ fighters, flow }: HaloFight): HaloFighter[] {
  return fighters.filter(({ id }) => !flow.order.includes(id))
}

/**
 * Places everyone who has no place yet. A score already set is kept, and a minion joining its group takes the
 * group's. A newcomer whose place has gone by waits for the next round (H102).
 */
export function* rollInitiative(start: HaloFight, rules: Rules): Step<HaloMove> {
  let fight = start
  const reports: FightReport[] = []
  const waiting = awaitingInitiative(start)
  for (const fighter of waiting) {
    if (fight.flow.order.includes(fighter.id)) continue
    const group = groupOf(fight, fighter)
    const joining = group.filter(({ id }) => !fight.flow.order.includes(id))
    let initiative = group.find(({ status }) => status.initiative !== null)?.status.initiative ?? null
    if (initiative === null) {
      const label = msg('halo.tracker.initiativeOf', { name: fighter.name })
      const roll = yield* rollCheck({ ...initiativeOf(fighter, rules), label }, null)
      const inSight = joining.filter(({ hidden }) => !hidden)
      const sharing = inSight.length > 0 ? group.filter(({ hidden }) => !hidden) : group
      const events = sharing.length > 1 ? [event(msg('halo.tracker.event.sharedInitiative'), 'house')] : []
      reports.push(
        about(inSight.length > 0 ? inSight : joining, { title: msg('halo.initiative'), roll, events }),
      )
      initiative = roll.total
    }
    fight = place(
      fight,
      joining.map(({ id }) => id),
      initiative,
    )
  }
  if (waiting.length === 0) return { fight, reports }

  const { order, played, melees } = fight.flow
  const reached = order.findLastIndex((id) => played.includes(id) && !melees.some((it) => it.includes(id)))
  const late = waiting.map(({ id }) => id).filter((id) => order.indexOf(id) < reached)
  return { fight: withFlow(fight, { played: [...played, ...late] }), reports }
}

/** The table's own score, for a figure and its group. */
export function setInitiative(fight: HaloFight, id: string, initiative: number): HaloFight {
  const ids = groupOf(fight, fighterOf(fight, id)).map((it) => it.id)
  return place(fight, ids, initiative)
}

/** The figure just ahead, if neither the roll nor Agility tells the two apart. */
export function tiedAhead(fight: HaloFight, id: string): HaloFighter | undefined {
  const fighter = fighterOf(fight, id)
  const group = groupOf(fight, fighter)
  const order = fightersOf(fight, fight.flow.order)
  const ahead = order[order.findIndex((it) => group.includes(it)) - 1]
  return ahead && lead(standingOf(fight, fighter), standingOf(fight, ahead)) === 0 ? ahead : undefined
}

/** The GM settles a perfect tie in this figure's favour (I.4.2). */
export function winTie(fight: HaloFight, id: string): HaloFight {
  const ahead = tiedAhead(fight, id)
  if (!ahead) return fight
  const idsWith = (fighter: HaloFighter): string[] => groupOf(fight, fighter).map((it) => it.id)
  const winners = idsWith(fighterOf(fight, id))
  const moved = fight.flow.order.filter((it) => winners.includes(it))
  const others = fight.flow.order.filter((it) => !winners.includes(it))
  const losers = idsWith(ahead)
  const at = others.findIndex((it) => losers.includes(it))
  return withFlow(fight, { order: others.toSpliced(at, 0, ...moved) })
}
