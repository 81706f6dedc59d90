import type { Fight } from '@/core/fight/fight'
import type { Deck } from '@/core/echo/deck'
import { newEcho } from '@/core/echo/state'

/** The sides that ECHO plays, of those that the fight still has. */
export function sidesPlayed({ echo, sides }: Fight): string[] {
  return sides.map(({ id }) => id).filter((id) => echo?.sideIds.includes(id))
}

/** `deck` serves if the fight has none yet. */
export function handedOver<F extends Fight>(fight: F, sideId: string, played: boolean, deck: Deck): F {
  const echo = fight.echo ?? newEcho(deck, Math.max(1, fight.round))
  const others = sidesPlayed(fight).filter((id) => id !== sideId)
  return { ...fight, echo: { ...echo, sideIds: played ? [...others, sideId] : others } }
}
