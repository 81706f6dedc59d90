import { fighterAsCharacter } from '@/core/fight/characters'
import type { Outgoing } from '@/core/secrets/players-view'
import { ofType } from '@/core/records/records'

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

/** Players have their own sheets, so a fight's cards can do without them. Null if none or all would go. */
export function withoutPlayers(records: readonly Outgoing[]): Outgoing[] | null {
  const rest = records.filter((it) => it.type !== 'character' || it.data.role !== 'player')
  return rest.length < records.length && ofType(rest, 'character').length > 0 ? rest : null
}
