import type { Fight } from '@/core/fight/fight'
import { HOUSE_DECKS } from './house-decks'
import { handedOver } from './sides'

/** With its hostile sides handed to ECHO, and nobody hidden: there is no GM to reveal them. */
export function againstEcho(fight: Fight): Fight {
  const shown = { ...fight, fighters: fight.fighters.map((it) => ({ ...it, hidden: false })) }
  return fight.sides
    .filter(({ friendly }) => !friendly)
    .reduce((so: Fight, { id }) => handedOver(so, id, true, HOUSE_DECKS[0]), shown)
}
