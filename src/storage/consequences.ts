import type { Fight } from '@/core/fight/fight'
import { characterOf, withLiveSheets } from '@/core/fight/characters'
import { missionOf, withLevelKept } from '@/core/fight/level'
import { msg, type Message } from '@/core/i18n/message'
import type { LogEntry } from '@/core/dice/log'
import { companionId, ofType, type AnyRecord } from '@/core/records/records'
import type { Character } from '@/core/character/character'
import type { Campaign } from '@/core/campaign/campaign'
import type { NewId } from '@/core/data/zod'
import { loadedGame } from '@/core/game/registry'
import { Change } from './change'
import { scrapsOf } from './scraps'
import type { Commit, Workspace } from './workspace'

export interface Edit extends Commit {
  /** What it takes out of the bin. Nothing else removes a scrap. */
  restored?: string
}

const keepingLevel = (fight: Fight, campaign: Campaign | undefined): Fight =>
  campaign ? withLevelKept(loadedGame(fight.game).missionLevels, fight, campaign) : fight

/** A fight keeps its level from its start, or from when the mission that it followed is deleted. */
function bystander(change: Change, fight: Fight): Fight {
  const { campaignId, phase } = fight
  const [before, after] = [change.workspace.get('campaign', campaignId), change.after('campaign', campaignId)]
  if (!before || !after || before === after) return fight
  const followed = missionOf(fight, before)
  const isOrphaned = followed && !after.missions.some(({ id }) => id === followed.id)
  return phase !== 'prepared' || isOrphaned ? keepingLevel(fight, before) : fight
}

/** The characters that are deleted or move to another campaign, as they last were. */
function leavers(change: Change): Map<string, Character> {
  const leaving = change.replaced('character').filter((it) => it.after?.campaignId !== it.before.campaignId)
  return new Map(leaving.map(({ id, before }) => [id, before]))
}

/** Takes out of the dice logs the offers whose characters have changed, so that none can come back by chance. */
function withoutLapsedOffers(change: Change): AnyRecord[] {
  const changed = new Map(
    change
      .replaced('character')
      .flatMap(({ id, before, after }) => (after && after.sheet !== before.sheet ? [[id, after]] : [])),
  )
  const logIds = new Set([...changed.values()].map(({ campaignId }) => companionId('log', campaignId)))
  return [...logIds].flatMap((id): AnyRecord[] => {
    const log = change.after('log', id)
    const hasLapsed = (entry: LogEntry): boolean => {
      const character = entry.followUp ? changed.get(entry.characterId) : undefined
      return (character && loadedGame(character.game).hasLapsed?.(entry, character.sheet)) ?? false
    }
    if (!log?.entries.some(hasLapsed)) return []
    const entries = log.entries.map((it) => (hasLapsed(it) ? { ...it, followUp: null } : it))
    return [{ id, type: 'log', data: { ...log, entries } }]
  })
}

/** What the user is told of the fights that go on with a copy of a character. */
function copiesNotice(copies: readonly { fight: Fight; characterId: string }[]): Message | null {
  const fights = [...new Set(copies.map(({ fight }) => fight))]
  const count = new Set(copies.map(({ characterId }) => characterId)).size
  return fights[0] ? msg('fight.keepsCopies', { count, fights: fights.length, name: fights[0].name }) : null
}

/**
 * A commit with all that must go in the same undo step, whichever screen it comes from: fights keep their level
 * and the last state of a character who leaves, offers lapse, and writing deleted from a record goes to the bin.
 * It sees loaded fights only: await `loadFightsOf` before characters leave, and `loadFights` before a mission does.
 */
export function withConsequences(
  workspace: Workspace,
  { restored, ...commit }: Edit,
  newId: NewId,
): { commit: Commit; notice: Message | null } {
  const change = new Change(workspace, commit)
  const leaving = leavers(change)
  const find = (id: string): Character | undefined => leaving.get(id)
  const concernsFights = leaving.size > 0 || ofType(commit.put ?? [], 'campaign').length > 0
  const others = concernsFights ? workspace.all('fight').filter(({ id }) => !change.touches(id)) : []

  const copies: { fight: Fight; characterId: string }[] = []
  const followers = others.flatMap((record): AnyRecord[] => {
    const fight = record.data
    const left = fight.phase === 'closed' ? [] : fight.fighters.filter((it) => characterOf(fight, it, find))
    copies.push(...left.map(({ characterId }) => ({ fight, characterId: String(characterId) })))
    const data = bystander(change, left.length > 0 ? withLiveSheets(fight, find) : fight)
    return data === fight ? [] : [{ ...record, data }]
  })
  const put = (commit.put ?? []).map((record) =>
    record.type === 'fight' && record.data.phase !== 'prepared'
      ? { ...record, data: keepingLevel(record.data, change.after('campaign', record.data.campaignId)) }
      : record,
  )
  const remove = (commit.remove ?? []).filter((id) => !workspace.get('scrap', id))
  if (restored && workspace.get('scrap', restored)) remove.push(restored)
  const scraps = scrapsOf(change).map((data): AnyRecord => ({ id: newId(), type: 'scrap', data }))
  return {
    commit: { ...commit, put: [...put, ...followers, ...scraps, ...withoutLapsedOffers(change)], remove },
    notice: copiesNotice(copies),
  }
}
