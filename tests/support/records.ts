import '@/games'
import { prepareGame } from '@/formats/matricule/record-check'
import { translatorFor } from '@/locales/translator'
import { Refusal } from '@/core/i18n/message'
import { newCampaign, newCharacter } from '@/core/records/records'
import { armor, sheetOf } from './halo'

export const game = await prepareGame('halo')

export const campaignRecord = (id = 'campaign', changes = {}) => ({
  id,
  type: 'campaign',
  data: { ...newCampaign(game, 'Harvest'), ...changes },
})

/** Dexterity 47 in medium armour 6: armour class 10, 4 by touch, 6 unaware. Endurance 40: fatigue 25 and 50. */
export const characterRecord = (id = 'james', changes = {}) => ({
  id,
  type: 'character',
  data: {
    ...newCharacter(
      'halo',
      'campaign',
      sheetOf({ dexterity: 47, endurance: 40 }, { items: [armor('medium', 6)] }),
    ),
    name: 'James Okafor',
    ...changes,
  },
})

/** A picture of one pixel. */
export const portraitRecord = (id = 'portrait') => ({
  id,
  type: 'portrait',
  data: {
    mime: 'image/png',
    base64:
      'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  },
})

export const encode = (value) =>
  new TextEncoder().encode(typeof value === 'string' ? value : JSON.stringify(value))

/** What the user is told when `action` is refused. Anything else fails the test. */
export async function refusalOf(action, language = 'en') {
  try {
    await action()
  } catch (error) {
    if (error instanceof Refusal) return translatorFor(language).say(error.reason)
    throw error
  }
  throw new Error('It was not refused')
}
