import type { Fight } from '@/core/fight/fight'
import { characterIdsOf } from '@/core/fight/characters'
import { withLevelKept } from '@/core/fight/level'
import { msg } from '@/core/i18n/message'
import { childOf } from '@/core/data/objects'
import type { AnyRecord, RecordOf } from '@/core/records/records'
import { loadedGame } from '@/core/game/registry'
import { followedBy, loadFightsWhere } from './fights'
import type { Workspace } from './workspace'

/** Format 1 showed the sheet of a character who had moved to another campaign. The figure keeps that sheet. */
function withoutStrays(workspace: Workspace, fight: Fight): Fight {
  const fighters = fight.fighters.map((fighter) => {
    const character = workspace.get('character', fighter.characterId)
    if (character?.game !== fight.game || character.campaignId === fight.campaignId) return fighter
    const { name, portraitId, sheet } = character
    return { ...fighter, characterId: null, name, portraitId, sheet }
  })
  return { ...fight, fighters }
}

async function upgradeIn(workspace: Workspace, { id, data: campaign }: RecordOf<'campaign'>): Promise<void> {
  const levels = loadedGame(campaign.game).missionLevels
  const members = new Set(await workspace.repository.idsIn(id, 'character'))
  const straying = new Set<string>()
  const ids = await loadFightsWhere(workspace, id, (row) => {
    if (row.version === 1 && followedBy(row).some((it) => !members.has(it))) straying.add(row.id)
    const lacksLevel = childOf(row.data, 'phase') !== 'prepared' && !childOf(row.data, 'level')
    return straying.has(row.id) || (lacksLevel && levels !== undefined)
  })
  const fightsOf = (wanted: Iterable<string>): Fight[] =>
    [...wanted].flatMap((it) => workspace.get('fight', it) ?? [])
  await workspace.load(fightsOf(straying).flatMap(characterIdsOf))
  const put = ids.flatMap((fightId): AnyRecord[] => {
    const stored = workspace.get('fight', fightId)
    if (!stored) return []
    const fight = straying.has(fightId) ? withoutStrays(workspace, stored) : stored
    const data = fight.phase === 'prepared' ? fight : withLevelKept(levels, fight, campaign)
    return [{ id: fightId, type: 'fight', data }]
  })
  workspace.commit({ label: msg('fight.level'), put, permanent: true })
}

/**
 * What a migration step cannot do for the fights of format 1, since it sees one record at a time. It must run before
 * any mission can change, with every campaign's game loaded.
 */
export async function upgradeFights(workspace: Workspace): Promise<void> {
  for (const campaign of workspace.all('campaign')) await upgradeIn(workspace, campaign)
}
