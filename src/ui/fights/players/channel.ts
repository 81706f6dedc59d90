import type { Theme } from '@/host/host'
import type { PublicFight } from '@/rules/core/fight-projection'
import type { Language } from '@/rules/core/text'

export const PLAYERS_CHANNEL = 'matricule-players'
/** The players' window says hello when it opens, and in answer to a roll call from a GM's window that is newer. */
export const HELLO = 'hello'
export const ROLL_CALL = 'roll-call'

/** Everything that the players' window shows, already in words: it has no rules, no records and no translator. */
export interface Scene {
  language: Language
  theme: Theme
  words: Record<
    | 'title'
    | 'waiting'
    | 'round'
    | 'turn'
    | 'playing'
    | 'idle'
    | 'order'
    | 'rolls'
    | 'noRolls'
    | 'success'
    | 'failure',
    string
  >
  fight: PublicFight<string> | null
  /** Data addresses, by portrait id. */
  portraits: Record<string, string>
}
