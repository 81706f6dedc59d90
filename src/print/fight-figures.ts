import type { Outgoing } from '@/core/secrets/players-view'
import { newCharacter, ofType } from '@/core/records/records'

/** Adds a character for each fighter that has none, such as a template's copy, so that it gets a card too. */
export function withFigures(records: readonly Outgoing[]): Outgoing[] {
  const figures = records.flatMap((record) => {
    if (record.type !== 'fight') return []
    const { game, campaignId, fighters } = record.data
    return fighters
      .filter(({ characterId }) => characterId === null)
      .map(({ id, name, sheet, portraitId, hero }): Outgoing => ({
        ...record,
        id,
        type: 'character',
        data: { ...newCharacter(game, campaignId, sheet), name, portraitId, role: hero ? 'player' : 'npc' },
      }))
  })
  return [...records, ...figures]
}

/** Players have their own sheets, so a fight's cards can do without them. Null if none or all would go. */
export function withoutPlayers(records: readonly Outgoing[]): Outgoing[] | null {
  const rest = records.filter((it) => it.type !== 'character' || it.data.role !== 'player')
  return rest.length < records.length && ofType(rest, 'character').length > 0 ? rest : null
}
