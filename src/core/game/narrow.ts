import type { Campaign } from '@/core/campaign/campaign'
import type { Catalogue } from '@/core/catalogue/pack'
import type { Character } from '@/core/character/character'
import type { Fight } from '@/core/fight/fight'

// Shared code holds records of any game. This is the one place where they get their game's types back.
// A record is checked against its game's schemas when it is read, so its `game` tells what it holds.

/** Each game adds a line under its id, with the types of its `sheet`, `rules`, `entry` and `fight`. @public */
export interface GameTypes {}

export type GameId = keyof GameTypes
export type SheetOf<Id extends GameId> = GameTypes[Id]['sheet']
export type RulesOf<Id extends GameId> = GameTypes[Id]['rules']
export type CatalogueOf<Id extends GameId> = Catalogue<GameTypes[Id]['entry']>
export type FightOf<Id extends GameId> = GameTypes[Id]['fight']

export interface GameSetting<Id extends GameId> {
  rules: RulesOf<Id>
  catalogue: CatalogueOf<Id>
}

function check(id: string, { game }: { game: string }): void {
  if (game !== id) throw new TypeError(`A record of "${game}" was given to "${id}"`)
}

export function asSetting<Id extends GameId>(
  id: Id,
  { campaign, catalogue }: { campaign: Campaign; catalogue: Catalogue },
): GameSetting<Id> {
  check(id, campaign)
  return { rules: campaign.ruleset, catalogue } as GameSetting<Id>
}

export function asCharacter<Id extends GameId, C extends Character>(
  id: Id,
  character: C,
): C & Character<SheetOf<Id>> {
  check(id, character)
  return character as C & Character<SheetOf<Id>>
}

export function asFight<Id extends GameId>(id: Id, fight: Fight): FightOf<Id> {
  check(id, fight)
  return fight as FightOf<Id>
}
