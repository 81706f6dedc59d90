import type { Theme } from '@/host/host'
import type { PublicFight } from '@/core/secrets/fight-projection'
import type { Language } from '@/core/i18n/text'
import type { Emblem } from '@/core/emblem/emblem'
import type { Area } from '@/core/map/areas'
import type { Drawing } from '@/core/map/drawing'
import type { Scene } from '@/core/map/scene'
import type { Block } from '@/formats/markdown/blocks'

export const PLAYERS_CHANNEL = 'matricule-players'
/** The players' window says hello when it opens, and in answer to a roll call from a GM's window that is newer. */
export const HELLO = 'hello'
export const ROLL_CALL = 'roll-call'
/** It says this instead once the window that fed it has gone. */
export const LOST = 'lost'

export type Said = PlayersDisplay | MapPart | typeof HELLO | typeof ROLL_CALL | typeof LOST

/** A page's blocks, or else a picture or a portrait. */
export interface ShownHandout {
  name: string
  blocks: Block[]
  imageId: string | null
  emblem?: Emblem
  /** Data addresses, by id. */
  images: Record<string, string>
}

/** What is heavy in a map, and so sent apart, only when it changes. */
export interface Backdrop {
  drawing: Drawing | null
  /** A data address. */
  picture: string | null
}

interface MapPart {
  backdrop: Partial<Backdrop>
}

/** What goes over the backdrop. */
export interface ShownMap extends Pick<Scene, 'figures' | 'blast'> {
  title: string
  view: Area
  /** SVG path data, over all that is not revealed. */
  veil: string
  scaleBar: { length: number; words: string }
}

/** Everything that the players' window shows, already in words: it has no rules, no records and no translator. */
export interface PlayersDisplay {
  /** The name of a lock that the GM's window holds for as long as it lives. */
  sender: string
  language: Language
  theme: Theme
  words: Record<
    | 'title'
    | 'waiting'
    | 'outOfTouch'
    | 'round'
    | 'turn'
    | 'playing'
    | 'rolls'
    | 'noRolls'
    | 'success'
    | 'failure',
    string
  >
  /** It covers the fight. */
  handout: ShownHandout | null
  fight: PublicFight<string> | null
  map: ShownMap | null
  /** Data addresses, by portrait id. */
  portraits: Record<string, string>
}
