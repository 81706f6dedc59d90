import type { Mission, Squad } from '@/core/campaign/cast'
import type { End, Relationship } from '@/core/campaign/relationship'
import type { Fight, FightEntry, Fighter, Side } from '@/core/fight/fight'
import type { Portrait } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import { BLANK_PERSONA, type Persona } from '@/core/character/persona'
import type { Seat } from '@/core/fight/seat'
import type { MapInPlay, Place } from '@/core/map/in-play'
import type { BattleMap, Feature, FeatureOf } from '@/core/map/map'
import type { Point } from '@/core/map/plane'
import type { Page, Picture } from '@/core/notes/page'
import type { Campaign } from '@/core/campaign/campaign'

/** What the players get of each field. A field added to the type does not compile until it is listed. */
export type AllowList<Data> = { [Key in keyof Data]-?: (value: Required<Data>[Key]) => Data[Key] }

/** A field that the list does not name stays behind, such as one that another program has added. */
export function allowed<Data extends object>(list: AllowList<Data>, data: Data): Data {
  const kept = {} as Data
  for (const key of Object.keys(data) as (keyof Data)[])
    if (Object.hasOwn(list, key)) kept[key] = list[key]((data as Required<Data>)[key])
  return kept
}

export function hasUnlisted<Data extends object>(list: AllowList<Data>, data: Data): boolean {
  return Object.keys(data).some((key) => !Object.hasOwn(list, key))
}

const open = <Value>(value: Value): Value => value
const blank = (): string => ''
const absent = (): undefined => undefined
const none = (): never[] => []
const each =
  <Item extends object>(list: AllowList<Item>) =>
  (items: Item[]): Item[] =>
    items.map((item) => allowed(list, item))

/** What anyone can see of a person. The rest is for the players to find out. */
const PERSONA: AllowList<Persona> = {
  occupation: open,
  look: open,
  manner: open,
  motive: blank,
  secret: blank,
  attitude: () => BLANK_PERSONA.attitude,
  status: () => BLANK_PERSONA.status,
}

export const CHARACTER: AllowList<Character> = {
  game: open,
  campaignId: open,
  name: open,
  player: open,
  portraitId: open,
  story: open,
  notes: open,
  role: open,
  squadId: open,
  favourite: open,
  archived: open,
  sheet: open,
  tags: none,
  gmNotes: blank,
  persona: (persona) => allowed(PERSONA, persona),
}

export const PORTRAIT: AllowList<Portrait> = { mime: open, base64: open }

export const PICTURE: AllowList<Picture> = { ...PORTRAIT, game: open, campaignId: open, name: blank }

/** For a page that is a handout. */
export const PAGE: AllowList<Page> = {
  game: open,
  campaignId: open,
  name: open,
  kind: open,
  text: open,
  handout: open,
}

const SQUAD: AllowList<Squad> = { id: open, name: open, leaderId: open, budget: open }

const MISSION: AllowList<Mission> = {
  id: open,
  name: open,
  level: open,
  briefing: open,
  cast: open,
  done: open,
  notes: blank,
}

const END: AllowList<End> = { kind: open, id: open, name: open }

const RELATIONSHIP: AllowList<Relationship> = {
  id: open,
  from: (end) => allowed(END, end),
  to: (end) => allowed(END, end),
  label: open,
  secret: open,
}

export const CAMPAIGN: AllowList<Campaign> = {
  game: open,
  name: open,
  packIds: open,
  hidden: open,
  ruleset: open,
  whole: open,
  party: absent,
  missionId: open,
  squads: each(SQUAD),
  missions: each(MISSION),
  relationships: (all = []) => {
    const known = all.filter(({ secret }) => !secret)
    // Even an empty list would say that there are secret ones.
    return known.length > 0 ? each(RELATIONSHIP)(known) : undefined
  },
}

const POINT: AllowList<Point> = { x: open, y: open }
const FEATURE = { id: open, kind: open, name: open, points: each(POINT) }
const FEATURES: { [Kind in Feature['kind']]: AllowList<FeatureOf<Kind>> } = {
  wall: { ...FEATURE, blocksSight: open },
  door: { ...FEATURE, open },
  cover: { ...FEATURE, strength: open, height: open, material: open },
  ground: { ...FEATURE, going: open, surface: open, strength: open, blocksSight: open },
  level: { ...FEATURE, level: open },
  objective: FEATURE,
  label: FEATURE,
}

export const allowedFeature = (feature: Feature): Feature =>
  allowed(FEATURES[feature.kind] as AllowList<Feature>, feature)

/** For a map whose features and picture have already been cut to what is revealed. */
export const MAP: AllowList<BattleMap> = {
  game: open,
  campaignId: open,
  name: blank,
  width: open,
  height: open,
  grid: (grid) => allowed({ kind: open, size: open }, grid),
  pictureId: open,
  features: open,
}

const MAP_IN_PLAY: AllowList<MapInPlay> = {
  id: open,
  toggledDoors: open,
  shared: open,
  revealed: each<MapInPlay['revealed'][number]>({ ...POINT, width: open, height: open }),
  blast: (blast) => blast && allowed({ ...POINT, radius: open, fighterIds: open }, blast),
}

const PLACE: AllowList<Place> = { ...POINT, facing: open, level: open }
const SEAT: AllowList<Seat> = { vehicleId: open, role: open }

const SIDE: AllowList<Side> = { id: open, name: open, friendly: open }

const FIGHTER: AllowList<Fighter> = {
  id: open,
  sideId: open,
  name: open,
  characterId: open,
  portraitId: open,
  hero: open,
  hidden: open,
  groupId: open,
  leads: open,
  place: (place) => place && allowed(PLACE, place),
  seat: (seat) => seat && allowed(SEAT, seat),
  sheet: open,
  status: open,
}

const ENTRY: AllowList<FightEntry> = {
  title: open,
  roll: open,
  events: open,
  followUp: open,
  step: open,
  round: open,
  fighterIds: open,
  secret: open,
}

/** For a fight that has already lost its hidden figures, its secret entries and what its map has not revealed. */
export const FIGHT: AllowList<Fight> = {
  game: open,
  campaignId: open,
  missionId: open,
  name: open,
  level: open,
  phase: open,
  seed: open,
  steps: open,
  round: open,
  flow: open,
  echo: open,
  map: (map) => map && allowed(MAP_IN_PLAY, map),
  review: absent,
  notes: absent,
  sides: each(SIDE),
  fighters: each(FIGHTER),
  opening: each(FIGHTER),
  log: each(ENTRY),
}
