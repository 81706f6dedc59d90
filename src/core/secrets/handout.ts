import { emblemOf, type Emblem } from '@/core/emblem/emblem'
import { loadedGame } from '@/core/game/registry'
import type { Fight } from '@/core/fight/fight'
import { writeLink } from '@/core/notes/links'
import { dataById, type AnyRecord } from '@/core/records/records'
import { playersView, type Outgoing } from './players-view'

/** What the players' screen gets of a page, a picture or a character. */
export interface Handout {
  name: string
  text: string
  /** The one record that fills the screen, if it is a picture or a portrait. */
  imageId: string | null
  /** A character's, for want of a portrait. */
  emblem?: Emblem
  /** With the pictures that go with it. */
  records: Outgoing[]
}

/** Null for a page that is the GM's own. `beside` are its pictures or its portrait. */
export function handoutOf(
  shown: AnyRecord,
  beside: readonly AnyRecord[],
  fights: readonly Fight[],
): Handout | null {
  const { id, type, data } = shown
  if (type === 'picture') {
    // A picture leaves only with a text that shows it.
    const text = writeLink({ kind: 'picture', id, words: '', ownWords: false })
    const page = {
      game: data.game,
      campaignId: data.campaignId,
      name: '',
      kind: 'other',
      text,
      handout: true,
    } as const
    return {
      name: '',
      text: '',
      imageId: id,
      records: playersView([{ id: 'frame', type: 'page', data: page }, shown]),
    }
  }
  // Whoever shows a hidden character means to.
  const [numbered, alone] = [fights, []].map((elsewhere) => playersView([shown, ...beside], elsewhere))
  const records = (numbered?.some((it) => it.id === id) ? numbered : alone) ?? []
  const [page, character] = [dataById(records, 'page').get(id), dataById(records, 'character').get(id)]
  if (page) return { name: page.name, text: page.text, imageId: null, records }
  if (!character) return null
  const emblem = emblemOf(loadedGame(character.game), id, character)
  return { name: character.name, text: '', imageId: character.portraitId, emblem, records }
}
