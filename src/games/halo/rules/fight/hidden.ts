import { diceFor } from '@/core/fight/fight'
import type { Hiding } from '@/core/game/game'
import { hashOf } from '@/core/data/hash'
import { run } from '@/core/dice/step'
import type { Rules } from '@/games/halo/rules/ruleset'
import { awaitingInitiative } from './initiative'
import { release, settleMelees } from './melee'
import { levelOf, type Arena, type HaloFight, type HaloFighter } from './state'
import { nextTurn } from './turns'

/** The turn that comes next, as the tracker will open it. Reinforcements wait for their real initiative. */
function ahead(fight: HaloFight, { whole, campaign }: Hiding<Rules>): HaloFight {
  const waiting = awaitingInitiative(fight)
  const placed = fight.fighters.filter((it) => !waiting.includes(it))
  let ids = 0
  const arena: Arena = {
    rules: campaign.ruleset,
    level: levelOf(whole, campaign),
    catalogue: new Map(),
    newId: () => hashOf([fight.steps, ids++]),
  }
  const next = run(nextTurn({ ...fight, fighters: placed }, arena), diceFor(whole)).fight
  return { ...next, fighters: fight.fighters.map((it) => next.fighters[placed.indexOf(it)] ?? it) }
}

export function forgetHidden(shown: HaloFight, hiding: Hiding<Rules>): HaloFight {
  const { gone, campaign } = hiding
  const stays = (id: string): boolean => !gone.has(id)
  const forgetful = ({ status, ...fighter }: HaloFighter): HaloFighter => ({
    ...fighter,
    status: { ...status, last: status.last && stays(status.last.targetId) ? status.last : null },
  })
  const { order, current, played, melees, counters } = shown.flow
  let fight: HaloFight = {
    ...shown,
    fighters: shown.fighters.map(forgetful),
    opening: shown.opening.map(forgetful),
    flow: {
      melees,
      order: order.filter(stays),
      current: current.filter(stays),
      played: played.filter(stays),
      counters: counters.filter(({ attackerId, defenderId }) => stays(attackerId) && stays(defenderId)),
    },
  }
  if (!melees.flat().every(stays)) fight = settleMelees(fight, campaign.ruleset)
  for (const { id, status } of fight.fighters) if (!stays(status.heldBy ?? id)) fight = release(fight, id)
  const isHiddenTurn = fight.phase === 'running' && current.length > 0 && fight.flow.current.length === 0
  return isHiddenTurn && fight.flow.order.length > 0 ? ahead(fight, hiding) : fight
}
