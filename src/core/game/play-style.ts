import { ROLES, type Role, type Squad } from '@/core/campaign/cast'
import type { Fight, Fighter } from '@/core/fight/fight'
import type { Label, MessageKey } from '@/core/i18n/message'

/** What follows from the way a game is played at the table. A game takes one of those below, or writes its own. */
export interface PlayStyle {
  /** Those that the user may give a character. */
  roles: readonly Role[]
  /** That of a blank character. */
  usualRole: Role
  /** The names of a new fight's two sides. Each is given its `number`. */
  sideNames: readonly [friendly: MessageKey, hostile: MessageKey]
  /** A new fight starts with the players' characters in it. */
  fieldsParty: boolean
  /** What a character's squad makes of it in a fight. */
  placeInSquad(characterId: string, squad: Squad): Partial<Pick<Fighter, 'groupId' | 'leads'>>
  /** A fight's results list those who came through untouched too. */
  listsUntouched: boolean
  /** The players' screen gives every roll whole, whoever made it. */
  rollsInTheOpen: boolean
  /** What the players' screen calls its list of figures. */
  figuresTitle: MessageKey
  /** What it shows while nobody is playing. */
  idleWords(fight: Fight): Label[]
}

/** A party of players' characters, and a GM who plays everyone else. */
export const ROLE_PLAYING: PlayStyle = {
  roles: ROLES,
  usualRole: 'player',
  sideNames: ['fight.side.players', 'fight.side.enemies'],
  fieldsParty: true,
  placeInSquad: () => ({}),
  listsUntouched: true,
  rollsInTheOpen: false,
  figuresTitle: 'fight.players.order',
  idleWords: () => ['…'],
}

/** Band against band: both sides are players, profiles are no secret, and figures are many. */
export const MINIATURES: PlayStyle = {
  roles: [],
  usualRole: 'npc',
  sideNames: ['fight.side.numbered', 'fight.side.numbered'],
  fieldsParty: false,
  placeInSquad: (characterId, { id, leaderId }) => ({ groupId: id, leads: leaderId === characterId }),
  listsUntouched: false,
  rollsInTheOpen: true,
  figuresTitle: 'bands.figures',
  idleWords: ({ sides, fighters }) =>
    sides.filter(({ id }) => fighters.some(({ sideId }) => sideId === id)).map(({ name }) => name),
}
