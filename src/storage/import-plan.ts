import { catalogueFor } from '@/formats/dossier'
import { checkRecord } from '@/formats/matricule/record-check'
import { mapInSlices, type Watcher } from '@/formats/slices'
import { openStored } from '@/formats/matricule/stored-record'
import { noOrganisation } from '@/core/campaign/cast'
import { hasSecrets, withGmFields } from '@/core/character/persona'
import { relinked } from '@/core/fight/characters'
import { levelAmong, withLevelKept } from '@/core/fight/level'
import { STARTER_PACK_ID } from '@/core/game/game'
import { hashOf, sameData } from '@/core/data/hash'
import { msg, type Label } from '@/core/i18n/message'
import { EXCERPT_PREFIX } from '@/core/catalogue/pack'
import {
  isCompanionId,
  MAX_CAMPAIGN_PACKS,
  ofType,
  type AnyRecord,
  type RecordOf,
} from '@/core/records/records'
import type { Campaign } from '@/core/campaign/campaign'
import { concerning, mergeOrganisations, recast, unmerged } from '@/core/campaign/sharing'
import type { NewId } from '@/core/data/zod'
import { loadedGame } from '@/core/game/registry'
import { groupedBy } from '@/core/data/objects'
import { fightsIn, loadFights } from './fights'
import { loadMapsLike } from './import-maps'
import { NotesPlanner, sameWriting } from './import-notes'
import { loadOwned, loadTargets } from './linked'
import { linksOf } from '@/core/notes/prose'
import { withEnabled } from './packs'
import { returnOf, type Returned } from './returned'
import type { Workspace } from './workspace'

type CharacterRecord = RecordOf<'character'>
type CampaignRecord = RecordOf<'campaign'>
type FightRecord = RecordOf<'fight'>

export interface ImportPlan {
  /** Valid records, which replace nothing but a campaign that gains squads, missions or packs. */
  put: AnyRecord[]
  added: CharacterRecord[]
  unchanged: CharacterRecord[]
  /** Nothing is planned for these until the user has decided. */
  returned: Returned[]
  /** The file's fights as they are here, whether added or already there. */
  fights: FightRecord[]
  /** The ids here of the file's maps, likewise. */
  mapIds: string[]
  /** Where a whole campaign has gone. */
  campaignId: string | null
  /** What a whole campaign says otherwise than the one that is here, which stays as it is. */
  kept: Label[]
}

function sameRules(a: Campaign | undefined, b: Campaign): boolean {
  return a?.game === b.game && sameData(a.ruleset, b.ruleset)
}

/** A file's fight keeps the level that it had there. A prepared one goes on following a mission that agrees. */
function atItsLevel(fight: FightRecord['data'], sent: Campaign, home: Campaign): FightRecord['data'] {
  const levels = loadedGame(fight.game).missionLevels
  const agrees = levelAmong(levels, fight, sent) === levelAmong(levels, fight, home)
  return fight.phase === 'prepared' && agrees ? fight : withLevelKept(levels, fight, sent)
}

type GmMarks = Partial<Pick<CharacterRecord['data'], 'gmNotes' | 'tags' | 'persona'>>

/** The GM notes, tags and secret persona of each of these characters that is in the bin. */
async function notesInBin(workspace: Workspace, ids: string[]): Promise<Map<string, GmMarks>> {
  const gone = ids.filter((id) => workspace.isTaken(id) && !workspace.view.records.has(id))
  const notes = new Map<string, GmMarks>()
  for (const row of await workspace.repository.rows(gone)) {
    if (!row?.deleted || row.type !== 'character') continue
    const { record } = await openStored(row)
    const { gmNotes, tags = [], persona }: GmMarks = record?.type === 'character' ? record.data : {}
    notes.set(row.id, {
      ...(gmNotes && { gmNotes }),
      ...(tags.length > 0 && { tags }),
      ...(persona && hasSecrets(persona) && { persona }),
    })
  }
  return notes
}

class Planner {
  readonly plan: ImportPlan = {
    put: [],
    added: [],
    unchanged: [],
    returned: [],
    fights: [],
    mapIds: [],
    campaignId: null,
    kept: [],
  }
  private readonly portraits: Map<string, RecordOf<'portrait'>>
  private readonly packs: Map<string, RecordOf<'pack'>>
  /** The ids here of the file's portraits and packs. */
  private readonly placed = new Map<string, string>()
  private readonly notes: NotesPlanner

