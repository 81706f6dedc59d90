import { describe, expect, it } from 'vitest'
import { readMatricule } from '@/formats/matricule/matricule-file'
import { translatorFor } from '@/locales/translator'
import { characterIdsOf, withCharacters, withLiveSheets } from '@/core/fight/characters'
import { withFighter } from '@/core/fight/fight'
import { begun, replayOf } from '@/core/fight/setup'
import { changeMission, removeMission, startMission } from '@/core/campaign/organisation'
import { levelOf } from '@/games/halo/rules/fight/state'
import { fightRules } from '@/games/halo/rules/fight/fight-rules'
import { withState } from '@/games/halo/rules/sheet'
import { planCampaignRemoval } from '@/storage/campaigns'
import { upgradeFights } from '@/storage/fight-upgrade'
import { loadFightsOf } from '@/storage/fights'
import { planImport } from '@/storage/import-plan'
import { edit, missionNamed, restart, restoreEverything, restoreNamed, rewrite } from '@tests/support/editing'
import { fightOf } from '@tests/support/fight'
import { rowOf } from '@tests/support/files'
import { sequentialIds, sheetOf } from '@tests/support/halo'
import { campaignRecord, characterRecord, encode } from '@tests/support/records'
import { storedData, workspaceWith } from '@tests/support/workspace'

const joined = sheetOf()
const ambush = (details = {}) => ({
  id: 'ambush',
  type: 'fight',
  data: fightOf(
    { marines: { james: { sheet: joined, characterId: 'james' } }, covenant: { grunt: joined } },
    { name: 'Ambush', ...details },
  ),
})

describe('a fight’s level', () => {
  const missions = [missionNamed('bridge', { level: 'legendary' }), missionNamed('exit', { level: 'easy' })]
  const harvest = campaignRecord('campaign', { missions, missionId: 'bridge' })
  const level = async (workspace) => {
    const fight = await storedData(workspace, 'ambush')
    return levelOf(fight, await storedData(workspace, fight.campaignId))
  }
  const CHANGES = {
    deleted: (it) => removeMission(it, 'bridge'),
    done: (it) => changeMission(it, 'bridge', { done: true }),
    eased: (it) => changeMission(it, 'bridge', { level: 'easy' }),
    'no longer current': (it) => startMission(it, 'exit'),
  }
  const former = (details) => {
    const { level, ...data } = ambush({ phase: 'running', ...details }).data
    return { ...ambush(), data }
  }

  /** Each brings a running fight into a workspace that has its campaign. */
  const WAYS_IN = {
    'started here': async (workspace, details) => {
      await edit(workspace, { put: [{ ...ambush(), data: begun(ambush(details).data) }] })
    },
    'in a format 1 database': async (workspace, details) => {
      await workspace.repository.database.records.put(rowOf(former(details), { version: 1 }))
      await upgradeFights(workspace)
    },
    'in a format 1 backup': async (workspace, details) => {
      const rows = [harvest, former(details)].map((it) => rowOf(it, { version: 1 }))
      await restoreEverything(workspace, rows)
    },
  }

  describe.each(Object.keys(WAYS_IN))('%s', (way) => {
    it.each(
      Object.keys(CHANGES).flatMap((name) => [
        [name, 'bridge'],
        [name, null],
      ]),
    )(
      'stays when the mission is %s (its own: %s), even if the fight is not loaded',
      async (name, missionId) => {
        const first = await workspaceWith(harvest)
        await WAYS_IN[way](first, { missionId })
        const workspace = await restart(first)
        await rewrite(workspace, 'campaign', CHANGES[name])
        expect(await level(workspace)).toBe('legendary')
      },
    )
  })

  it.each([
    ['running', 'bridge'],
    ['running', null],
    ['prepared', 'bridge'],
    ['prepared', null],
  ])(
    'comes with a %s fight of a format 1 file (mission: %s), whatever the missions here',
    async (phase, missionId) => {
      const here = missions.map((it) => ({ ...it, level: 'easy' }))
      const workspace = await workspaceWith(campaignRecord('campaign', { missions: here, missionId: 'exit' }))
      const sent = [harvest, former({ phase, missionId })]
      const file = encode({ format: 'matricule', version: 1, content: 'characters', records: sent })
      const plan = async () =>
        planImport(workspace, (await readMatricule(file)).records, 'campaign', sequentialIds('new'))
      await edit(workspace, await plan())
      expect([await level(workspace), (await plan()).put]).toEqual(['legendary', []])
    },
  )

  it('follows its mission while the fight is prepared, and stays if that mission is deleted', async () => {
    const workspace = await workspaceWith(harvest, ambush({ missionId: 'bridge' }))
    await rewrite(workspace, 'campaign', CHANGES.eased)
    expect(await level(workspace)).toBe('easy')
    await rewrite(workspace, 'campaign', CHANGES.deleted)
    expect(await level(workspace)).toBe('easy')
    workspace.undo()
    expect(workspace.get('fight', 'ambush').level).toBeNull()
  })

  it('stays when the fight leaves the bin for another campaign', async () => {
    const workspace = await workspaceWith(harvest, campaignRecord('other'), ambush())
    await edit(workspace, { remove: await planCampaignRemoval(workspace, 'campaign') })
    await restoreNamed(workspace, 'Ambush', 'other')
    expect(await level(workspace)).toBe('legendary')
  })

  it('is that of its replay', () => {
    expect(replayOf(begun(ambush({ level: 'heroic' }).data), 2, fightRules).level).toBe('heroic')
  })
})

