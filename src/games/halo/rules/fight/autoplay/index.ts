import { fighterOf, fightersOf } from '@/core/fight/fighters'
import { geometryOf, placeOf } from '@/core/map/placement'
import { distance, toTenth } from '@/core/map/plane'
import type { Autoplay, Duty } from '@/echo/rules/autoplay/game'
import { haloEcho } from '@/games/halo/rules/fight/echo'
import { isFighting } from '@/games/halo/rules/fight/figures'
import { medicalItems } from '@/games/halo/rules/fight/first-aid'
import { reachBetween } from '@/games/halo/rules/fight/map/contact'
import { coverFrom } from '@/games/halo/rules/fight/map/cover'
import { mapRules } from '@/games/halo/rules/fight/map/sizes'
import { opponentsOf, owedCounters } from '@/games/halo/rules/fight/melee'
import { planNextTurn, planStart } from '@/games/halo/rules/fight/round-plans'
import type { Arena, HaloFight, HaloFighter } from '@/games/halo/rules/fight/state'
import { planLettingPass } from '@/games/halo/rules/fight/turn-plans'
import { isInert, isOnFoot } from '@/games/halo/rules/fight/vehicles/crew'
import { isMachine } from '@/games/halo/rules/machines'
import { choreOf, fightsByHand } from './chores'
import { reachAt, strideTo, wayTo } from './moves'
import { attacksOn, firstAidTo } from './strikes'

function counterOf(
  fight: HaloFight,
  plays: (it: HaloFighter) => boolean,
  arena: Arena,
): Duty<HaloFight> | null {
  const owed = owedCounters(fight, arena.rules).find((it) => plays(fighterOf(fight, it.defenderId)))
  if (!owed) return null
  const { defenderId, attackerId } = owed
  const figure = fighterOf(fight, defenderId)
  return {
    figure,
    strikes: attacksOn(fight, figure, true, [fighterOf(fight, attackerId)], arena),
    plan: (now) => planLettingPass(now, defenderId, attackerId),
  }
}

export function haloAutoplay(arena: Arena): Autoplay<HaloFight> {
  const { rules } = arena
  const due = (fight: HaloFight): HaloFighter[] => fightersOf(fight, fight.flow.current)
  return {
    unit: mapRules.unit,
    echoOf: (fight) => haloEcho(fight, arena),
    suits: (fight) => geometryOf(fight) !== null,
    start: (fight) => planStart(fight, arena),
    pass: (fight) => planNextTurn(fight, arena),
    stage: () => 'all',
    due,
    holders: (fight) => (fight.flow.current.length > 0 ? due(fight) : fight.fighters).map((it) => it.sideId),
    duty: (fight, plays) => counterOf(fight, plays, arena),
    isFighting: (it) => isFighting(it, rules),
    holdsField: (it) => isFighting(it, rules) && !isInert(it),

    gap(fight, figure, to) {
      const [a, b] = [placeOf(fight, figure), 'id' in to ? placeOf(fight, to) : to]
      return a && b ? toTenth(distance(a, b)) : Infinity
    },
    sees(fight, figure, other) {
      const [a, b] = [placeOf(fight, figure), placeOf(fight, other)]
      return !!a && !!b && !!geometryOf(fight)?.canSee(a, b)
    },
    contact: (_, figure, other) => reachBetween(figure, other, rules),
    engagedWith: (fight, { id }) => opponentsOf(fight, id, rules),
    coverAt(fight, figure, at, from) {
      if (figure.seat) return fighterOf(fight, figure.seat.vehicleId).name
      const there = { ...figure, place: { facing: 0, ...at } }
      const origin = placeOf(fight, from)
      return (origin && coverFrom(fight, origin, there, rules)?.coverReason) ?? null
    },

    reach: (fight, figure, pace) => reachAt(fight, figure, pace, rules),
    way: (fight, figure, goal, pace) => wayTo(fight, figure, goal, pace, rules),
    opensDoors: isOnFoot,
    move: (fight, figure, to, pace) => strideTo(fight, figure, to, pace, rules),

    strikes: (fight, figure, action, targets) =>
      action === 'support'
        ? firstAidTo(fight, figure, targets, arena)
        : attacksOn(fight, figure, action === 'melee', targets, arena),
    chore: (fight, figure, action) => choreOf(fight, figure, action, arena),
    fightsByHand: (fight, figure) => fightsByHand(fight, figure, rules),
    needsHelp(_, { sheet }, { sheet: patient }) {
      const { bleeds, dead } = patient.state
      return (
        bleeds > 0 &&
        !dead &&
        !isMachine(patient) &&
        medicalItems(sheet).some((it) => it.entry.stopsBleeds > 0)
      )
    },
  }
}
