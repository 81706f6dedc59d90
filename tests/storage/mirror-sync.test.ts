import { existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { Profile } from '@tests/support/profile'
import { campaignRecord, characterRecord } from '@tests/support/records'

const crowd = (count) => Array.from({ length: count }, (_, index) => characterRecord(`a-${index}`))
const james = (name) => characterRecord('james', { name })
const nameOf = (profile, id) => profile.mirrored('character', id).data.name

describe('the outbox', () => {
  it('rewrites only the record that changed', async () => {
    const profile = await Profile.with(campaignRecord(), characterRecord(), characterRecord('kate'))
    const untouched = statSync(profile.file('character', 'kate')).ino
    await profile.save(james('Jim'))
    expect([nameOf(profile, 'james'), statSync(profile.file('character', 'kate')).ino]).toEqual([
      'Jim',
      untouched,
    ])
  })

  it('counts an edit as waiting from the moment that it is stored until it is in the mirror', async () => {
    const profile = await Profile.with(campaignRecord(), characterRecord())
    await profile.store(james('Jim'))
    expect(profile.view.waiting).toBeGreaterThan(0)
    await profile.start()
    expect(profile.view.waiting).toBeGreaterThan(0)
    await profile.sync.drain()
    expect([profile.view.waiting, nameOf(profile, 'james')]).toEqual([0, 'Jim'])
  })

  it('outlives a restart, and lets an edit overtake bulk work', async () => {
    const profile = await Profile.with(campaignRecord())
    await profile.store(...crowd(90))
    await profile.store(characterRecord('zoe'))
    await profile.start()
    const writes = vi.spyOn(profile.vault, 'writeMirror')
    await profile.sync.drain()
    const sent = writes.mock.calls.flatMap(([{ rows }]) => rows.listed.map(({ id }) => id))
    expect([sent[0], sent.length]).toEqual(['zoe', 91])
  })

  it('counts a record once when it is edited before its bulk work has left, and sends the edit', async () => {
    const profile = await Profile.with(campaignRecord())
    await profile.store(...crowd(90))
    await profile.store(characterRecord('a-7', { name: 'Later' }))
    await profile.store(...crowd(30).map(({ id }) => characterRecord(id, { name: 'Last' })))
    await profile.start()
    // Each of the 30 that changed has gained a timeline.
    expect(profile.view.waiting).toBe(90 + 30)
    await profile.sync.drain()
    await profile.mirror.unpack()
    expect([nameOf(profile, 'a-7'), nameOf(profile, 'a-89'), profile.view.waiting]).toEqual([
      'Last',
      'James Okafor',
      0,
    ])
  })

  it('keeps a record that is written again while it is on its way', async () => {
    const profile = await Profile.with(campaignRecord(), characterRecord())
    const { writeMirror } = profile.vault
    vi.spyOn(profile.vault, 'writeMirror').mockImplementationOnce(async (request) => {
      await profile.store(james('Jimmy'))
      await writeMirror(request)
    })
    await profile.save(james('Jim'))
    expect(nameOf(profile, 'james')).toBe('Jimmy')
  })

  it('reports a failed write, keeps it, and clears the report once it succeeds', async () => {
    const profile = await Profile.with(campaignRecord(), characterRecord())
    await profile.store(james('Jim'))
    const writes = vi.spyOn(profile.vault, 'writeMirror').mockRejectedValue(new Error('The disk is full'))
    expect([await profile.sync.drain(), nameOf(profile, 'james')]).toEqual([false, 'James Okafor'])
    expect(JSON.stringify(profile.view.problem)).toContain('The disk is full')
    writes.mockRestore()
    expect([await profile.sync.drain(), nameOf(profile, 'james'), profile.view.problem]).toEqual([
      true,
      'Jim',
      null,
    ])
  })

  it.each([42, 'Jamez'])('never lets a damaged row replace its sound copy: %s', async (name) => {
    const profile = await Profile.with(campaignRecord(), characterRecord())
    await profile.database.records.update('james', { 'data.name': name })
    await profile.database.outbox.put({ id: 'james', lane: 0 })
    await profile.sync.drain()
    expect(nameOf(profile, 'james')).toBe('James Okafor')
  })

  it('fills a mirror that was deleted under the running app', async () => {
    const profile = await Profile.with(campaignRecord(), characterRecord(), characterRecord('kate'))
    rmSync(profile.path('mirror'), { recursive: true })
    await profile.save(james('Jim'))
    expect([nameOf(profile, 'james'), nameOf(profile, 'kate')]).toEqual(['Jim', 'James Okafor'])
  })
})

describe('bulk work', () => {
  /** As if the app were killed as soon as it had said "Saved". */
  async function imported(count) {
    const profile = await Profile.with(campaignRecord())
    profile.mirror.unpack = async () => undefined
    await profile.save(...crowd(count))
    return profile
  }

  it('is in the mirror after one write for hundreds of records, and outlives the database at once', async () => {
    const profile = await imported(1600)
    expect(readdirSync(profile.path('mirror/to-unpack'))).toHaveLength(2)
    expect(existsSync(profile.path('mirror/character'))).toBe(false)
    profile.loseDatabase()
    await profile.start()
    expect(await profile.workspace.repository.idsOf('character')).toHaveLength(1600)
  })

  it('then gets a file for each record, without undoing a later edit', async () => {
    const profile = await imported(30)
    await profile.save(characterRecord('a-7', { name: 'Later' }))
    await profile.start()
    await profile.sync.drain()
    await profile.mirror.unpack()
    expect(readdirSync(profile.path('mirror/character'))).toHaveLength(30)
    expect([nameOf(profile, 'a-7'), readdirSync(profile.path('mirror/to-unpack'))]).toEqual(['Later', []])
  })

  it('makes way for an edit, which is not undone by the batch that was already on its way', async () => {
    const profile = await Profile.with(campaignRecord())
    profile.mirror.unpack = async () => undefined
    await profile.store(...crowd(1510))
    const { writeMirror } = profile.vault
    const writes = vi.spyOn(profile.vault, 'writeMirror').mockImplementationOnce(async (request) => {
      await profile.store(characterRecord('a-1505', { name: 'Later' }))
      await writeMirror(request)
    })
    await profile.sync.drain()
    const sentLast = writes.mock.lastCall[0].waiting
    expect([nameOf(profile, 'a-1505'), sentLast, profile.view.waiting]).toEqual(['Later', 0, 0])
  })

  it('that had not all arrived is mentioned by a recovery', async () => {
    const profile = await Profile.with(campaignRecord())
    const { writeMirror } = profile.vault
    vi.spyOn(profile.vault, 'writeMirror')
      .mockRejectedValue(new Error('Killed'))
      .mockImplementationOnce(writeMirror)
    profile.mirror.unpack = async () => undefined
    await profile.store(...crowd(1510))
    await profile.sync.drain()
    profile.loseDatabase()
    await profile.start()
    expect(profile.told[0]).toMatch(/^10 records were still being saved/)
  })
})
