import { applyChanges, compareCharacters, type Change } from '@/core/character/changes'
import type { Fight, Fighter } from './fight'
import type { Game } from '@/core/game/game'
import { newCharacter } from '@/core/records/records'
import type { Character } from '@/core/character/character'

/** What a fight has done to one of the campaign's characters. */
export interface FightResult<Sheet = unknown> {
  fighter: Fighter<Sheet>
  /** Its sheet as it joined. */
  before: Sheet
  changes: Change[]
}

const around = <Sheet>(game: string, sheet: Sheet): Character<Sheet> => newCharacter(game, '', sheet)

/** Players' characters first. A template's copy has no sheet outside the fight, and so no result. */
export function resultsOf<Sheet>(game: Game, { fighters, opening }: Fight<Sheet>): FightResult<Sheet>[] {
  return fighters
    .flatMap((fighter) => {
      // One that was taken off the table and came back is compared with its first arrival.
      const joined = opening.find(({ characterId }) => characterId === fighter.characterId)
      if (fighter.characterId === null || !joined) return []
      const changes = compareCharacters(game, around(game.id, joined.sheet), around(game.id, fighter.sheet))
      return [{ fighter, before: joined.sheet, changes }]
    })
    .sort((a, b) => Number(b.fighter.hero) - Number(a.fighter.hero))
}

/** Those worth a card. */
export function listedResults<Sheet>({ style }: Game, results: FightResult<Sheet>[]): FightResult<Sheet>[] {
  return results.filter(({ changes }) => changes.length > 0 || style.listsUntouched)
}

/** The sheet without the changes that the review refused. */
export function reviewedSheet<Sheet>(
  { fighter, before, changes }: FightResult<Sheet>,
  refused: readonly string[],
): Sheet {
  const kept = changes.filter(({ id }) => !refused.includes(id))
  return kept.length === changes.length ? fighter.sheet : applyChanges(around('', before), kept).sheet
}

/** Ends the review, with each fighter's last sheet by its id. From then on the fight follows no character. */
export function closeFight<Sheet, F extends Fight<Sheet>>(fight: F, sheets: ReadonlyMap<string, Sheet>): F {
  const fighters = fight.fighters.map((it) => ({ ...it, sheet: sheets.get(it.id) ?? it.sheet }))
  return { ...fight, phase: 'closed', fighters }
}
