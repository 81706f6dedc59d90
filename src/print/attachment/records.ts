import type { Dossier } from '@/formats/dossier'
import { translatorFor } from '@/locales/translator'
import type { Setting } from '@/print/games'
import type { Fight } from '@/core/fight/fight'
import { characterIdsOf, relinked } from '@/core/fight/characters'
import { withLevelKept } from '@/core/fight/level'
import { STARTER_PACK_ID } from '@/core/game/game'
import { hashOf } from '@/core/data/hash'
import { MAX_CAMPAIGN_PACKS, type AnyRecord, type RecordOf } from '@/core/records/records'
import { EXCERPT_PREFIX, MAX_PACK_ENTRIES } from '@/core/catalogue/pack'
import { concerning } from '@/core/campaign/sharing'

/**
 * A character owns its entries, but its sheet also lists some that it lacks, such as untrained skills.
 * Only those go: the rest of a pack may be the GM's secret. The id is new, so that it never passes for the pack.
 */
function excerptFor({ game, catalogue }: Setting): RecordOf<'pack'> | null {
  const entries = [...catalogue.values()]
    .filter(({ packId, entry }) => packId !== STARTER_PACK_ID && game.paper?.listedKinds.includes(entry.kind))
    .map(({ entry }) => entry)
    .slice(0, MAX_PACK_ENTRIES)
  if (entries.length === 0) return null
  const name = { fr: translatorFor('fr').t('pdf.excerpt'), en: translatorFor('en').t('pdf.excerpt') }
  return {
    id: `${EXCERPT_PREFIX}${hashOf(entries)}`,
    type: 'pack',
    data: { game: game.id, name, entries, tables: {} },
  }
}

function settingRecords(
  id: string,
  setting: Setting,
  everyone: RecordOf<'character'>[],
  fight?: RecordOf<'fight'>,
): AnyRecord[] {
  const { whole, ...campaign } = setting.campaign
  // A fight's mission goes by name and level, with none of its story.
  const missions = campaign.missions
    .filter((it) => it.id === fight?.data.missionId)
    .map((it) => ({ ...it, briefing: '', notes: '' }))
  const members = everyone.filter(({ data }) => data.campaignId === id)
  const excerpt = excerptFor(setting)
  const packIds = [...new Set([...(excerpt ? [excerpt.id] : []), ...campaign.packIds])]
  const data = {
    ...campaign,
    ...concerning({ ...campaign, missions }, members, fight && [fight]),
    packIds: packIds.slice(0, MAX_CAMPAIGN_PACKS),
  }
  return [{ id, type: 'campaign', data }, ...(excerpt ? [excerpt] : [])]
}

function characterRecord({ id, character, portrait }: Dossier): RecordOf<'character'> {
  const portraitId = portrait && (character.portraitId ?? `portrait-${hashOf(id)}`)
  return { id, type: 'character', data: { ...character, portraitId } }
}

function portraitRecords(dossier: Dossier): AnyRecord[] {
  const id = characterRecord(dossier).data.portraitId
  return id && dossier.portrait ? [{ id, type: 'portrait', data: dossier.portrait }] : []
}

const unique = (records: AnyRecord[]): AnyRecord[] => [...new Map(records.map((it) => [it.id, it])).values()]

/** The characters and their portraits, with their rules and squads and no more of their campaigns. */
export function recordsOf(dossiers: readonly Dossier[]): AnyRecord[] {
  const characters = dossiers.map(characterRecord)
  const settings = new Map(dossiers.map((it) => [it.character.campaignId, it]))
  return unique([
    ...[...settings].flatMap(([id, setting]) => settingRecords(id, setting, characters)),
    ...characters,
    ...dossiers.flatMap(portraitRecords),
  ])
}

export interface Battle {
  setting: Setting
  fight: Fight
  /** Where its fighters' characters and portraits are found. */
  dossiers: readonly Dossier[]
}

/** A fight with its characters. A template's copies stay inside it, and so out of the roster. */
export function battleRecords({ setting, fight, dossiers }: Battle): AnyRecord[] {
  const ids = new Set(characterIdsOf(fight))
  const characters = dossiers.filter(({ id }) => ids.has(id)).map(characterRecord)
  const pictured = new Set(
    [...fight.fighters, ...characters.map(({ data }) => data)].map(({ portraitId }) => portraitId),
  )
  const portraits = dossiers.flatMap(portraitRecords).filter(({ id }) => pictured.has(id))
  const among = (records: AnyRecord[]) => (id: string) => records.find((it) => it.id === id)?.id
  const levelled = withLevelKept(setting.game.missionLevels, fight, setting.campaign)
  const data = relinked(levelled, among(characters), among(portraits))
  const record: RecordOf<'fight'> = { id: `fight-${hashOf([fight.name, fight.seed])}`, type: 'fight', data }
  return unique([
    ...settingRecords(fight.campaignId, setting, characters, record),
    record,
    ...characters,
    ...portraits,
  ])
}
