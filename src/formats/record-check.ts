import * as z from 'zod'
import { loadGameMessages } from '@/locales/translator'
import type { Game } from '@/rules/core/game'
import { msg } from '@/rules/core/message'
import { MAX_PACK_ENTRIES } from '@/rules/core/pack'
import {
  GAME_SCHEMAS,
  PLAIN_SCHEMAS,
  RECORD_TYPES,
  type AnyRecord,
  type RecordType,
} from '@/rules/core/records'
import { idSchema } from '@/rules/core/zod'
import { isGame, loadedGame, loadGame } from '@/rules/games'
import type { UncheckedRecord } from './migrations'
import { childOf, parseAt, refusalAt } from './problems'

const headerSchema = z.object({ id: idSchema, type: z.enum(RECORD_TYPES) })

const built = new Map<string, z.ZodType>()

function isPlain(type: RecordType): type is keyof typeof PLAIN_SCHEMAS {
  return type in PLAIN_SCHEMAS
}

function gameSchema(type: keyof typeof GAME_SCHEMAS, game: Game): z.ZodType {
  const key = `${game.id}/${type}`
  const schema = built.get(key) ?? GAME_SCHEMAS[type](game)
  built.set(key, schema)
  return schema
}

/** A game's rules and its words. */
export async function prepareGame(id: string): Promise<Game> {
  const [game] = await Promise.all([loadGame(id), loadGameMessages(id)])
  return game
}

export async function prepareGamesOf(records: readonly UncheckedRecord[]): Promise<void> {
  const games = new Set(records.map(({ data }) => childOf(data, 'game')).filter(isGame))
  await Promise.all([...games].map(prepareGame))
}

/** Validates the record that `path` leads to in `root`. Its game must have been prepared. */
export function checkRecord(root: unknown, path: readonly PropertyKey[] = []): AnyRecord {
  const { id, type } = parseAt(headerSchema, root, path)
  const dataPath = [...path, 'data']
  if (isPlain(type))
    return { id, type, data: parseAt<unknown>(PLAIN_SCHEMAS[type], root, dataPath) } as AnyRecord
  const { game } = parseAt(z.object({ game: z.string() }), root, dataPath)
  if (!isGame(game)) throw refusalAt(root, [...dataPath, 'game'], msg('problem.unknownGame', { game }))
  return { id, type, data: parseAt(gameSchema(type, loadedGame(game)), root, dataPath) } as AnyRecord
}

/** Validates a record about to replace a valid one. The entries that a pack keeps are not gone over again. */
export function checkChange(record: AnyRecord, previous: AnyRecord | undefined): void {
  if (record.type === 'pack' && previous?.type === 'pack' && record.data.game === previous.data.game) {
    const { entries } = record.data
    const known = new Set(previous.data.entries)
    if (entries.length <= MAX_PACK_ENTRIES && new Set(entries.map(({ id }) => id)).size === entries.length) {
      checkRecord({ ...record, data: { ...record.data, entries: entries.filter((it) => !known.has(it)) } })
      return
    }
  }
  checkRecord(record)
}
