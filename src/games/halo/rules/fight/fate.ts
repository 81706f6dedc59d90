import { carryOut, impossible, planned } from '@/core/action/plan'
import { msg } from '@/core/i18n/message'
import { withFighter, type FightEntry } from '@/core/fight/fight'
import { fighterOf, fightersOf, fightReport } from '@/core/fight/fighters'
import type { Step } from '@/core/dice/step'
import { ENTRIES_WITH_OFFERS, offersTo, type Offer } from '@/games/halo/rules/play/fate'
import { followUpOf, madeFor, type Deed } from '@/games/halo/rules/play/follow-up'
import { planOffer } from '@/games/halo/rules/play/plans'
import type { Rules } from '@/games/halo/rules/ruleset'
import { stopBleed } from './first-aid'
import { pullOff } from './manoeuvres'
import { breakAway } from './moves'
import type { Achieved, Arena, FightingPlan, HaloFight, HaloMove } from './state'

function deedOf(entry: FightEntry): Deed | undefined {
  const followUp = followUpOf(entry)
  return followUp?.kind === 'test' ? followUp.deed : undefined
}

/** What a fate point can still change in an entry of the log. A deed has to be the turn's latest (H114). */
export function offersInFight(fight: HaloFight, entry: FightEntry, rules: Rules): Offer[] {
  const concerned = fightersOf(fight, entry.fighterIds)
  const [own] = concerned
  if (fight.phase !== 'running' || !own || concerned.length < entry.fighterIds.length) return []
  const subject = { sheet: own.sheet, rules }
  if (deedOf(entry)) {
    const isLatest = fight.log[0] === entry && entry.fighterIds.some((id) => fight.flow.current.includes(id))
    return isLatest ? offersTo(subject, madeFor(own.sheet, entry)) : []
  }
  const recent = fight.log.filter(({ fighterIds }) => fighterIds[0] === own.id).slice(0, ENTRIES_WITH_OFFERS)
  // A later blow that left it in the very same state is another event all the same.
  const isHurtSince = recent.slice(0, recent.indexOf(entry)).some((it) => followUpOf(it)?.kind === 'harm')
  return recent.includes(entry) && !isHurtSince ? offersTo(subject, entry) : []
}

function achieve(fight: HaloFight, deed: Deed, id: string, otherId: string, arena: Arena): Achieved {
  if (deed === 'flight') return breakAway(fight, id, arena.rules)
  return deed === 'aid' ? stopBleed(fight, otherId) : pullOff(fight, id, otherId, deed, arena)
}

/** Amends the entry in place. A test that now succeeds does what it set out to. */
export function planOfferInFight(
  start: HaloFight,
  entry: FightEntry,
  offer: Offer,
  arena: Arena,
): FightingPlan {
  const [id = '', otherId = id] = entry.fighterIds
  if (!offersInFight(start, entry, arena.rules).includes(offer)) return impossible(start, msg('action.stale'))
  const { name, sheet: before } = fighterOf(start, id)
  const own = planOffer({ sheet: before, rules: arena.rules }, madeFor(before, entry), offer)

  function* play(): Step<HaloMove> {
    const { sheet, reports } = yield* carryOut({ ...own, unmet: [] }, before)
    const [report = entry] = reports
    const paid = withFighter(start, id, { sheet })
    const deed = report.roll?.success ? deedOf(entry) : undefined
    const { fight, events } = deed ? achieve(paid, deed, id, otherId, arena) : { fight: paid, events: [] }
    const amended = { ...entry, ...report, events: [...report.events, ...events] }
    const overruled = own.unmet.length > 0 ? [fightReport([fighterOf(start, id)], own.title)] : []
    return {
      fight: { ...fight, log: fight.log.map((it) => (it === entry ? amended : it)) },
      reports: overruled,
    }
  }
  return planned(start, own.title, {
    undoLabel: msg('history.edit', { what: own.title, name }),
    unmet: own.unmet,
    play,
  })
}
