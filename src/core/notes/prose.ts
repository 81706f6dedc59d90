// Where records keep Markdown. Whatever follows links or pictures finds them here.
import type { AnyRecord } from '@/core/records/records'
import { linksIn, type Link, type Target } from './links'

export const CHARACTER_PROSE = ['story', 'notes', 'gmNotes'] as const
export const MISSION_PROSE = ['briefing', 'notes'] as const

/** Whose text it is, and in which field. */
export interface ProsePlace extends Target {
  field: string
}

type Rewrite = (text: string, place: ProsePlace) => string

/** The same object if nothing changes. */
function rewritten<Field extends string, Holder extends Partial<Record<Field, string>>>(
  holder: Holder,
  fields: readonly Field[],
  owner: Target,
  rewrite: Rewrite,
): Holder {
  return fields.reduce((so, field) => {
    const text: string | undefined = so[field]
    const next = text && rewrite(text, { ...owner, field })
    return next === text ? so : { ...so, [field]: next }
  }, holder)
}

function rewrittenData({ id, type, data }: AnyRecord, rewrite: Rewrite): AnyRecord['data'] {
  if (type === 'character') return rewritten(data, CHARACTER_PROSE, { kind: type, id }, rewrite)
  if (type === 'fight') return rewritten(data, ['notes'], { kind: type, id }, rewrite)
  if (type === 'page') return rewritten(data, ['text'], { kind: type, id }, rewrite)
  if (type !== 'campaign') return data
  const missions = data.missions.map((it) =>
    rewritten(it, MISSION_PROSE, { kind: 'mission', id: it.id }, rewrite),
  )
  return missions.every((it, index) => it === data.missions[index]) ? data : { ...data, missions }
}

/** The record with each of its texts rewritten; the same record if none changes. */
export function withProse<Kept extends AnyRecord>(record: Kept, rewrite: Rewrite): Kept {
  const data = rewrittenData(record, rewrite)
  return data === record.data ? record : { ...record, data }
}

function proseOf(record: AnyRecord): (ProsePlace & { text: string })[] {
  const found: (ProsePlace & { text: string })[] = []
  withProse(record, (text, place) => (found.push({ ...place, text }), text))
  return found
}

export const linksOf = (records: readonly AnyRecord[]): Link[] =>
  records.flatMap((record) => proseOf(record).flatMap(({ text }) => linksIn(text)))

/** Those that the records' texts show, and those under their maps. */
export const pictureIdsOf = (records: readonly AnyRecord[]): string[] => [
  ...new Set([
    ...linksOf(records).flatMap(({ kind, id }) => (kind === 'picture' ? id : [])),
    ...records.flatMap((it) => (it.type === 'map' ? (it.data.pictureId ?? []) : [])),
  ]),
]
