import { event, type RuleEvent } from '@/core/dice/log'
import { msg, type Message, type MessageKey, type Params } from '@/core/i18n/message'
import type { Source } from '@/core/explain/source'

type Under<Prefix extends string, Key = MessageKey> = Key extends `${Prefix}${infer Rest}` ? Rest : never

export type Words<Group extends string = ''> = Under<`cry-havoc.fight.${Group}`>

/** One of the fight's own messages. */
export const words = (id: Words, params?: Params): Message => msg(`cry-havoc.fight.${id}`, params)

/** The text has headings, and no section numbers. */
export const BOOK = {
  thrown: 'book:Armes de Jet',
  view: 'book:Champ de Vision',
  marksmanship: 'book:Habilité',
  priority: 'book:Priorité de Tirs',
  loader: 'book:Servant',
  aimed: 'book:Tir Ajusté',
  ranks: 'book:Tir et Formation',
  kneel: 'book:Agenouillé',
  stun: 'book:Assommer',
  jump: 'book:Attaque en sautant',
  ferocious: 'book:Charge Féroce',
  passing: 'book:Charge en Passant',
  hamstring: 'book:Coupe-jarret',
  unbalance: 'book:Déséquilibre',
  duel: 'book:Duels et Défis',
  push: 'book:Enfoncement',
  shieldWall: 'book:Mur de Bouclier',
  polearm: 'book:Armes d’Hast',
  pikes: 'book:Piques de Guerre',
  companion: 'book:Compagnon',
  falconry: 'book:Fauconnerie',
  swarm: 'book:Nuée',
  huntMaster: 'book:Vénerie',
  prisoner: 'book:Prisonnier',
  escape: 'book:Évasion',
  surrender: 'book:Reddition',
  prone: 'book:À Terre',
  tired: 'book:Fatigué',
  immobilised: 'book:Immobilisé',
  zone: 'book:Zone de Contrôle',
  panic: 'book:Panique en Mêlée',
  fear: 'book:Charge et Peur',
  commander: 'book:Commandant',
  staff: 'book:État-major',
  rally: 'book:Ralliement',

  counterCharge: 'book:Contre-charge',
  spearWall: 'book:Mur de Lances',
  retreat: 'book:Retraite en Bon Ordre',
  volley: 'book:Volée de Flèches',
} as const satisfies Record<string, Source>

/** A rule that depends on positions, which only the players can see. */
export const reminder = (id: Words<'note.'>, source: Source, params?: Params): RuleEvent =>
  event(words(`note.${id}`, params), source)
