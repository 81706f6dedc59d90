import { CAMPAIGN, CHARACTER, hasUnlisted } from './allow-list'
import { hasSecrets, personaOf } from '@/core/character/persona'
import type { Fight } from '@/core/fight/fight'
import { hiddenFigures } from './fight-secrets'
import { secretMapCount } from './map-secrets'
import { hiddenCharacters, playersView } from './players-view'
import { dataById, ofType, type AnyRecord } from '@/core/records/records'

/** What is about to leave the app, with its secrets still in. */
export interface Gathered {
  records: AnyRecord[]
  /** Fights that do not go, but say which of the characters are hidden. */
  elsewhere?: Fight[]
  /** The players' copies of the maps' pictures. */
  masked?: AnyRecord[]
  /** The ids of the campaign's missions that the players have yet to reach. */
  toCome?: string[]
}

/** What the players' view leaves out of some records, for the user to be told. */
export interface Secrets {
  /** How many characters have GM notes. */
  characterNotes: number
  missionNotes: number
  /** How many characters have a motive, a secret, an attitude or a status. */
  personas: number
  relationships: number
  fightNotes: number
  /** Those that are not handouts. */
  pages: number
  /** Those that no fight has shared and revealed whole. */
  maps: number
  /** Those that no text for the players shows. */
  pictures: number
  /** How many characters have tags. */
  tags: number
  /** The names of the hidden characters. */
  characters: string[]
  /** How many are hidden, with a character or without. */
  figures: number
  secretEntries: number
  /** How many records have fields that the app does not know. */
  unknown: number
}

/** Null when there are none. It takes what `playersView` takes. */
export function secretsIn(records: readonly AnyRecord[], elsewhere: readonly Fight[] = []): Secrets | null {
  const characters = [...dataById(records, 'character').values()]
  const campaigns = [...dataById(records, 'campaign').values()]
  const fights = [...dataById(records, 'fight').values()]
  const hidden = hiddenCharacters(records, elsewhere)
  const figureIds = fights.flatMap(hiddenFigures).map(({ id, characterId }) => characterId ?? id)
  // A hidden figure that was not picked may still change the number of one that was.
  const own = dataById(records, 'character')
  const isRenumbered =
    elsewhere.length > 0 &&
    ofType(playersView(ofType(records, 'character'), elsewhere), 'character').some(
      ({ id, data }) => data.name !== own.get(id)?.name,
    )
  const pictures = ofType(records, 'picture').length
  const counts = {
    characterNotes: characters.filter(({ gmNotes }) => gmNotes.trim()).length,
    missionNotes: campaigns.flatMap(({ missions }) => missions).filter(({ notes }) => notes.trim()).length,
    personas: characters.filter((it) => hasSecrets(personaOf(it))).length,
    relationships: campaigns.flatMap(({ relationships = [] }) => relationships).filter(({ secret }) => secret)
      .length,
    fightNotes: fights.filter(({ notes }) => notes?.trim()).length,
    pages: ofType(records, 'page').filter(({ data }) => !data.handout).length,
    maps: secretMapCount(records),
    pictures: pictures && pictures - ofType(playersView(records, elsewhere), 'picture').length,
    tags: characters.filter(({ tags }) => tags.length > 0).length,
    figures: new Set([...hidden.map(({ id }) => id), ...figureIds]).size || Number(isRenumbered),
    secretEntries: fights.flatMap(({ log }) => log).filter(({ secret }) => secret).length,
    unknown:
      characters.filter((it) => hasUnlisted(CHARACTER, it)).length +
      campaigns.filter((it) => hasUnlisted(CAMPAIGN, it)).length,
  }
  if (Object.values(counts).every((count) => count === 0)) return null
  return { ...counts, characters: hidden.map(({ data }) => data.name) }
}
