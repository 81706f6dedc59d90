// @vitest-environment happy-dom
import { describe, expect, it, vi } from 'vitest'
import { useLog } from '@/ui/features/dice/log'
import { useBin } from '@/ui/features/vault/bin'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { useToasts } from '@/ui/features/workspace/toasts'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { say } from '@/ui/kit/i18n'
import { whileTyping } from '@/ui/kit/typing'
import { campaignRecord, characterRecord } from '@tests/support/records'
import { newWindow } from '@tests/support/window'

/** Starts a window as the app does, on a database that holds these records too. */
async function start(...records) {
  newWindow()
  const [workspace, campaign, roster, log] = [useWorkspace(), useCampaign(), useRoster(), useLog()]
  const [bin, toasts] = [useBin(), useToasts()]
  const save = async (edit) => {
    workspace.commit({ label: 'Edit', ...edit })
    expect(await workspace.data.flush()).toBe(true)
  }
  await workspace.data.repository.database.open()
  await save({ put: records, permanent: true })
  await campaign.start()
  await Promise.all([roster.start(), log.start(), workspace.data.flush()])
  return {
    ...{ workspace, campaign, roster, log, bin, toasts, save },
    listed: () => roster.byName.map(({ name }) => name),
    name: () => workspace.data.get('character', 'james')?.name,
  }
}

const james = (name = 'James', changes = {}) => characterRecord('james', { name, ...changes })
const withJames = () => start(campaignRecord(), james())
const eventually = (read) => expect.poll(read, { interval: 5, timeout: 20_000 })

describe('the workspace', () => {
  it('numbers a campaign that arrives under the name of another, in either language', async () => {
    const first = { fr: 'Ma campagne', en: 'My campaign' }
    const { workspace, save } = await start(campaignRecord('a', { name: first }))
    await save({ put: [campaignRecord('b', { name: first }), campaignRecord('c', { name: 'ma campagne' })] })
    await save({ put: [campaignRecord('d', { name: first })], remove: ['a'] })
    expect(['b', 'c', 'd'].map((id) => workspace.data.get('campaign', id).name)).toEqual([
      { fr: 'Ma campagne 2', en: 'My campaign 2' },
      'ma campagne 3',
      first,
    ])
  })

  it('shows an edit at once, and has it after a restart', async () => {
    const { workspace, name } = await withJames()
    workspace.commit({ label: 'Rename', put: [james('Jim')] })
    expect([name(), workspace.status.kind]).toEqual(['Jim', 'saving'])
    await workspace.data.flush()
    expect(workspace.status.kind).toBe('saved')
    expect((await start()).listed()).toEqual(['Jim'])
  })

  it('undoes and redoes, and says what', async () => {
    const { workspace, toasts, save, name } = await withJames()
    await save({ label: 'Rename', put: [james('Jim')] })
    workspace.undo()
    expect([name(), workspace.undoLabel, workspace.redoLabel]).toEqual(['James', null, 'Rename'])
    expect(say(toasts.shown[0].message)).toContain('Rename')
    workspace.redo()
    expect([name(), workspace.undoLabel, workspace.redoLabel]).toEqual(['Jim', 'Rename', null])
  })

  it('undoes a burst of typing as one step', async () => {
    const { workspace, name } = await withJames()
    for (const typed of ['J', 'Ji', 'Jim'])
      whileTyping('burst', () => workspace.commit({ label: 'Rename', put: [james(typed)] }))
    workspace.undo()
    expect(name()).toBe('James')
  })

  it('offers to undo a deletion, until the next edit', async () => {
    const { workspace, toasts, save, name } = await withJames()
    workspace.commitWithUndoOffer({ label: 'Delete', remove: ['james'] })
    toasts.shown[0].action.run()
    expect(name()).toBe('James')
    workspace.commitWithUndoOffer({ label: 'Delete', remove: ['james'] })
    await save({ put: [characterRecord('kate')] })
    expect(toasts.shown.filter(({ action }) => action)).toEqual([])
  })

  it('withdraws an offer to overrule once something has changed', async () => {
    const { toasts, save } = await withJames()
    toasts.offerOverrule('Out of ammunition', vi.fn())
    await save({ put: [james('Jim')] })
    expect(toasts.shown).toEqual([])
  })

  it('takes in what another window saves', async () => {
    const [first, second] = [await withJames(), await start()]
    await first.save({ put: [james('Jim')] })
    await eventually(second.listed).toEqual(['Jim'])
    expect(second.name()).toBe('Jim')
  })
})

describe('the open campaign', () => {
  const two = () => start(campaignRecord(), campaignRecord('reach', { name: 'Reach' }))

  it('is made on the first start only, and cannot be undone', async () => {
    const { campaign, workspace } = await start()
    expect([campaign.all.length, campaign.current.game, workspace.undoLabel]).toEqual([1, 'halo', null])
    expect((await start()).campaign.all.map(({ id }) => id)).toEqual([campaign.id])
  })

  it('is still open after a restart', async () => {
    await (await two()).campaign.open('reach')
    expect((await start()).campaign.current.name).toBe('Reach')
  })

  it('stays open when asked for one that does not exist', async () => {
    const { campaign } = await two()
    await campaign.open('reach')
    await campaign.open('gone')
    expect(campaign.id).toBe('reach')
  })

  it('gives way to another when it is deleted, and comes back with undo', async () => {
    const { campaign, workspace, save } = await two()
    await campaign.open('reach')
    await save({ remove: ['reach'] })
    expect(campaign.id).toBe('campaign')
    workspace.undo()
    expect(campaign.id).toBe('reach')
  })
})

