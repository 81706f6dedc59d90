// What a browser keeps of a pocket sheet. Each export has a place of its own, so none writes over another's play.
import { attempt } from 'es-toolkit/util'
import * as z from 'zod'
import { sameData } from '@/core/data/hash'
import { ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import { FORMAT_VERSION, migrate } from '@/formats/matricule/migrations'
import { checkRecord } from '@/formats/matricule/record-check'

const PREFIX = 'matricule-pocket:'

const playSchema = z.object({
  version: z.int(),
  exportedAt: z.iso.datetime(),
  playedAt: z.iso.datetime(),
  /** Only those that differ from the export. */
  records: z.array(z.object({ id: z.string(), type: z.string(), data: z.unknown() })),
  /** The other plays that the player has answered for, as they then were. */
  answered: z.array(z.string()),
})

export interface Play extends Omit<z.infer<typeof playSchema>, 'records' | 'version'> {
  records: AnyRecord[]
}

export interface OtherPlay extends Pick<Play, 'exportedAt' | 'playedAt'> {
  id: string
  characters: RecordOf<'character'>[]
}

export const keyOf = (stamp: string): string => PREFIX + stamp

/** Null if there is none. Throws if it cannot be read. */
export function readPlay(key: string): Play | null {
  const text = localStorage.getItem(key)
  if (text === null) return null
  const { version, records, ...rest } = playSchema.parse(JSON.parse(text))
  return { ...rest, records: records.map((it) => checkRecord(migrate(it, version))) }
}

export function writePlay(key: string, play: Play): void {
  localStorage.setItem(key, JSON.stringify({ ...play, version: FORMAT_VERSION }))
}

/** What was played on other exports of these characters, and is not what this one has. The latest first. */
export function otherPlays(ownKey: string, current: readonly AnyRecord[]): OtherPlay[] {
  const differs = ({ id, data }: AnyRecord): boolean =>
    current.some((it) => it.id === id && !sameData(it.data, data))
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX) && key !== ownKey)
    .flatMap((key) => {
      const [, play] = attempt(() => readPlay(key))
      const characters = ofType(play?.records ?? [], 'character').filter(differs)
      if (!play || characters.length === 0) return []
      return {
        id: `${key} ${play.playedAt}`,
        exportedAt: play.exportedAt,
        playedAt: play.playedAt,
        characters,
      }
    })
    .sort((a, b) => b.playedAt.localeCompare(a.playedAt))
}