  constructor(
    private readonly workspace: Workspace,
    private readonly records: readonly AnyRecord[],
    private readonly binned: Map<string, GmMarks>,
    private readonly newId: NewId,
  ) {
    this.portraits = new Map(ofType(records, 'portrait').map((record) => [record.id, record]))
    this.packs = new Map(ofType(records, 'pack').map((record) => [record.id, record]))
    this.notes = new NotesPlanner(workspace, records, (id) => this.freeId(id))
  }

  /** Once all has its id: adds the pictures that the texts show, and has their links follow. */
  finished(): ImportPlan {
    const { plan, notes } = this
    const returning = plan.returned.map(({ id, incoming: data }): CharacterRecord => ({
      id,
      type: 'character',
      data,
    }))
    const pictures = [...plan.put, ...returning].flatMap((record) => notes.picturesOf(record))
    return {
      ...plan,
      put: [...plan.put.map((record) => notes.relinked(record)), ...pictures],
      returned: plan.returned.map((it) => ({
        ...it,
        incoming: notes.relinked({ id: it.id, type: 'character', data: it.incoming }).data,
      })),
      mapIds: ofType(this.records, 'map').flatMap(({ id }) => notes.ids.get(id) ?? []),
      kept: [...plan.kept, ...notes.kept],
    }
  }

  /** Tells whether the character is new here. */
  sort({ id, data: sent }: CharacterRecord): boolean {
    const data = this.workspace.get('character', id)
    if (data?.game !== sent.game) return true
    const local: CharacterRecord = { id, type: 'character', data }
    const picture = this.portraits.get(sent.portraitId ?? '')
    const returned = returnOf(this.workspace, local, sent, picture, this.newId)
    if (returned) this.plan.returned.push(returned)
    else this.plan.unchanged.push(local)
    return false
  }

  /** Puts a campaign's newcomers and fights in `homeId`, or in a campaign of their own, with what concerns them. */
  house(
    source: CampaignRecord,
    newcomers: CharacterRecord[],
    fights: FightRecord[],
    homeId: string | undefined,
  ): void {
    const { whole, ...sent } = source.data
    const home = this.workspace.get('campaign', homeId ?? null)
    const id = homeId ?? this.freeId(source.id)
    const ids = new Map(newcomers.map((record) => [record.id, this.addCharacter(record, id)]))
    const idHere = (other: string): string | undefined =>
      ids.get(other) ?? (this.workspace.get('character', other)?.campaignId === id ? other : undefined)
    // A newcomer may know someone who is here already.
    const { relationships } = sent
    const theirs = recast(whole ? sent : { ...concerning(sent, newcomers, fights), relationships }, idHere)
    const organisation = mergeOrganisations(home ?? noOrganisation(), theirs, new Set(ids.values()))

    let packIds = home?.packIds ?? sent.packIds.flatMap((packId) => this.placePack(packId) ?? [])
    if (whole) this.plan.campaignId = id
    if (whole && home) {
      const lacking = sent.packIds.filter((packId) => !home.packIds.includes(packId))
      packIds = withEnabled(this.workspace, home, this.packsLacking(home, lacking))
      this.plan.kept.push(...this.differences(home, sent), ...unmerged(organisation, theirs))
    } else if (home) packIds = withEnabled(this.workspace, home, this.excerptLacking(home, sent))
    const data = { ...(home ?? sent), ...organisation, packIds }
    if (!sameData(data, home)) this.plan.put.push(checkRecord({ id, type: 'campaign', data }))
    this.plan.put.push(...this.notes.mapsFor(source.id, id, whole === true))
    for (const fight of fights)
      this.addFight({ ...fight, data: atItsLevel(fight.data, sent, data) }, { id, data }, idHere)
    for (const page of this.notes.pagesFor(source.id, id)) this.plan.put.push(page)
    if (whole) this.plan.put.push(...this.notes.picturesFor(source.id, id, data.game))
  }

