import { withFighter, type FightEntry } from '@/core/fight/fight'
import { fightersOf, findFighter } from '@/core/fight/fighters'
import type { Step } from '@/core/dice/step'
import { ENTRIES_WITH_OFFERS, offersTo, takeOffer, type Offer } from '@/games/halo/rules/play/fate'
import { followUpOf, type Deed } from '@/games/halo/rules/play/follow-up'
import type { Rules } from '@/games/halo/rules/ruleset'
import { stopBleed } from './first-aid'
import { pullOff } from './manoeuvres'
import { breakAway } from './moves'
import type { Achieved, Arena, HaloFight, HaloMove } from './state'

function deedOf(entry: FightEntry): Deed | undefined {
  const followUp = followUpOf(entry)
  return followUp?.kind === 'test' ? followUp.deed : undefined
}

/** What a fate point can still change in an entry of the log. A deed has to be the turn's latest (H114). */
export function offersInFight(fight: HaloFight, entry: FightEntry, rules: Rules): Offer[] {
  const concerned = fightersOf(fight, entry.fighterIds)
  const [own] = concerned
  if (fight.phase !== 'running' || !own || concerned.length < entry.fighterIds.length) return []
  const recent = deedOf(entry)
    ? fight.log
        .slice(0, 1)
        .filter(({ fighterIds }) => fighterIds.some((id) => fight.flow.current.includes(id)))
    : fight.log.filter(({ fighterIds }) => fighterIds[0] === own.id).slice(0, ENTRIES_WITH_OFFERS)
  return recent.includes(entry) ? offersTo({ sheet: own.sheet, rules }, entry) : []
}

function achieve(fight: HaloFight, deed: Deed, id: string, otherId: string, arena: Arena): Achieved {
  if (deed === 'flight') return breakAway(fight, id, arena.rules)
  return deed === 'aid' ? stopBleed(fight, otherId) : pullOff(fight, id, otherId, deed, arena)
}

/** Amends the entry in place. A test that now succeeds does what it set out to. */
export function* takeOfferInFight(
  start: HaloFight,
  entry: FightEntry,
  offer: Offer,
  arena: Arena,
): Step<HaloMove> {
  const [id = '', otherId = id] = entry.fighterIds
  const own = findFighter(start, id)
  if (!own) return { fight: start, reports: [] }
  const { sheet, report } = yield* takeOffer({ sheet: own.sheet, rules: arena.rules }, entry, offer)
  const paid = withFighter(start, id, { sheet })
  const deed = report.roll?.success ? deedOf(entry) : undefined
  const { fight, events } = deed ? achieve(paid, deed, id, otherId, arena) : { fight: paid, events: [] }
  const amended = { ...entry, ...report, events: [...report.events, ...events] }
  return { fight: { ...fight, log: fight.log.map((it) => (it === entry ? amended : it)) }, reports: [] }
}
