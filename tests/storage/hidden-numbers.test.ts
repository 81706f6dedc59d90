import { expect, it } from 'vitest'
import { addFighters, newFight, recruitFrom } from '@/core/fight/setup'
import { playersView, rollFor } from '@/core/secrets/players-view'
import { secretsIn } from '@/core/secrets/secrets'
import { planImport } from '@/storage/import-plan'
import { sequentialIds } from '@tests/support/halo'
import { campaignRecord, characterRecord, game } from '@tests/support/records'
import { openWorkspace, workspaceWith } from '@tests/support/workspace'

const campaign = campaignRecord()
const marines = [1, 2, 3].map((it) => characterRecord(`marine-${it}`, { name: `Marine ${it}`, role: 'npc' }))
const [first, hidden, last] = marines
const sides = [{ id: 'side', name: 'UNSC', friendly: false }]
const fight = addFighters(
  newFight(
    { game: 'halo', campaignId: 'campaign', missionId: null, name: 'Ambush', seed: 1, sides },
    game.fights,
  ),
  'side',
  marines.map(({ id, data }) => ({ ...recruitFrom(id, data), hidden: id === hidden.id })),
  game.fights,
  sequentialIds('figure'),
)
const viewOf = (...picked) => playersView([campaign, ...picked], [fight])
const namesOf = (...picked) =>
  viewOf(...picked)
    .slice(1)
    .map(({ data }) => data.name)

it('a character has the same number for the players, whoever else is picked', () => {
  expect([namesOf(...marines), namesOf(first, last), namesOf(last)]).toEqual([
    ['Marine 1', 'Marine 2'],
    ['Marine 1', 'Marine 2'],
    ['Marine 2'],
  ])
  expect([secretsIn([campaign, first], [fight]), secretsIn([campaign, last], [fight]).figures]).toEqual([
    null,
    1,
  ])
})

it('the players’ number does not come back as a new name, and any other name does', async () => {
  const stored = await workspaceWith(campaign, ...marines, { id: 'fight', type: 'fight', data: fight })
  const returnedBy = async (records) =>
    (await planImport(openWorkspace(stored), records, 'campaign', sequentialIds('new'))).returned
  expect(await returnedBy(viewOf(...marines))).toEqual([])
  const promoted = { ...last, data: { ...last.data, name: 'Sergeant 2' } }
  expect(await returnedBy([campaign, promoted])).toMatchObject([{ incoming: { name: 'Sergeant 2' } }])
})

it('a roll leaves under the players’ number, and not at all if its roller is hidden', () => {
  const rollOf = (roller) => {
    const entry = {
      characterId: roller.id,
      characterName: roller.data.name,
      title: 'Initiative',
      roll: null,
      events: [],
    }
    return rollFor(entry, [campaign, roller], viewOf(roller))
  }
  expect([rollOf(hidden), rollOf(last).characterName]).toEqual([null, 'Marine 2'])
})
