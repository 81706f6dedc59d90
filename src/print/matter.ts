import { catalogueFor, dossiersIn, type Dossier } from '@/formats/dossier'
import type { Fight } from '@/core/fight/fight'
import { withLiveSheets } from '@/core/fight/characters'
import { msg, Refusal } from '@/core/i18n/message'
import type { Outgoing } from '@/core/secrets/players-view'
import { ofType, type AnyRecord, type RecordOf } from '@/core/records/records'
import { loadGame } from '@/core/game/registry'
import type { Setting } from './games'

/** What there is to print. Each layout takes from it what its scope needs. */
export interface Matter {
  setting: Setting
  dossiers: Dossier[]
  fight?: Fight
  /** The packs that the dossiers' catalogues were made from. */
  packs?: RecordOf<'pack'>[]
  /** All that it was made from, where missions find their fights and pages, and texts their pictures. */
  records?: readonly AnyRecord[]
}

/** Of several fights, the first; of several campaigns, that of the fight or of the first character. */
export async function matterIn(records: readonly Outgoing[]): Promise<Matter> {
  const dossiers = await dossiersIn(records)
  const packs = ofType(records, 'pack')
  const stored = ofType(records, 'fight')[0]?.data
  const fight = stored && withLiveSheets(stored, (id) => dossiers.find((it) => it.id === id)?.character)
  const campaigns = ofType(records, 'campaign')
  const wanted = (fight ?? dossiers[0]?.character)?.campaignId
  const campaign = (campaigns.find(({ id }) => id === wanted) ?? campaigns[0])?.data
  if (!campaign) throw new Refusal(msg('problem.noCharacter'))
  const game = await loadGame(campaign.game)
  const catalogue = catalogueFor(game, campaign, (packId) => packs.find(({ id }) => id === packId)?.data)
  return { setting: { campaign, game, catalogue }, dossiers, fight, packs, records }
}
