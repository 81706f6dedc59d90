import { sameData } from '@/core/data/hash'
import { msg, Refusal } from '@/core/i18n/message'
import { childOf } from '@/core/data/objects'
import type { Pack } from '@/core/catalogue/pack'
import { companionId, type AnyRecord, type RecordOf } from '@/core/records/records'
import type { Scrap } from '@/core/records/scrap'
import type { NewId } from '@/core/data/zod'
import { draftScraps } from './scraps'
import type { Workspace } from './workspace'

export type ScrapKind = Scrap['kind'] | 'entry' | 'deck'

function listIn(pack: unknown, field: string): unknown[] {
  const list = childOf(pack, field)
  return Array.isArray(list) ? list : []
}

/** What the bin calls a stored scrap, which may be damaged, and the part of it that has the name. */
export function describeScrap(scrap: unknown): { kind: ScrapKind; named: unknown } {
  const kind = childOf(scrap, 'kind')
  if (kind === 'mission' || kind === 'draft') return { kind, named: childOf(scrap, kind) }
  const pack = childOf(scrap, 'pack')
  const [entries, decks] = [listIn(pack, 'entries'), listIn(pack, 'decks')]
  if (entries.length + decks.length !== 1) return { kind: 'entries', named: pack }
  return entries.length > 0 ? { kind: 'entry', named: entries[0] } : { kind: 'deck', named: decks[0] }
}

/** Its own campaign, else the open one, else any that plays its game. */
export function homeFor(workspace: Workspace, game: unknown, ...preferred: string[]): RecordOf<'campaign'> {
  const campaigns = workspace.all('campaign').filter(({ data }) => game === undefined || data.game === game)
  const home = preferred.flatMap((id) => campaigns.filter((it) => it.id === id))[0] ?? campaigns[0]
  if (!home) throw new Refusal(msg('bin.noCampaign'))
  return home
}

/** Those that a list lacks. One whose id has since gone to something else gets another, so that both are kept. */
function lacking<Item extends { id: string }>(
  list: readonly Item[],
  items: readonly Item[],
  newId: NewId,
): Item[] {
  const present = new Map(list.map((item) => [item.id, item]))
  return items
    .filter((item) => !sameData(item, present.get(item.id)))
    .map((item) => (present.has(item.id) ? { ...item, id: newId() } : item))
}

async function backInPack(workspace: Workspace, id: string, gone: Pack, newId: NewId): Promise<AnyRecord> {
  await workspace.load([id])
  const pack = workspace.get('pack', id)
  if (pack?.game !== gone.game) return { id: newId(), type: 'pack', data: gone }
  const entries = [...pack.entries, ...lacking(pack.entries, gone.entries, newId)]
  const decks = [...(pack.decks ?? []), ...lacking(pack.decks ?? [], gone.decks ?? [], newId)]
  return { id, type: 'pack', data: { ...pack, entries, ...(decks.length > 0 && { decks }) } }
}

/** What one commit must put for a scrap to be back. The record that receives it comes first. */
export async function planScrapRestore(
  workspace: Workspace,
  scrap: Scrap,
  openCampaignId: string,
  newId: NewId,
): Promise<AnyRecord[]> {
  if (scrap.kind === 'entries') return [await backInPack(workspace, scrap.ownerId, scrap.pack, newId)]
  const home = homeFor(workspace, scrap.game, scrap.ownerId, openCampaignId)
  if (scrap.kind === 'mission') {
    const { missions } = home.data
    const place = home.id === scrap.ownerId ? scrap.place : missions.length
    const data = {
      ...home.data,
      missions: missions.toSpliced(place, 0, ...lacking(missions, [scrap.mission], newId)),
    }
    return [{ ...home, data }]
  }
  // A campaign has one draft, so the one in progress takes this one's place in the bin.
  const id = companionId('draft', home.id)
  await workspace.load([id])
  const displaced = workspace.get('draft', id)
  return [
    { id, type: 'draft', data: { ...scrap.draft, campaignId: home.id } },
    ...(displaced ? draftScraps(displaced) : []).map((data): AnyRecord => ({
      id: newId(),
      type: 'scrap',
      data,
    })),
  ]
}
