import { groupBy } from 'es-toolkit/array'
import { APP_VERSION } from '@/formats/app-version'
import { hashOf } from '@/core/data/hash'
import type { Character } from '@/core/character/character'
import type { Campaign } from '@/core/campaign/campaign'
import type { Ruleset } from '@/core/explain/ruleset'
import { sortKeyOf } from '@/core/i18n/text'
import { loadedGame } from '@/core/game/registry'
import { lineKeysOf, personaOf } from '@/core/character/persona'
import type { Database } from './database'
import { packSummaries, unpackSummaries } from './summary-text'
import type { Summary } from './summary'

export type Place = Pick<Summary, 'id' | 'campaignId'>

/** IndexedDB charges by the row, so a campaign's summaries are packed into this many. */
const BATCHES = 64

/** Raised when a summary gains a field, so that those in the cache are worked out again. */
const SHAPE = 2

const stamps = new WeakMap<Ruleset, string>()

export function stampOf({ ruleset }: Campaign): string {
  const stamp = stamps.get(ruleset) ?? hashOf([APP_VERSION, SHAPE, ruleset])
  stamps.set(ruleset, stamp)
  return stamp
}

export function summarize(id: string, character: Character, campaign: Campaign): Summary {
  const { campaignId, name, player, portraitId, role, squadId, tags, favourite, archived } = character
  const game = loadedGame(character.game)
  const persona = personaOf(character)
  const { occupation, attitude, status } = persona
  return {
    ...{ id, campaignId, name, player, portraitId, role, squadId, tags, favourite, archived },
    ...{ occupation, attitude, status, lineKeys: lineKeysOf(persona) },
    ...game.glance(character.sheet, campaign.ruleset),
    likeness: game.likeness(character.sheet),
    sortKey: sortKeyOf(name),
    stamp: stampOf(campaign),
  }
}

const batchOf = ({ id, campaignId }: Place): string =>
  `${campaignId}/${parseInt(hashOf(id).slice(0, 6), 16) % BATCHES}`

/** In an order that lets each few be stored without rewriting every batch. */
export function inBatchOrder(ids: readonly string[], campaignId: string): string[] {
  return Object.values(groupBy(ids, (id) => batchOf({ id, campaignId }))).flat()
}

/** A batch at a time, so that one is parsed while the next is read. */
export async function cachedSummaries(database: Database, campaignId: string): Promise<Summary[]> {
  const { summaries } = database
  const batches = await database
    .transaction('r', summaries, async () => {
      const ids = await summaries.where({ campaignId }).primaryKeys()
      return Promise.all(ids.map((id) => summaries.get(id, (batch) => unpackSummaries(batch?.json))))
    })
    .catch(() => dropDamagedSummaries(database).then(() => []))
  return batches.flat()
}

/** Chromium keeps a large value in a file of its own, and fails any transaction that reads one that is damaged. */
export async function dropDamagedSummaries({ summaries }: Database): Promise<void> {
  for (const id of await summaries.toCollection().primaryKeys())
    await summaries.get(id).catch(() => summaries.delete(id))
}

/** Must run inside a transaction on the summaries. */
export async function storeSummaries(
  { summaries }: Database,
  removed: readonly Place[],
  added: readonly Summary[],
): Promise<void> {
  const owners = new Map([...removed, ...added].map((place) => [batchOf(place), place.campaignId]))
  const stored = await summaries.bulkGet([...owners.keys()])
  const batches = new Map(
    [...owners.keys()].map((id, index) => [
      id,
      new Map(unpackSummaries(stored[index]?.json).map((it) => [it.id, it])),
    ]),
  )
  for (const place of removed) batches.get(batchOf(place))?.delete(place.id)
  for (const summary of added) batches.get(batchOf(summary))?.set(summary.id, summary)
  await summaries.bulkPut(
    [...owners].map(([id, campaignId]) => ({
      id,
      campaignId,
      json: packSummaries([...(batches.get(id)?.values() ?? [])]),
    })),
  )
}
