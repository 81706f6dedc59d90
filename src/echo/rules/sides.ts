import type { Fight } from '@/core/fight/fight'
import type { Deck } from '@/core/echo/deck'
import { newEcho } from '@/core/echo/state'
import { placeOf } from '@/core/map/placement'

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

/** ECHO plays a fight by itself once all its figures that still fight are on the map. */
export function playsItself<F extends Fight>(
  game: { suits(fight: F): boolean; isFighting(figure: F['fighters'][number]): boolean },
  fight: F,
): boolean {
  const sideIds = sidesPlayed(fight)
  const own = fight.fighters.filter((it) => sideIds.includes(it.sideId) && game.isFighting(it))
  return game.suits(fight) && own.every((it) => placeOf(fight, it))
}
