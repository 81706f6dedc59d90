import { recordOf } from '@/core/data/objects'
import type { Situation } from './conditions'
import { CONDITIONS, type Condition } from '@/core/echo/deck'
import type { Ability, Echo } from '@/core/echo/state'

/** One of ECHO's figures, as its game sees it. */
export interface EchoFighter {
  id: string
  name: string
  sideId: string
  hero: boolean
  /** It can take an order. */
  able: boolean
  /** It has been put out of the fight during its own activation. */
  fallen?: boolean
  /** The conditions that its game can vouch for. */
  known: Partial<Situation>
  /** Anything not listed, it can do. */
  abilities: Partial<Record<Ability, boolean>>
  /** Its game knows that it is in melee. */
  engaged?: boolean
  /** False when none of its opponents is a hero. */
  facesHero: boolean
}

/** All that ECHO needs to know of the game being played. */
export interface Table {
  seed: number
  figures: EchoFighter[]
  /** A fight's round, which is ECHO's cycle. Null when the player says when a cycle ends. */
  round: number | null
  /** Changes whenever the turn passes. */
  turn: string
  /** Whose turn it is, in a game that says so. */
  playing?: readonly string[]
  /** The order of play, in a game whose initiative sets it. */
  initiative?: readonly string[]
}

export const isHero = (echo: Echo, { id, hero }: EchoFighter): boolean => echo.memories[id]?.hero ?? hero

export function canDo(echo: Echo, { id, abilities, fallen }: EchoFighter, ability: Ability): boolean {
  return !fallen && (echo.memories[id]?.abilities?.[ability] ?? abilities[ability] ?? true)
}

export function friendsOf({ figures }: Table, { id, sideId }: EchoFighter): EchoFighter[] {
  return figures.filter((it) => it.sideId === sideId && it.id !== id)
}

/** What follows from the game's own state, and from the distance that the player has measured (ECHO 1). */
export function evidenceOf(echo: Echo, table: Table, figure: EchoFighter): Partial<Situation> {
  const distance = echo.memories[figure.id]?.distance
  return {
    ...(friendsOf(table, figure).length === 0 && { E: false }),
    ...(echo.objective.trim() === '' && distance !== undefined && { O: distance < 2 * echo.unit.length }),
    ...figure.known,
  }
}

export interface Proposal {
  holds: boolean
  from: 'game' | 'memory' | null
}

/** A correction by the player stands until the game says something new. */
export function proposalsFor(echo: Echo, table: Table, figure: EchoFighter): Record<Condition, Proposal> {
  const { answers = {}, evidence = {} } = echo.memories[figure.id] ?? {}
  const known = evidenceOf(echo, table, figure)
  const proposal = (condition: Condition): Proposal => {
    const [now, answer] = [known[condition], answers[condition]]
    if (now !== undefined && (now !== evidence[condition] || now === answer))
      return { holds: now, from: 'game' }
    return { holds: answer ?? false, from: answer === undefined ? null : 'memory' }
  }
  return recordOf(CONDITIONS, proposal)
}