describe.each(['prepared', 'running', 'review'])('a character who leaves a %s fight', (phase) => {
  const james = characterRecord()
  const latest = { name: james.data.name, sheet: james.data.sheet }
  const hurt = (sheet, hitPointsLost) => withState(sheet, { hitPointsLost })

  /** Just started: the fight holds James as he joined, and is not loaded. */
  async function table() {
    const campaigns = [campaignRecord(), campaignRecord('other', { name: 'Reach' })]
    const workspace = await restart(await workspaceWith(...campaigns, james, ambush({ phase })))
    await workspace.load(['james'])
    return workspace
  }

  async function shown(workspace) {
    await workspace.load(['ambush'])
    const stored = workspace.get('fight', 'ambush')
    await workspace.load(characterIdsOf(stored))
    return withLiveSheets(stored, (id) => workspace.get('character', id))
  }
  const figure = async (workspace) => {
    const { name, sheet } = (await shown(await restart(workspace))).fighters[0]
    return { name, sheet }
  }

  async function wound(workspace, points) {
    const before = await shown(workspace)
    const next = withFighter(before, 'james', { sheet: hurt(latest.sheet, points) })
    const { fight, characters } = withCharacters(before, next, (id) => workspace.get('character', id))
    await edit(workspace, { put: [{ ...ambush(), data: fight }, ...characters] })
  }

  const moveTo = (workspace, campaignId) => rewrite(workspace, 'james', () => ({ campaignId }))
  const LEAVING = {
    deleted: (workspace) => edit(workspace, { remove: ['james'] }),
    moved: (workspace) => moveTo(workspace, 'other'),
  }
  const RETURNING = {
    deleted: (workspace) => restoreNamed(workspace, latest.name),
    moved: (workspace) => moveTo(workspace, 'campaign'),
  }
  const leave = async (workspace, how) => {
    await loadFightsOf(workspace, ['james'])
    return LEAVING[how](workspace)
  }

  describe.each(Object.keys(LEAVING))('%s', (how) => {
    it('stays in it as he last was, says so, and is put back by one undo', async () => {
      const workspace = await table()
      expect(translatorFor('en').say(await leave(workspace, how))).toBe(
        'The fight “Ambush” keeps a copy of one character, in its latest state.',
      )
      expect(await figure(workspace)).toEqual(latest)
      workspace.undo()
      await workspace.flush()
      expect([await storedData(workspace, 'james'), await storedData(workspace, 'ambush')]).toEqual([
        james.data,
        ambush({ phase }).data,
      ])
      workspace.redo()
      expect(await figure(workspace)).toEqual(latest)
    })

    it('is its figure again on his return', async () => {
      const workspace = await table()
      await leave(workspace, how)
      await RETURNING[how](workspace)
      await wound(workspace, 5)
      expect(workspace.get('character', 'james').sheet.state.hitPointsLost).toBe(5)
    })

    it('takes no wound from it, and does not heal its figure by returning', async () => {
      const workspace = await table()
      await leave(workspace, how)
      await wound(workspace, 5)
      await RETURNING[how](workspace)
      expect(await storedData(workspace, 'james')).toEqual(james.data)
      expect((await figure(workspace)).sheet.state.hitPointsLost).toBe(5)
    })

    it('is found as he last was by a fight that was then in the bin', async () => {
      const workspace = await table()
      await workspace.load(['ambush'])
      await edit(workspace, { remove: ['ambush'] })
      expect(await leave(workspace, how)).toBeNull()
      if (how === 'moved') await rewrite(workspace, 'james', () => ({ name: 'Elsewhere' }))
      await restoreNamed(workspace, 'Ambush')
      expect(await figure(workspace)).toEqual(latest)
    })
  })

  it('shows nothing of what becomes of him in another campaign', async () => {
    const workspace = await table()
    await leave(workspace, 'moved')
    await rewrite(workspace, 'james', ({ sheet }) => ({ name: 'Elsewhere', sheet: hurt(sheet, 9) }))
    expect(await figure(workspace)).toEqual(latest)
  })

  it('in format 1 is left as the fight last showed him, once', async () => {
    const workspace = await table()
    await moveTo(workspace, 'other')
    await workspace.repository.database.records.update('ambush', { version: 1 })
    await upgradeFights(workspace)
    await rewrite(workspace, 'james', () => ({ name: 'Elsewhere' }))
    const restarted = await restart(workspace)
    await upgradeFights(restarted)
    expect(await figure(restarted)).toEqual(latest)
  })

  it('by leaving the bin for another campaign, before his own is restored', async () => {
    const workspace = await table()
    await edit(workspace, { remove: await planCampaignRemoval(workspace, 'campaign') })
    await restoreNamed(workspace, latest.name, 'other')
    await rewrite(workspace, 'james', () => ({ name: 'Elsewhere' }))
    await restoreNamed(workspace, 'Harvest', 'other')
    expect(await figure(workspace)).toEqual(latest)
  })

  it('with it, in Restore everything, is as he last was when the fight alone is taken from the bin', async () => {
    const workspace = await table()
    await restoreEverything(workspace, [rowOf(campaignRecord())])
    await restoreNamed(workspace, 'Ambush')
    expect(await figure(workspace)).toEqual(latest)
  })
})

it('leaves a closed fight as it ended', async () => {
  const workspace = await workspaceWith(campaignRecord(), characterRecord(), ambush({ phase: 'closed' }))
  expect(await edit(workspace, { remove: ['james'] })).toBeNull()
  expect(await storedData(workspace, 'ambush')).toEqual(ambush({ phase: 'closed' }).data)
})
