import { relinked } from '@/core/fight/characters'
import { hashOf, sameData } from '@/core/data/hash'
import { MAX_CAMPAIGN_PACKS, ofType, type AnyRecord } from '@/core/records/records'
import type { Campaign } from '@/core/campaign/campaign'
import { mergeOrganisations, recast } from '@/core/campaign/sharing'

type IdOf = (id: string) => string

/** Each refers only to those before it, but for a campaign's leaders and casts. */
const ORDER = ['pack', 'portrait', 'campaign', 'character', 'map', 'fight'] as const

function following(record: AnyRecord, idOf: IdOf): AnyRecord {
  switch (record.type) {
    case 'campaign': {
      const { data } = record
      return { ...record, data: { ...data, ...recast(data, idOf), packIds: data.packIds.map(idOf) } }
    }
    case 'character': {
      const { campaignId, portraitId } = record.data
      const links = { campaignId: idOf(campaignId), portraitId: portraitId && idOf(portraitId) }
      return { ...record, data: { ...record.data, ...links } }
    }
    case 'map':
      return { ...record, data: { ...record.data, campaignId: idOf(record.data.campaignId) } }
    case 'fight': {
      const { campaignId, map } = record.data
      const links = { campaignId: idOf(campaignId), ...(map && { map: { ...map, id: idOf(map.id) } }) }
      return { ...record, data: { ...relinked(record.data, idOf, idOf), ...links } }
    }
    default:
      return record
  }
}

/** Each sheet has its own part of a campaign, which is the same one as long as its rules are. */
const essenceOf = ({ type, data }: AnyRecord): unknown =>
  type === 'campaign' ? [type, data.game, data.ruleset] : [type, data]

function together(ours: Campaign, theirs: Campaign, members: Set<string>): Campaign {
  const packIds = [...new Set([...ours.packIds, ...theirs.packIds])].slice(0, MAX_CAMPAIGN_PACKS)
  return { ...ours, ...mergeOrganisations(ours, theirs, members), packIds }
}

/**
 * Adds a valid file's records to those of the files that it was merged with, and tells what id each has there.
 * What is in both is kept once. Another version of it gets another id, always the same.
 */
export function join(joined: Map<string, AnyRecord>, records: readonly AnyRecord[]): IdOf {
  const ids = new Map<string, string>()
  const idOf: IdOf = (id) => ids.get(id) ?? id
  for (const record of ORDER.flatMap((type) => records.filter((it) => it.type === type))) {
    const known = joined.get(record.id)
    const essence = essenceOf(following(record, idOf))
    if (known && !sameData(essenceOf(known), essence))
      ids.set(record.id, `copy-${hashOf([record.id, essence])}`)
  }
  const members = new Set(ofType(records, 'character').map(({ id }) => idOf(id)))
  for (const sent of records) {
    const record = { ...following(sent, idOf), id: idOf(sent.id) }
    const known = joined.get(record.id)
    if (!known) joined.set(record.id, record)
    else if (known.type === 'campaign' && record.type === 'campaign')
      joined.set(known.id, { ...known, data: together(known.data, record.data, members) })
  }
  return idOf
}
