import { expect, it } from 'vitest'
import { prepareGame } from '@/formats/record-check'
import { copyOf, editCopy, withField } from '@/rules/core/entry'
import { withEntries, withFigure } from '@/rules/core/layers'
import { catalogueOf } from '@/rules/core/pack'
import { newCampaign } from '@/rules/core/records'
import { updateFor } from '@/rules/core/updates'
import { planPackChange, planPackImport } from '@/storage/packs'
import { storedData, workspaceWith } from '@tests/support/workspace'

const game = await prepareGame('halo')
const empty = { game: 'halo', name: 'Mine', entries: [], tables: {} }
const rifle = game.starterPack().entries.find(({ id }) => id === 'br55')!
const campaign = (id, packIds) => ({
  id,
  type: 'campaign' as const,
  data: { ...newCampaign(game, id), packIds },
})
const open = (pack = {}) =>
  workspaceWith(campaign('a', ['mine']), campaign('b', ['mine']), campaign('c', []), {
    id: 'mine',
    type: 'pack',
    data: { ...empty, own: true, ...pack },
  })
const apply = (workspace, change, mergeKey = undefined) =>
  workspace.commit({ label: 'Packs', mergeKey, ...planPackChange(workspace, change) })

it('carries a figure to each campaign that uses the pack, and takes it away with the pack', async () => {
  const workspace = await open()
  const steps = () =>
    ['a', 'b', 'c'].map((id) => workspace.get('campaign', id)!.ruleset.tables['fatigue.weakenedStep']!.value)
  apply(workspace, { packs: { mine: withFigure(empty, 'fatigue.weakenedStep', 7) } })
  expect(steps()).toEqual([7, 7, 5])
  apply(workspace, { packs: { mine: null } })
  expect(steps()).toEqual([5, 5, 5])
  expect(workspace.get('campaign', 'b')!.packIds).toEqual([])
  workspace.undo()
  expect(steps()).toEqual([7, 7, 5])
})

it('puts an imported pack beneath the user’s own, and replaces it the second time', async () => {
  const workspace = await open()
  for (const name of ['First', 'Second']) {
    const record = { id: 'codex', type: 'pack' as const, data: { ...empty, name, own: true } }
    apply(workspace, await planPackImport(workspace, [record], workspace.all('campaign')[0]!, () => 'fresh'))
  }
  expect(workspace.get('campaign', 'a')!.packIds).toEqual(['codex', 'mine'])
  expect(workspace.get('pack', 'codex')).toEqual({ ...empty, name: 'Second' })
})

it('still checks and saves what is typed into a long pack', async () => {
  const entries = Array.from({ length: 400 }, (_, index) => ({ ...rifle, id: `rifle-${index}` }))
  const workspace = await open({ entries })
  const type = (damage) =>
    apply(
      workspace,
      {
        packs: {
          mine: withEntries(workspace.get('pack', 'mine')!, [withField(entries[9]!, 'damage', damage)]),
        },
      },
      'typing',
    )
  expect(() => type(-1)).toThrow('problem.number.min')
  expect(() =>
    apply(workspace, { packs: { mine: { ...empty, entries: [...entries, entries[0]] } } }),
  ).toThrow('problem.duplicate')
  type(20)
  expect(workspace.view.status.kind).toBe('saving')
  await workspace.flush()
  expect(await storedData(workspace, 'mine')).toHaveProperty('entries.9.damage', 20)
})

it('offers a copy the library’s changes, except where the sheet has its own', () => {
  const copy = editCopy(copyOf({ packId: 'starter', entry: rifle }), 'range', 250)
  const library = (...entries) => catalogueOf([['mine', { ...empty, entries }]])
  const update = updateFor(copy, library({ ...rifle, damage: 19, range: 300 }))
  expect(update).toMatchObject({
    changed: ['damage'],
    kept: ['range'],
    next: { entry: { damage: 19, range: 250 } },
  })
  expect(updateFor(copy, library({ ...rifle, range: 300 }))).toBeNull()
  expect(updateFor(copy, library())).toBeNull()
})
