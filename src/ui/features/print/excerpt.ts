import { writeMatricule } from '@/formats/matricule/matricule-file'
import { bySquad } from '@/print/booklet-order'
import { isBooklet, showsMap, type Layout } from '@/print/games'
import { pageIdsOf } from '@/core/campaign/mission-contents'
import { pictureIdsOf } from '@/core/notes/prose'
import type { Outgoing } from '@/core/secrets/players-view'
import { ofType } from '@/core/records/records'

/** Enough for a squad, and few enough that the preview keeps up with the clicks. */
const PREVIEWED = { character: 12, batch: 36, fight: Infinity, mission: Infinity, campaign: 0 }

export function previewedCount(layout: Layout, fillable = false): number {
  return fillable ? 1 : PREVIEWED[layout.scope]
}

/** The file that the worker prints from, cut to the first `limit` characters in the layout's order. */
export function excerpt(records: readonly Outgoing[], layout: Layout, limit = Infinity): Uint8Array {
  if (layout.scope === 'fight' || layout.scope === 'mission')
    return writeMatricule({ content: 'characters', records })
  const all = layout.scope === 'campaign' ? [] : records.filter((it) => it.type === 'character')
  const squads = ofType(records, 'campaign').flatMap(({ data }) => data.squads)
  const ordered = isBooklet(layout)
    ? bySquad(all, squads, ({ data }) => data).flatMap(({ members }) => members)
    : all
  const characters = ordered.slice(0, limit)
  const fights = ofType(records, 'fight')
  const missions = isBooklet(layout) ? ofType(records, 'campaign').flatMap(({ data }) => data.missions) : []
  const missionIds = new Set<string | null>(missions.map(({ id }) => id))
  const listed = fights.filter(({ data }) => missionIds.has(data.missionId))
  const linked = new Set([...listed.map(({ id }) => id), ...missions.flatMap((it) => pageIdsOf(it, listed))])
  const kept = ['campaign', 'pack', ...(showsMap(layout) ? ['fight', 'map'] : [])]
  const rest = records.filter(({ id, type }) => kept.includes(type) || linked.has(id))
  const pictured = new Set([
    ...characters.map(({ data }) => data.portraitId),
    ...pictureIdsOf([...rest, ...characters]),
  ])
  const pictures = records.filter(({ id }) => pictured.has(id))
  return writeMatricule({ content: 'characters', records: [...rest, ...pictures, ...characters] })
}
