import type { LogEntry, Report } from '@/core/dice/log'
import { loadedGame } from '@/core/game/registry'
import { allowed, CAMPAIGN, CHARACTER, FIGHT, PAGE, PICTURE, PORTRAIT } from './allow-list'
import type { Fight } from '@/core/fight/fight'
import { relinked, withLiveSheets } from '@/core/fight/characters'
import { hiddenCharacterIds, withoutHidden } from './fight-secrets'
import { withoutSecretLinks } from './link-secrets'
import { mapsInSight, withPlacesInSight } from './map-secrets'
import { closingGaps } from '@/core/i18n/numbering'
import { dataById, ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import type { Campaign } from '@/core/campaign/campaign'
import { recast } from '@/core/campaign/sharing'

declare const cleared: unique symbol

/** Fit to leave the app. Only this file makes one, and an exit takes nothing else. */
export type Cleared<Value> = Value & { readonly [cleared]: true }
export type Outgoing = Cleared<AnyRecord>

type CharacterRecord = RecordOf<'character'>

/** Any other type, such as a timeline, a log or a draft, leaves only in a backup. */
const PORTABLE: readonly AnyRecord['type'][] = [
  'campaign',
  'character',
  'fight',
  'map',
  'page',
  'picture',
  'portrait',
  'pack',
]

/** Everything, for a user who has asked for it. */
export function gmCopy(records: readonly AnyRecord[]): Outgoing[] {
  return records.filter(({ type }) => PORTABLE.includes(type)) as Outgoing[]
}

/** Those that a fight hides, among the records or `elsewhere`. */
export function hiddenCharacters(
  records: readonly AnyRecord[],
  elsewhere: readonly Fight[] = [],
): CharacterRecord[] {
  const ids = hiddenCharacterIds([...dataById(records, 'fight').values(), ...elsewhere])
  return ofType(records, 'character').filter(({ id }) => ids.has(id))
}

/** A squad that only the hidden are in goes with them, and so does a mission that only their part in it brought along. */
function campaignView(
  campaign: Campaign,
  hidden: readonly CharacterRecord[],
  shown: readonly CharacterRecord[],
  fights: readonly Fight[],
): Campaign {
  const hiddenIds = new Set(hidden.map(({ id }) => id))
  const secretSquads = new Set(hidden.map(({ data }) => data.squadId))
  for (const { data } of shown) secretSquads.delete(data.squadId)
  const squads = campaign.squads.filter(({ id }) => !secretSquads.has(id))
  const missions = campaign.missions.filter(
    ({ id, cast }) =>
      campaign.whole ||
      cast.length === 0 ||
      cast.some((it) => !hiddenIds.has(it)) ||
      fights.some(({ missionId }) => missionId === id),
  )
  const missionId = missions.find(({ id }) => id === campaign.missionId)?.id ?? null
  const organisation = recast({ squads, missions, missionId }, (id) =>
    id && !hiddenIds.has(id) ? id : undefined,
  )
  // Nor does a relationship go that names someone who is not there, such as a character in the bin.
  const shownIds = new Set(shown.map(({ id }) => id))
  const { relationships } = recast({ ...campaign, squads }, (id) => (shownIds.has(id) ? id : undefined))
  return allowed(CAMPAIGN, { ...campaign, ...organisation, ...(relationships && { relationships }) })
}

/** Numbered as the players see them: by a fight under way if they are in one, else among themselves. */
function namer(
  hidden: readonly CharacterRecord[],
  shown: readonly CharacterRecord[],
  fights: readonly Fight[],
  elsewhere: readonly Fight[],
): (character: CharacterRecord) => string {
  const namesOf = (characters: readonly CharacterRecord[]): string[] =>
    characters.map(({ data }) => data.name)
  // Who else is picked must not change a character's number.
  const picked = new Set<string | null>([...hidden, ...shown].map(({ id }) => id))
  const others = elsewhere
    .flatMap(({ phase, fighters }) => (phase === 'closed' ? [] : fighters))
    .filter(({ characterId }) => !picked.has(characterId))
  const otherNames = (isHidden: boolean): string[] =>
    others.flatMap((it) => (it.hidden === isHidden ? it.name : []))
  const rename = closingGaps(
    [...namesOf(hidden), ...otherNames(true)],
    [...namesOf(shown), ...otherNames(false)],
  )
  const figures = fights.flatMap(({ phase, fighters }) => (phase === 'closed' ? [] : fighters))
  const inFights = new Map(figures.map(({ characterId, name }) => [characterId, name]))
  return ({ id, data }) => inFights.get(id) ?? rename(data.name)
}

/**
 * What the players may have of some records: the listed fields of the listed types, as if no hidden figure
 * existed. `elsewhere` are fights that do not go, but whose hidden characters must stay.
 */
export function playersView(records: readonly AnyRecord[], elsewhere: readonly Fight[] = []): Outgoing[] {
  const campaigns = dataById(records, 'campaign')
  const characters = dataById(records, 'character')
  const hidden = hiddenCharacters(records, elsewhere)
  const hiddenIds = new Set(hidden.map(({ id }) => id))
  const shown = ofType(records, 'character').filter(({ id }) => !hiddenIds.has(id))

  const maps = mapsInSight(records)
  const fightsById = new Map<string, Fight>()
  for (const { id, data } of ofType(records, 'fight')) {
    const campaign = campaigns.get(data.campaignId)
    if (!campaign) continue
    const live = withLiveSheets(data, (it) => characters.get(it))
    const game = loadedGame(data.game)
    const faceUp = game.fights.withoutFaceDown?.(live) ?? live
    const inSight = withPlacesInSight(withoutHidden(game, faceUp, campaign), maps)
    const unlinked = relinked(
      inSight,
      (it) => (hiddenIds.has(it) ? undefined : it),
      (it) => it,
    )
    fightsById.set(id, allowed(FIGHT, unlinked))
  }
  const fights = [...fightsById.values()]
  const nameOf = namer(hidden, shown, fights, elsewhere)
  const figures = fights.flatMap(({ fighters, opening }) => [...fighters, ...opening])
  const pictured = new Set([...shown.map(({ data }) => data), ...figures].map(({ portraitId }) => portraitId))

  function viewOf(record: AnyRecord): AnyRecord['data'] | undefined {
    switch (record.type) {
      case 'campaign':
        return campaignView(record.data, hidden, shown, fights)
      case 'character':
        return hiddenIds.has(record.id)
          ? undefined
          : allowed(CHARACTER, { ...record.data, name: nameOf(record) })
      case 'fight':
        return fightsById.get(record.id)
      case 'map':
        return maps.get(record.id)
      case 'portrait':
        return pictured.has(record.id) ? allowed(PORTRAIT, record.data) : undefined
      case 'page':
        return record.data.handout ? allowed(PAGE, record.data) : undefined
      case 'picture':
        return allowed(PICTURE, record.data)
      case 'pack':
        return record.data
      default:
        return undefined
    }
  }

  const viewed = records.flatMap((record) => {
    const data = viewOf(record)
    return data === undefined ? [] : ({ id: record.id, type: record.type, data } as AnyRecord)
  })
  return withoutSecretLinks(viewed) as Outgoing[]
}

/** The players' view, unless the GM's copy is asked for. */
export function copyFor(
  forGm: boolean | undefined,
  records: readonly AnyRecord[],
  elsewhere?: readonly Fight[],
): Outgoing[] {
  return forGm ? gmCopy(records) : playersView(records, elsewhere)
}

/** One fight by itself, for a screen or a post. */
export function fightFor(forGm: boolean, fight: Fight, campaign: Campaign): Cleared<Fight> {
  const records = copyFor(forGm, [
    { id: 'fight', type: 'fight', data: fight },
    { id: fight.campaignId, type: 'campaign', data: campaign },
  ])
  return ofType(records, 'fight')[0]?.data as Cleared<Fight>
}

export type ClearedRoll = Cleared<Report & Pick<LogEntry, 'characterName'>>

/** One entry of the dice log, as its roller stands in `outgoing`. Null if that character, being hidden, stayed behind. */
export function rollFor(
  entry: LogEntry,
  gathered: readonly AnyRecord[],
  outgoing: readonly Outgoing[],
): ClearedRoll | null {
  const [own, shown] = [gathered, outgoing].map((records) =>
    dataById(records, 'character').get(entry.characterId),
  )
  if (own && !shown) return null
  const { title, roll, events, secret } = entry
  const characterName = shown && shown.name !== own?.name ? shown.name : entry.characterName
  return { title, roll, events, secret, characterName } as ClearedRoll
}
