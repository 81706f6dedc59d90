import { newCharacter, type RecordOf } from '@/rules/core/records'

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
