import { newCharacter, ofType, type AnyRecord, type RecordOf } from '@/rules/core/records'

/** The fighters that have no character of their own, such as a template's copies, so that they get cards too. */
export function figuresOf({ data: fight }: RecordOf<'fight'>): RecordOf<'character'>[] {
  return fight.fighters
    .filter(({ characterId }) => characterId === null)
    .map(({ id, name, sheet, portraitId, hero }) => ({
      id,
      type: 'character',
      data: {
        ...newCharacter(fight.game, fight.campaignId, sheet),
        name,
        portraitId,
        role: hero ? 'player' : 'npc',
      },
    }))
}

/** Players have their own sheets, so a fight's cards can do without them. Null if none or all would go. */
export function withoutPlayers(records: readonly AnyRecord[]): AnyRecord[] | null {
  const rest = records.filter((it) => it.type !== 'character' || it.data.role !== 'player')
  return rest.length < records.length && ofType(rest, 'character').length > 0 ? rest : null
}

/** For a players' copy: without the characters and figures that these records' fights keep hidden. */
export function inSight(records: readonly AnyRecord[]): AnyRecord[] {
  const fighters = ofType(records, 'fight').flatMap(({ data }) => data.fighters)
  const hidden = new Set(fighters.flatMap((it) => (it.hidden ? (it.characterId ?? it.id) : [])))
  return records.filter(({ id, type }) => type !== 'character' || !hidden.has(id))
}
