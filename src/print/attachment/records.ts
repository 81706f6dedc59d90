import type { Dossier } from '@/formats/dossier'
import { translatorFor } from '@/locales/translator'
import { STARTER_PACK_ID } from '@/rules/core/game'
import { hashOf } from '@/rules/core/hash'
import { MAX_CAMPAIGN_PACKS, type AnyRecord, type RecordOf } from '@/rules/core/records'
import { MAX_PACK_ENTRIES } from '@/rules/core/pack'
import { concerning } from '@/rules/core/sharing'

/**
 * A character owns its entries, but its sheet also lists some that it lacks, such as untrained skills.
 * Only those go: the rest of a pack may be the GM's secret. The id is new, so that it never passes for the pack.
 */
function excerptFor({ game, catalogue }: Dossier): RecordOf<'pack'> | null {
  const entries = [...catalogue.values()]
    .filter(({ packId, entry }) => packId !== STARTER_PACK_ID && game.paper?.listedKinds.includes(entry.kind))
    .map(({ entry }) => entry)
    .slice(0, MAX_PACK_ENTRIES)
  if (entries.length === 0) return null
  const name = { fr: translatorFor('fr').t('pdf.excerpt'), en: translatorFor('en').t('pdf.excerpt') }
  return {
    id: `excerpt-${hashOf(entries)}`,
    type: 'pack',
    data: { game: game.id, name, entries, tables: {} },
  }
}

function settingRecords(dossier: Dossier, everyone: RecordOf<'character'>[]): AnyRecord[] {
  const id = dossier.character.campaignId
  const { whole, ...campaign } = dossier.campaign
  const members = everyone.filter(({ data }) => data.campaignId === id)
  const excerpt = excerptFor(dossier)
  const packIds = [...new Set([...(excerpt ? [excerpt.id] : []), ...campaign.packIds])]
  const data = {
    ...campaign,
    ...concerning({ ...campaign, missions: [] }, members),
    packIds: packIds.slice(0, MAX_CAMPAIGN_PACKS),
  }
  return [{ id, type: 'campaign', data }, ...(excerpt ? [excerpt] : [])]
}

/** The characters and their portraits, with their rules and squads and no more of their campaigns. */
export function recordsOf(dossiers: readonly Dossier[]): AnyRecord[] {
  const characters = dossiers.map(({ id, character, portrait }): RecordOf<'character'> => {
    const portraitId = portrait && (character.portraitId ?? `portrait-${hashOf(id)}`)
    return { id, type: 'character', data: { ...character, portraitId } }
  })
  const portraits = dossiers.flatMap(({ portrait }, index): AnyRecord[] => {
    const id = characters[index]?.data.portraitId
    return id && portrait ? [{ id, type: 'portrait', data: portrait }] : []
  })
  const settings = new Map(dossiers.map((it) => [it.character.campaignId, it]))
  const records = [
    ...[...settings.values()].flatMap((it) => settingRecords(it, characters)),
    ...characters,
    ...portraits,
  ]
  return [...new Map(records.map((record) => [record.id, record])).values()]
}
