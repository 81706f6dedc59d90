import { writeMatricule } from '@/formats/matricule/matricule-file'
import { bySquad } from '@/print/booklet-order'
import type { Layout } from '@/print/games'
import type { Outgoing } from '@/core/secrets/players-view'
import { ofType } from '@/core/records/records'

/** Enough for a squad, and few enough that the preview keeps up with the clicks. */
const PREVIEWED = { character: 12, batch: 36, fight: Infinity, campaign: 0 }

export function previewedCount(layout: Layout, fillable = false): number {
  return fillable ? 1 : PREVIEWED[layout.scope]
}

/** The file that the worker prints from, cut to the first `limit` characters in the layout's order. */
export function excerpt(records: readonly Outgoing[], layout: Layout, limit = Infinity): Uint8Array {
  if (layout.scope === 'fight') return writeMatricule({ content: 'characters', records })
  const all = layout.scope === 'campaign' ? [] : records.filter((it) => it.type === 'character')
  const squads = ofType(records, 'campaign').flatMap(({ data }) => data.squads)
  const isBooklet = layout.scope === 'character' && layout.booklet
  const ordered = isBooklet ? bySquad(all, squads, ({ data }) => data).flatMap(({ members }) => members) : all
  const characters = ordered.slice(0, limit)
  const pictured = new Set(characters.map(({ data }) => data.portraitId))
  const rest = records.filter(({ id, type }) => type === 'campaign' || type === 'pack' || pictured.has(id))
  return writeMatricule({ content: 'characters', records: [...rest, ...characters] })
}
