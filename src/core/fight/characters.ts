import { applyDifference, childAt, differences } from '@/core/data/differences'
import { sameData } from '@/core/data/hash'
import type { Fight, Fighter } from './fight'
import { newCharacter, type RecordOf } from '@/core/records/records'
import type { Character } from '@/core/character/character'

/** Gives a character, if it is still there. */
export type CharacterFinder = (id: string) => Character | undefined

export function characterIdsOf({ fighters }: Fight): string[] {
  return fighters.flatMap(({ characterId }) => characterId ?? [])
}

/** The character that a figure is, unless it has been deleted or has left the fight's campaign. */
export function characterOf(
  fight: Fight,
  { characterId }: Fighter,
  find: CharacterFinder,
): Character | undefined {
  const character = characterId === null ? undefined : find(characterId)
  return character?.game === fight.game && character.campaignId === fight.campaignId ? character : undefined
}

/** A figure in the shape of a character, for what shows or prints one. A template's copy has no other. */
export function fighterAsCharacter(
  { game, campaignId }: Fight,
  { name, sheet, portraitId, hero }: Fighter,
): Character {
  return { ...newCharacter(game, campaignId, sheet), name, portraitId, role: hero ? 'player' : 'npc' }
}

/**
 * What was done to a character on another screen is not the fight's doing, so it goes into how the figure joined,
 * out of the review's reach. Where the fight has changed the same thing, the two cannot be told apart.
 */
function withOutsideEdits(
  opening: Fighter[],
  { characterId, sheet: seen }: Fighter,
  live: unknown,
): Fighter[] {
  const index = seen === live ? -1 : opening.findIndex((it) => it.characterId === characterId)
  const joined = opening[index]
  if (!joined) return opening
  const sheet = differences(seen, live)
    .filter(({ path, before }) => sameData(path.reduce(childAt, joined.sheet), before))
    .reduce((so, difference) => applyDifference(so, difference), joined.sheet)
  return sheet === joined.sheet ? opening : opening.with(index, { ...joined, sheet })
}

/**
 * A character has one live sheet, its own. The fight's copy serves only once the fight is closed, or the
 * character is gone from its campaign.
 */
export function withLiveSheets<F extends Fight>(fight: F, find: CharacterFinder): F {
  if (fight.phase === 'closed') return fight
  let { opening } = fight
  const fighters = fight.fighters.map((fighter) => {
    const character = characterOf(fight, fighter, find)
    if (!character) return fighter
    const { name, portraitId, sheet } = character
    opening = withOutsideEdits(opening, fighter, sheet)
    const isCurrent = name === fighter.name && portraitId === fighter.portraitId && sheet === fighter.sheet
    return isCurrent ? fighter : { ...fighter, name, portraitId, sheet }
  })
  return { ...fight, fighters, opening }
}

/**
 * What to store for a change to a fight as `withLiveSheets` gave it: the fight, and each character whose sheet
 * changed. A figure changed while its character is away becomes a copy for good, or that character's return would
 * undo the change.
 */
export function withCharacters(
  fight: Fight,
  next: Fight,
  find: CharacterFinder,
): { fight: Fight; characters: RecordOf<'character'>[] } {
  const characters: RecordOf<'character'>[] = []
  if (fight.phase === 'closed') return { fight: next, characters }
  const before = new Map(fight.fighters.map((it) => [it.id, it]))
  const fighters = next.fighters.map((fighter) => {
    const { characterId: id, name, sheet } = fighter
    const was = before.get(fighter.id)
    if (id === null || !was || (was.sheet === sheet && was.name === name)) return fighter
    const character = characterOf(fight, fighter, find)
    if (!character) return { ...fighter, characterId: null }
    if (was.sheet !== sheet) characters.push({ id, type: 'character', data: { ...character, sheet } })
    return fighter
  })
  return { fight: { ...next, fighters }, characters }
}

/** Points a fight at other records. A fighter whose character is unknown carries on with the fight's copy. */
export function relinked(
  fight: Fight,
  characterIdOf: (id: string) => string | undefined,
  portraitIdOf: (id: string) => string | undefined,
): Fight {
  const relink = ({ characterId, portraitId, ...fighter }: Fighter): Fighter => ({
    ...fighter,
    characterId: (characterId && characterIdOf(characterId)) ?? null,
    portraitId: (portraitId && portraitIdOf(portraitId)) ?? null,
  })
  return { ...fight, fighters: fight.fighters.map(relink), opening: fight.opening.map(relink) }
}