describe('the roster', () => {
  it('is in order of name, whatever the case and the accents', async () => {
    const cast = ['Zuka', 'Émile', 'dutch'].map((name, index) => characterRecord(`c${index}`, { name }))
    expect((await start(campaignRecord(), ...cast)).listed()).toEqual(['dutch', 'Émile', 'Zuka'])
  })

  it('follows what is added, renamed and deleted', async () => {
    const { save, listed } = await withJames()
    await save({ put: [characterRecord('kate', { name: 'Kate' }), james('Okafor')] })
    expect(listed()).toEqual(['Kate', 'Okafor'])
    await save({ remove: ['kate'] })
    expect(listed()).toEqual(['Okafor'])
  })

  it('holds the open campaign’s characters alone', async () => {
    const { campaign, save, listed } = await start(campaignRecord(), campaignRecord('reach'), james())
    await save({ put: [james('James', { campaignId: 'reach' })] })
    expect(listed()).toEqual([])
    await campaign.open('reach')
    await eventually(listed).toEqual(['James'])
  })

  it('is rebuilt from the records when its cache is lost', async () => {
    await (await withJames()).workspace.data.repository.database.summaries.clear()
    expect((await start()).listed()).toEqual(['James'])
  })
})

describe('the dice log', () => {
  const entry = (log, title) => log.entryFor('james', 'James', { title, roll: null, events: [] })
  const titles = (log) => log.entries.map(({ title }) => title)
  const add = ({ log, save }, ...entries) => save({ put: [log.including(...entries)] })

  it('puts the newest first, amends an entry in its place, and survives a restart', async () => {
    const app = await withJames()
    const first = entry(app.log, 'Agility')
    await add(app, first)
    await add(app, entry(app.log, 'Force'))
    await add(app, { ...first, title: 'Agility, rerolled' })
    expect(titles((await start()).log)).toEqual(['Force', 'Agility, rerolled'])
  })

  it('drops the oldest beyond a hundred', async () => {
    const app = await withJames()
    await add(app, entry(app.log, 'Oldest'))
    await add(app, ...Array.from({ length: 100 }, () => entry(app.log, 'Later')))
    expect(titles(app.log)).toEqual(Array(100).fill('Later'))
  })

  it('can be had back after it is cleared', async () => {
    const app = await withJames()
    await add(app, entry(app.log, 'Agility'))
    app.log.clear()
    expect(titles(app.log)).toEqual([])
    app.toasts.shown[0].action.run()
    expect(titles(app.log)).toEqual(['Agility'])
  })

  it('belongs to one campaign', async () => {
    const app = await start(campaignRecord(), campaignRecord('reach'))
    await add(app, entry(app.log, 'Agility'))
    await app.campaign.open('reach')
    expect(titles(app.log)).toEqual([])
    const { campaign, log } = await start()
    await campaign.open('campaign')
    await eventually(() => titles(log)).toEqual(['Agility'])
  })
})

describe('the bin', () => {
  const names = async (bin) => (await bin.list()).map(({ name }) => name)

  it('gives a character back after a restart, and says into which campaign', async () => {
    await (await withJames()).save({ remove: ['james'] })
    const { bin, toasts, workspace, listed } = await start()
    await bin.restore((await bin.list())[0])
    await workspace.data.flush()
    expect([listed(), await names(bin)]).toEqual([['James'], []])
    expect(say(toasts.shown[0].message)).toMatch(/James.*Harvest/)
  })

  it('erases only what it is asked to, beyond any undo', async () => {
    const { bin, workspace, toasts, save, name } = await start(
      campaignRecord(),
      james(),
      characterRecord('kate', { name: 'Kate' }),
    )
    await save({ remove: ['kate'] })
    workspace.commitWithUndoOffer({ label: 'Delete', remove: ['james'] })
    await workspace.data.flush()
    const { revision } = bin
    await bin.erase(
      (await bin.list()).filter(({ id }) => id === 'james'),
      false,
    )
    expect([await names(bin), toasts.shown.filter(({ action }) => action)]).toEqual([['Kate'], []])
    expect(bin.revision).toBeGreaterThan(revision)
    workspace.undo()
    expect(name()).toBeUndefined()
  })
})

it('shows a roster that is slow to rebuild as it comes, and keeps what needs everyone waiting', async () => {
  const cast = Array.from({ length: 130 }, (_, index) => characterRecord(`marine-${index}`))
  const { workspace, roster } = await start(campaignRecord(), ...cast)
  const { repository } = workspace.data
  await repository.database.summaries.clear()
  const read = repository.read.bind(repository)
  let release
  const held = new Promise((resolve) => (release = resolve))
  repository.read = async (ids) => (ids.length === 30 && (await held), read(ids))

  await roster.start()
  expect([roster.summaries.size, roster.missing]).toEqual([100, 30])
  const listed = roster.whole().then(() => roster.summaries.size)
  release()
  expect(await listed).toBe(130)
})
