import { msg, type Label } from '@/core/i18n/message'
import { stillRequired } from '@/games/halo/rules/advancement/eligibility'
import type { Stage } from './roadmap'

export function whenAffordable({ missions }: Stage): Label {
  if (missions === 0) return msg('halo.roadmap.now')
  return Number.isFinite(missions) ? msg('halo.roadmap.after', { missions }) : msg('halo.roadmap.never')
}

/** What would still stand in the way of a step once its turn has come. */
export function obstaclesTo({ offer }: Stage): Label[] {
  return offer ? stillRequired(offer.label, offer.prerequisites) : [msg('halo.roadmap.gone')]
}
