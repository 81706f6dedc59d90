import { expect, it } from 'vitest'
import { comparePacks, isAddition } from '@/formats/pack-changes'
import { prepareGame } from '@/formats/matricule/record-check'
import { copyOf, editCopy, withField } from '@/core/catalogue/entry'
import { withEntries, withFigure } from '@/core/catalogue/layers'
import { catalogueOf } from '@/core/catalogue/pack'
import { newCampaign } from '@/core/records/records'
import { updateFor } from '@/core/catalogue/updates'
import { arrivalsOf, planPackChange, planPackImport } from '@/storage/packs'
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

async function bringIn(workspace, id, data, isTaken = isAddition) {
  const arrivals = await arrivalsOf(workspace, [{ id, type: 'pack', data }], () => 'fresh')
  const [{ here, sent }] = arrivals
  const changes = here ? comparePacks(game, here, sent, () => '').filter(isTaken) : []
  apply(
    workspace,
    planPackImport(workspace, arrivals, workspace.all('campaign')[0], new Map([[id, changes]])),
  )
}

it('puts an imported pack beneath the user’s own, and updates it the second time', async () => {
  const workspace = await open()
  for (const name of ['First', 'Second'])
    await bringIn(workspace, 'codex', { ...empty, name, own: true }, () => true)
  expect(workspace.get('campaign', 'a')!.packIds).toEqual(['codex', 'mine'])
  expect(workspace.get('pack', 'codex')).toEqual({ ...empty, name: 'Second' })
})

it.each(['here', 'in the bin', 'just deleted'])(
  'an older export drops no edit of a pack that is %s',
  async (place) => {
    const workspace = await open()
    const edited = {
      ...withFigure(withEntries(empty, [withField(rifle, 'damage', 20)]), 'fatigue.weakenedStep', 7),
      own: true,
    }
    apply(workspace, { packs: { mine: edited } })
    await workspace.flush()
    if (place !== 'here') apply(workspace, { packs: { mine: null } })
    if (place === 'in the bin') await workspace.flush()
    const carbine = { ...rifle, id: 'carbine' }
    await bringIn(workspace, 'mine', withEntries(empty, [withField(rifle, 'damage', 18), carbine]))
    expect(workspace.get('pack', 'mine')).toEqual(withEntries(edited, [carbine]))
    expect(workspace.get('campaign', 'a').ruleset.tables['fatigue.weakenedStep'].value).toBe(7)
  },
)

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