  /** A fight never replaces another: one that differs from those here is added beside them. */
  private addFight(
    sent: FightRecord,
    home: Pick<CampaignRecord, 'id' | 'data'>,
    idHere: (id: string) => string | undefined,
  ): void {
    const campaignId = home.id
    const levels = loadedGame(sent.data.game).missionLevels
    const { map } = sent.data
    const data = {
      ...relinked(sent.data, idHere, (id) => this.placePortrait(id)),
      campaignId,
      ...(map && { map: { ...map, id: this.notes.ids.get(map.id) ?? map.id } }),
    }
    const withoutSheets = ({ fighters, notes, ...fight }: FightRecord['data']): unknown => [
      withLevelKept(levels, fight, home.data),
      // An export brings each character's copy up to date, which changes nothing of the fight.
      fighters.map((it) =>
        it.characterId
          ? [it.id, it.sideId, it.hidden, it.characterId, it.status, it.place ?? null, it.seat ?? null]
          : it,
      ),
    ]
    const same = fightsIn(this.workspace, campaignId).find(
      (it) =>
        (!data.notes || sameWriting(it.data.notes, data.notes)) &&
        sameData(withoutSheets(it.data), withoutSheets(data)),
    )
    const record = same ?? { ...sent, id: this.freeId(sent.id), data }
    if (!same) this.plan.put.push(record)
    this.notes.ids.set(sent.id, record.id)
    this.plan.fights.push(record)
  }

  private placePortrait(id: string): string | undefined {
    const picture = this.portraits.get(id)
    return picture && this.place(picture, sameData(this.workspace.get('portrait', id), picture.data))
  }

  private differences(home: Campaign, sent: Campaign): Label[] {
    const packs = sent.packIds.flatMap((id) => {
      const pack = this.packs.get(id)
      return pack && home.packIds.includes(id) && !this.hasPack(pack) ? [pack.data.name] : []
    })
    return sameRules(home, sent) ? packs : [msg('command.rules'), ...packs]
  }

  /** A pack that an earlier import had to give another id is not added again. */
  private packsLacking(home: Campaign, ids: string[]): string[] {
    const isUsed = (pack: RecordOf<'pack'> | undefined): boolean =>
      pack !== undefined && home.packIds.some((id) => this.hasPack({ ...pack, id }))
    return ids.flatMap((id) => (isUsed(this.packs.get(id)) ? [] : (this.placePack(id) ?? [])))
  }

  /** Of the entries that a PDF carries, such as untrained skills, those that `home` lacks. None overrides its own. */
  private excerptLacking(home: Campaign, sent: Campaign): string[] {
    const excerpt = this.packs.get(sent.packIds.find((id) => id.startsWith(EXCERPT_PREFIX)) ?? '')
    if (excerpt?.data.game !== home.game || home.packIds.length >= MAX_CAMPAIGN_PACKS) return []
    const known = catalogueFor(loadedGame(home.game), home, (id) => this.workspace.get('pack', id))
    const entries = excerpt.data.entries.filter(({ id }) => !known.has(id))
    if (entries.length === 0) return []
    const data = { game: home.game, name: excerpt.data.name, entries, tables: {} }
    const pack = { ...excerpt, id: EXCERPT_PREFIX + hashOf(entries), data }
    return [this.place(pack, this.hasPack(pack))]
  }

  private freeId(id: string): string {
    return isCompanionId(id) || id === STARTER_PACK_ID || this.workspace.isTaken(id) ? this.newId() : id
  }

  private place(record: AnyRecord, isHere: boolean): string {
    const known = this.placed.get(record.id) ?? (isHere ? record.id : undefined)
    if (known) return known
    const id = this.freeId(record.id)
    this.plan.put.push({ ...record, id })
    this.placed.set(record.id, id)
    return id
  }

  private hasPack({ id, data }: RecordOf<'pack'>): boolean {
    const here = this.workspace.get('pack', id)
    return here !== undefined && sameData({ ...here, own: undefined }, { ...data, own: undefined })
  }

  private placePack(id: string): string | undefined {
    const pack = this.packs.get(id)
    if (!pack) return this.workspace.get('pack', id) && id
    const { own, ...data } = pack.data
    return this.place({ ...pack, data }, this.hasPack(pack))
  }

