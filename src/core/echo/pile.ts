import { range } from 'es-toolkit/math'
import { keyedDice } from '@/core/dice/step'
import type { PileAction } from './deck'

/**
 * Cards are known by their place in the deck. The draw pile is kept in no order: its top card is decided by the seed
 * when it is turned over, which is as good as a shuffle, and a saved game gives nothing away.
 */
export interface Pile {
  draw: number[]
  /** Oldest first. */
  discards: number[]
  /** How many cards have been turned over. With the seed, it decides the next. */
  turned: number
  /** It will not be reshuffled when this cycle ends (ECHO 6.2). */
  kept: boolean
}

export function newPile(size: number): Pile {
  return { draw: range(size), discards: [], turned: 0, kept: false }
}

const recycled = (pile: Pile): Pile => ({ ...pile, draw: [...pile.draw, ...pile.discards], discards: [] })

export const discard = (pile: Pile, card: number): Pile => ({ ...pile, discards: [...pile.discards, card] })

/** An empty draw pile takes the discards back. Null only if the one card of a deck is already in play. */
export function turnOver(before: Pile, seed: number): { pile: Pile; card: number } | null {
  const pile = before.draw.length > 0 ? before : recycled(before)
  if (pile.draw.length === 0) return null
  const dice = keyedDice('echo', seed, pile.turned)
  const place = dice(pile.draw.length) - 1
  return {
    pile: { ...pile, draw: pile.draw.toSpliced(place, 1), turned: pile.turned + 1 },
    card: pile.draw[place] as number,
  }
}

/** ECHO 6. */
export function afterAction(pile: Pile, action: PileAction, seed: number): Pile {
  if (action === 'recycle') return recycled(pile)
  if (action === 'keepPile') return { ...pile, kept: true }
  const top = turnOver(pile, seed)
  return top ? discard(top.pile, top.card) : pile
}

/** ECHO 2.7. */
export function afterCycle(pile: Pile): Pile {
  return pile.kept ? { ...pile, kept: false } : recycled(pile)
}
