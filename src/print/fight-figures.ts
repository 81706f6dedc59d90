import type { Fight } from '@/core/fight/fight'
import { fighterAsCharacter } from '@/core/fight/characters'
import type { Outgoing } from '@/core/secrets/players-view'
import { ofType } from '@/core/records/records'
import type { SheetRequest } from './games'

/** Adds a character for each fighter that has none, such as a template's copy, so that it gets a card too. */
export function withFigures(records: readonly Outgoing[]): Outgoing[] {
  const figures = records.flatMap((record) => {
    if (record.type !== 'fight') return []
    return record.data.fighters
      .filter(({ characterId }) => characterId === null)
      .map((fighter): Outgoing => ({
        ...record,
        id: fighter.id,
        type: 'character',
        data: fighterAsCharacter(record.data, fighter),
      }))
  })
  return [...records, ...figures]
}

/** That of a character, or of a figure that `withFigures` has added. */
export function sideIn({ fighters, sides }: Fight, characterId: string): SheetRequest['side'] {
  const fighter = fighters.find((it) => (it.characterId ?? it.id) === characterId)
  const side = sides.find(({ id }) => id === fighter?.sideId)
  return side && { ...side, rank: sides.filter(({ friendly }) => !friendly).indexOf(side) }
}

/** Players have their own sheets, so a fight's cards can do without them. Null if none or all would go. */
export function withoutPlayers(records: readonly Outgoing[]): Outgoing[] | null {
  const rest = records.filter((it) => it.type !== 'character' || it.data.role !== 'player')
  return rest.length < records.length && ofType(rest, 'character').length > 0 ? rest : null
}
