import type { Mission } from '@/core/campaign/cast'
import { contentsOf } from '@/core/campaign/mission-contents'
import type { CharacterNamer } from '@/core/campaign/relationships'
import { withLiveSheets } from '@/core/fight/characters'
import type { Fight } from '@/core/fight/fight'
import type { Page } from '@/core/notes/page'
import type { AnyRecord } from '@/core/records/records'
import type { Dossier } from '@/formats/dossier'
import { loadPrinter, type CampaignRequest, type FightRating, type SheetRequest } from '@/print/games'
import type { Illustrations } from '@/print/illustrations'
import type { Pictures } from '@/print/layout/markdown'
import { nameOf } from '@/print/names'
import { onItsMap } from '@/core/map/on-map'

/** What a mission's pages are made from. */
export interface MissionSource extends CampaignRequest {
  records: readonly AnyRecord[]
  dossiers: readonly Dossier[]
  illustrations: Illustrations
  /** With its portrait, and none of the pictures of its texts. */
  requestFor(dossier: Dossier): Promise<SheetRequest>
}

export interface RatedFight {
  fight: Fight
  rating: FightRating | null
}

/** A mission, ready to draw. A section that was left out is empty. */
export interface MissionMatter extends CampaignRequest {
  mission: Mission
  name: string
  cast: SheetRequest[]
  /** Of those whom a relationship may name. */
  characterName: CharacterNamer
  fights: RatedFight[]
  pages: Page[]
  handouts: Page[]
  pictures: Pictures
}

/** A player's own story and notes are on their sheet. */
export function textsShown({ character }: Dossier, forGm: boolean): ('story' | 'notes' | 'gmNotes')[] {
  return !forGm ? [] : character.role === 'player' ? ['gmNotes'] : ['story', 'notes', 'gmNotes']
}

export async function missionMatter(source: MissionSource, mission: Mission): Promise<MissionMatter> {
  const { records, illustrations, requestFor, dossiers, ...request } = source
  const { setting, shows, gmNotes, translator } = request
  const contents = contentsOf(records, mission, gmNotes)
  const byId = new Map(dossiers.map((it) => [it.id, it]))

  const cast: SheetRequest[] = []
  for (const dossier of shows('cast') ? contents.cast.flatMap(({ id }) => byId.get(id) ?? []) : [])
    cast.push(await requestFor(dossier))

  const { rateFight } = await loadPrinter(setting.game.id)
  const fights: RatedFight[] = []
  for (const { data } of shows('fights') ? contents.fights : []) {
    const fight = withLiveSheets(data, (id) => byId.get(id)?.character)
    fights.push({
      fight,
      rating:
        fight.phase === 'closed' ? null : ((await rateFight?.(onItsMap(fight, records), setting)) ?? null),
    })
  }

  const pages = contents.pages.map(({ data }) => data)
  const handouts = shows('handouts') ? contents.handouts.map(({ data }) => data) : []
  const pictures = await illustrations.of([
    mission.briefing,
    gmNotes ? mission.notes : '',
    ...cast.flatMap(({ dossier }) => textsShown(dossier, gmNotes).map((field) => dossier.character[field])),
    ...fights.map(({ fight }) => fight.notes ?? ''),
    ...[...pages, ...handouts].map(({ text }) => text),
  ])
  const known = gmNotes ? byId : new Set(contents.cast.map(({ id }) => id))
  const characterName = (id: string): string | undefined => {
    const dossier = known.has(id) ? byId.get(id) : undefined
    return dossier && nameOf(dossier, translator)
  }
  const name = mission.name.trim() || translator.t('character.unnamed')
  return { ...request, mission, name, cast, characterName, fights, pages, handouts, pictures }
}
