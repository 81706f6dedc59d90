// What the players have of a map: what a fight that shares it has revealed.
import { hashOf } from '@/core/data/hash'
import type { Fight, Fighter } from '@/core/fight/fight'
import { loadedGame } from '@/core/game/registry'
import { apart, hiddenAreas, isWithin, type Area } from '@/core/map/areas'
import { clipLine, clipOutline } from '@/core/map/clip'
import { featuresOf, isArea, MAX_MAP_POINTS, type BattleMap, type Feature } from '@/core/map/map'
import { dataById, ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import { allowed, allowedFeature, MAP } from './allow-list'

/** A copy of a map's picture that has nothing outside some areas. Only a window can paint one. */
export interface Mask {
  /** That of the copy, by which `playersView` knows it for what it is. */
  id: string
  pictureId: string
  map: BattleMap
  areas: Area[]
}

function piecesOf(feature: Feature, areas: readonly Area[]): Feature[] {
  const { id, kind, points } = feature
  if (kind === 'label' || kind === 'objective')
    return points.every((it) => isWithin(it, areas)) ? [allowedFeature(feature)] : []
  const pieces = (isArea(feature) ? clipOutline : clipLine)(points, areas)
  // Only labels and objectives are written on the map: any other name is the GM's note.
  return pieces
    .slice(0, kind === 'door' ? 1 : undefined)
    .map((piece, index) =>
      allowedFeature({ ...feature, id: index ? hashOf([id, index]) : id, name: '', points: piece }),
    )
}

/** The players' screen asks at every move, and the answer seldom changes. */
const lastClipped = new WeakMap<BattleMap, { key: string; features: Feature[] }>()

function featuresIn(map: BattleMap, revealed: readonly Area[]): Feature[] {
  const [key, last] = [hashOf(revealed), lastClipped.get(map)]
  if (last?.key === key) return last.features
  const areas = apart(revealed)
  let points = 0
  const features = map.features
    .flatMap((it) => piecesOf(it, areas))
    .filter((it) => (points += it.points.length) <= MAX_MAP_POINTS)
  lastClipped.set(map, { key, features })
  return features
}

/** Each map that a fight shares, with what all such fights have revealed of it. */
function sharedMaps(records: readonly AnyRecord[]): (RecordOf<'map'> & { areas: Area[] })[] {
  const plays = ofType(records, 'fight').flatMap(({ data }) => (data.map?.shared ? data.map : []))
  return ofType(records, 'map').flatMap((map) => {
    const sharing = plays.filter(({ id }) => id === map.id)
    return sharing.length > 0 ? { ...map, areas: sharing.flatMap(({ revealed }) => revealed) } : []
  })
}

const isAllRevealed = (map: BattleMap, areas: readonly Area[]): boolean =>
  hiddenAreas(map, areas).length === 0

function maskOf(map: BattleMap, areas: Area[]): Mask | null {
  const { pictureId, width, height } = map
  const prefix = `seen-${hashOf([width, height, areas])}-`
  if (!pictureId || pictureId.startsWith(prefix) || isAllRevealed(map, areas)) return null
  return { id: prefix + hashOf(pictureId), pictureId, map, areas }
}

/** The copies that `playersView` must find among these records if their maps are to keep a picture. */
export const masksFor = (records: readonly AnyRecord[]): Mask[] =>
  sharedMaps(records).flatMap(({ data, areas }) => (areas.length > 0 && maskOf(data, areas)) || [])

/** The maps that the players may have, by id. */
export function mapsInSight(records: readonly AnyRecord[]): Map<string, BattleMap> {
  const pictures = dataById(records, 'picture')
  return new Map(
    sharedMaps(records).map(({ id, data, areas }) => {
      const wanted = maskOf(data, areas)?.id ?? data.pictureId
      const pictureId = pictures.has(wanted ?? '') ? wanted : null
      return [id, allowed(MAP, { ...data, pictureId, features: featuresIn(data, areas) })]
    }),
  )
}

/** How many of the maps the players may not have whole. */
export function secretMapCount(records: readonly AnyRecord[]): number {
  const whole = sharedMaps(records).filter(({ data, areas }) => isAllRevealed(data, areas))
  return ofType(records, 'map').length - whole.length
}

/** For a fight that has already lost its hidden figures: nothing is anywhere that is not revealed. */
export function withPlacesInSight(fight: Fight, maps: ReadonlyMap<string, BattleMap>): Fight {
  const { map: play, ...rest } = fight
  const map = play?.shared ? maps.get(play.id) : undefined
  const areas = (map && play?.revealed) ?? []
  const isWhole = !!map && isAllRevealed(map, areas)
  const placed = (figures: Fighter[]): Fighter[] =>
    figures.map(({ place, ...figure }) => {
      if (!place || figure.seat) return figure
      const { unplaced, withoutTrail } = loadedGame(fight.game).maps ?? {}
      if (!map || !isWithin(place, areas))
        return { ...figure, status: unplaced?.(figure.status) ?? figure.status }
      const status = isWhole ? figure.status : (withoutTrail?.(figure.status) ?? figure.status)
      return { ...figure, place, status }
    })
  const shown = { ...rest, fighters: placed(fight.fighters), opening: placed(fight.opening) }
  if (!play || !map) return shown
  const { blast, toggledDoors, ...kept } = play
  const doors = featuresOf(map, 'door').filter(({ points }) => points.every((it) => isWithin(it, areas)))
  const isSeen = (id: string): boolean => fight.fighters.some((it) => it.id === id)
  return {
    ...shown,
    map: {
      ...kept,
      toggledDoors: toggledDoors.filter((id) => doors.some((it) => it.id === id)),
      ...(blast && isWithin(blast, areas) && blast.fighterIds?.every(isSeen) && { blast }),
    },
  }
}
