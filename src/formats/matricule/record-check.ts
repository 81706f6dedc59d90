import * as z from 'zod'
import { loadEchoMessages, loadGameMessages, loadOutlineMessages } from '@/locales/translator'
import type { Fighter } from '@/core/fight/fight'
import type { Game } from '@/core/game/game'
import { msg } from '@/core/i18n/message'
import { childOf, isDeeperThan } from '@/core/data/objects'
import { MAX_PACK_ENTRIES } from '@/core/catalogue/pack'
import {
  GAME_SCHEMAS,
  PLAIN_SCHEMAS,
  RECORD_TYPES,
  type AnyRecord,
  type RecordType,
} from '@/core/records/records'
import { idSchema } from '@/core/data/zod'
import { isGame, loadedGame, loadedOutline, loadGame, loadOutline } from '@/core/game/registry'
import { readPicture, readPortrait } from '@/formats/bytes/image'
import { MAX_RECORD_DEPTH } from '@/formats/limits'
import type { UncheckedRecord } from './migrations'
import { parseAt, reasonOf, refusalAt } from '@/formats/problems'

const headerSchema = z.object({ id: idSchema, type: z.enum(RECORD_TYPES) })
const gameFieldSchema = z.object({ game: z.string() })

/** These hold other records, and so are deeper than them. */
const WRAPPERS: readonly RecordType[] = ['history', 'steps', 'aside']

const built = new Map<string, z.ZodType>()

function isPlain(type: RecordType): type is keyof typeof PLAIN_SCHEMAS {
  return type in PLAIN_SCHEMAS
}

function gameSchema(type: keyof typeof GAME_SCHEMAS, game: string): z.ZodType {
  const key = `${game}/${type}`
  const schema =
    built.get(key) ??
    (type === 'campaign' ? GAME_SCHEMAS.campaign(loadedOutline(game)) : GAME_SCHEMAS[type](loadedGame(game)))
  built.set(key, schema)
  return schema
}

/** A game's rules and its words. */
export async function prepareGame(id: string): Promise<Game> {
  const [game] = await Promise.all([loadGame(id), loadGameMessages(id)])
  return game
}

export async function prepareOutline(id: string): Promise<void> {
  await Promise.all([loadOutline(id), loadOutlineMessages(id)])
}

/** No more than it takes to check one record: a campaign needs only its game's outline. */
export function prepareToCheck(record: UncheckedRecord): Promise<void> {
  const game = childOf(record.data, 'game')
  return record.type === 'campaign' && isGame(game) ? prepareOutline(game) : prepareGamesOf([record])
}

export async function prepareGamesOf(records: readonly UncheckedRecord[]): Promise<void> {
  const games = new Set(records.map(({ data }) => childOf(data, 'game')).filter(isGame))
  const hasEcho = records.some(({ data }) => childOf(data, 'echo') !== undefined)
  await Promise.all([...[...games].map(prepareGame), hasEcho && loadEchoMessages()])
}

function dataAt(type: RecordType, root: unknown, path: readonly PropertyKey[]): unknown {
  if (!WRAPPERS.includes(type) && isDeeperThan(path.reduce(childOf, root), MAX_RECORD_DEPTH)) {
    throw refusalAt(root, path, msg('problem.tooDeep', { limit: MAX_RECORD_DEPTH }))
  }
  if (isPlain(type)) return parseAt<unknown>(PLAIN_SCHEMAS[type], root, path)
  const { game } = parseAt(gameFieldSchema, root, path)
  if (!isGame(game)) throw refusalAt(root, [...path, 'game'], msg('problem.unknownGame', { game }))
  return parseAt(gameSchema(type, game), root, path)
}

/** Validates the record that `path` leads to in `root`. Its game must have been prepared. */
export function checkRecord(root: unknown, path: readonly PropertyKey[] = []): AnyRecord {
  const { id, type } = parseAt(headerSchema, root, path)
  const record = { id, type, data: dataAt(type, root, [...path, 'data']) } as AnyRecord
  try {
    if (record.type === 'portrait') readPortrait(record.data)
    if (record.type === 'picture') readPicture(record.data)
  } catch (error) {
    throw refusalAt(root, [...path, 'data', 'base64'], reasonOf(error))
  }
  return record
}

/** Validates a record about to replace a valid one. What a pack or a fight keeps is not gone over again. */
export function checkChange(record: AnyRecord, previous: AnyRecord | undefined): void {
  if (record.type === 'pack' && previous?.type === 'pack' && record.data.game === previous.data.game) {
    const { entries } = record.data
    const known = new Set(previous.data.entries)
    if (entries.length <= MAX_PACK_ENTRIES && new Set(entries.map(({ id }) => id)).size === entries.length) {
      checkRecord({ ...record, data: { ...record.data, entries: entries.filter((it) => !known.has(it)) } })
      return
    }
  }
  if (record.type === 'fight' && previous?.type === 'fight' && record.data.game === previous.data.game) {
    const { fighters, opening, sides, log } = record.data
    const was = previous.data
    const known = new Set<unknown>([...was.fighters, ...was.opening].map(({ sheet }) => sheet))
    const blank = loadedGame(record.data.game).blankSheet()
    function light(list: Fighter[], before: Fighter[]): Fighter[] {
      const isSameCast = sides === was.sides && list.every(({ id }, index) => id === before[index]?.id)
      return list
        .filter((it, index) => !isSameCast || it !== before[index])
        .map((it) => (known.has(it.sheet) ? { ...it, sheet: blank } : it))
    }
    const entries = new Set(was.log)
    const changed = { fighters: light(fighters, was.fighters), opening: light(opening, was.opening) }
    checkRecord({
      ...record,
      data: { ...record.data, ...changed, log: log.filter((it) => !entries.has(it)) },
    })
    return
  }
  checkRecord(record)
}
