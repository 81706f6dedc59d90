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

/** For a players' copy: without the characters and figures that these records' fights keep hidden. */
export function inSight(records: readonly AnyRecord[]): AnyRecord[] {
  const fighters = ofType(records, 'fight').flatMap(({ data }) => data.fighters)
  const hidden = new Set(fighters.flatMap((it) => (it.hidden ? (it.characterId ?? it.id) : [])))
  return records.filter(({ id, type }) => type !== 'character' || !hidden.has(id))
}