  private addCharacter({ id: sentId, data: sent }: CharacterRecord, campaignId: string): string {
    const portraitId = this.placePortrait(sent.portraitId ?? '') ?? null
    // A character in the bin comes back as itself; its timeline keeps what it was.
    const id = this.binned.has(sentId) ? sentId : this.freeId(sentId)
    const marks = this.binned.get(sentId)
    const kept = marks?.persona ? { ...marks, persona: withGmFields(sent.persona, marks.persona) } : marks
    const record: CharacterRecord = {
      id,
      type: 'character',
      data: { ...sent, campaignId, portraitId, ...kept },
    }
    this.plan.put.push(record)
    this.plan.added.push(record)
    if (id !== sentId) this.notes.ids.set(sentId, id)
    return id
  }
}

/**
 * Characters join a campaign with their own rules, the open one if it has them, so that their numbers
 * stay what they were. A whole campaign only ever joins itself.
 */
function homeOf(
  workspace: Workspace,
  { id, data }: CampaignRecord,
  members: readonly CharacterRecord[],
  openCampaignId: string,
): string | undefined {
  if (!data.whole) {
    const known = workspace.all('campaign').map((record) => record.id)
    return [openCampaignId, id, ...known].find((it) => sameRules(workspace.get('campaign', it), data))
  }
  // Its id may have been taken when it first came, and then it is where all its characters are.
  const [first, ...others] = new Set(members.map((it) => workspace.get('character', it.id)?.campaignId))
  const earlier = workspace.isTaken(id) && others.length === 0 ? first : undefined
  return [id, earlier].find((it) => workspace.get('campaign', it ?? null)?.game === data.game)
}

const campaignOfGame = (
  workspace: Workspace,
  { id, data }: CampaignRecord,
  openCampaignId: string,
): string | undefined => [openCampaignId, id].find((it) => workspace.get('campaign', it)?.game === data.game)

/** Works out what importing the valid records of a file would do. */
export async function planImport(
  workspace: Workspace,
  records: readonly AnyRecord[],
  openCampaignId: string,
  newId: NewId,
  watcher: Watcher = {},
): Promise<ImportPlan> {
  const characters = ofType(records, 'character')
  const ids = characters.map(({ id }) => id)
  await workspace.load(
    records.map(({ id }) => id),
    watcher,
  )
  await workspace.load(ids.flatMap((id) => workspace.get('character', id)?.portraitId ?? []))
  await loadTargets(workspace, linksOf(ids.flatMap((id) => workspace.view.records.get(id) ?? [])))
  const renamedIn = characters.flatMap(({ id, data }) => {
    const local = workspace.get('character', id)
    return local && local.name !== data.name ? local.campaignId : []
  })
  for (const campaignId of new Set(renamedIn)) await loadFights(workspace, campaignId)
  const planner = new Planner(workspace, records, await notesInBin(workspace, ids), newId)
  const isNew = await mapInSlices(characters, (record) => planner.sort(record), { signal: watcher.signal })

  const members = groupedBy(characters, ({ data }) => data.campaignId)
  const strangers = new Set(characters.filter((_, index) => isNew[index]))
  const housed = new Set<string | undefined>()
  for (const campaign of ofType(records, 'campaign')) {
    const all = members.get(campaign.id) ?? []
    const newcomers = all.filter((it) => strangers.has(it))
    const fights = ofType(records, 'fight').filter(({ data }) => data.campaignId === campaign.id)
    const hasPages = ofType(records, 'page').some(({ data }) => data.campaignId === campaign.id)
    const maps = ofType(records, 'map').filter(({ data }) => data.campaignId === campaign.id)
    if (newcomers.length + fights.length + maps.length === 0 && !hasPages && !campaign.data.whole) continue
    // A fight goes where its characters already are.
    const [theirs] = fights.length > 0 ? all.flatMap(({ id }) => workspace.get('character', id) ?? []) : []
    // A map holds no figure of any rules, so by itself it joins any campaign of its game.
    const isTerrain = all.length + fights.length === 0 && !hasPages && !campaign.data.whole
    const home =
      (isTerrain ? campaignOfGame(workspace, campaign, openCampaignId) : undefined) ??
      homeOf(workspace, campaign, all, theirs?.campaignId ?? openCampaignId)
    if (home && maps.length > 0) await loadMapsLike(workspace, maps, home)
    if (home && fights.length > 0) await loadFights(workspace, home)
    if (home && hasPages) await loadOwned(workspace, 'page', home)
    // Two campaigns of one file stay two.
    planner.house(campaign, newcomers, fights, housed.has(home) ? undefined : home)
    housed.add(home)
  }
  return planner.finished()
}
