import { confidenceInterval } from '@/core/dice/statistics'
import type { Fight } from '@/core/fight/fight'
import { msg, type Label, type Message } from '@/core/i18n/message'
import { isFriendly } from './camps'
import type { Forecast } from './forecast'

/** Two bands are even if each wins this share of the fights that are decided (house). */
export const EVEN = { min: 0.4, max: 0.6 }

export interface Evenness {
  /** The friendly sides' share of the decided fights. */
  share: number
  verdict: 'even' | 'friends' | 'enemies'
  /** Its 95 % interval allows no other verdict. */
  isSure: boolean
}

const verdictAt = (share: number): Evenness['verdict'] =>
  share > EVEN.max ? 'friends' : share < EVEN.min ? 'enemies' : 'even'

/** Null until a fight has been decided. */
export function evennessOf({ runs, winRate, lossRate }: Forecast): Evenness | null {
  const [won, lost] = [Math.round(winRate * runs), Math.round(lossRate * runs)]
  if (won + lost === 0) return null
  const share = won / (won + lost)
  const verdict = verdictAt(share)
  return {
    share,
    verdict,
    isSure: confidenceInterval(won, won + lost).every((it) => verdictAt(it) === verdict),
  }
}

export function campNames(fight: Fight, friendly: boolean): Label[] {
  return fight.sides
    .filter(
      ({ id }) =>
        fight.fighters.some(({ sideId }) => sideId === id) && isFriendly(fight, { sideId: id }) === friendly,
    )
    .map(({ name }) => name)
}

export function describeEvenness(fight: Fight, evenness: Evenness | null): Message {
  if (!evenness) return msg('simulator.even.unknown')
  const { verdict } = evenness
  return verdict === 'even'
    ? msg('simulator.even.yes')
    : msg('simulator.even.no', { names: campNames(fight, verdict === 'friends') })
}
