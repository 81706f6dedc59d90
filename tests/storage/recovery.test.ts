import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { msg, Refusal } from '@/core/i18n/message'
import { goOnWithout } from '@/storage/recovery/apply'
import { examine } from '@/storage/recovery/examine'
import { listSetAside, planSwap } from '@/storage/set-aside'
import { openVault } from '@/vault'
import { readBackup } from '@tests/support/backups'
import { fixture } from '@tests/support/files'
import { rowsOf } from '@tests/support/importing'
import { Profile } from '@tests/support/profile'
import { campaignRecord, characterRecord, portraitRecord } from '@tests/support/records'

afterEach(() => void vi.useRealTimers())

const kenji = (changes = {}) => characterRecord('kenji', { name: 'Kenji', portraitId: 'face', ...changes })
const party = () => Profile.with(campaignRecord(), portraitRecord('face'), kenji(), characterRecord())
const at = (time) => vi.useFakeTimers({ toFake: ['Date'], now: new Date(`2040-03-14T${time}Z`) })
const namesSetAside = async ({ workspace }) =>
  (await listSetAside(workspace.repository)).map(({ name }) => name)

async function backedUp() {
  const profile = await party()
  expect(await profile.vault.backUp('auto')).toEqual([])
  return profile
}

/** As Chromium answers for a value whose file is gone (it throws) or garbled (null). */
function breakInDatabase({ database }, id, fate) {
  const { get, put } = IDBObjectStore.prototype
  let isBroken = true
  const concerns = (store, key) => isBroken && key === id && store.transaction.db.name === database.name
  const spies = [
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, ...rest) {
      if (this.name === 'records' && concerns(this, value.id)) isBroken = false
      return put.call(this, value, ...rest)
    }),
    vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementation(function (key) {
      if (this.name !== 'records' || !concerns(this, key)) return get.call(this, key)
      if (fate === 'gone') throw new DOMException('Data lost due to missing file', 'NotReadableError')
      return Object.defineProperty(get.call(this, key), 'result', { get: () => null, set() {} })
    }),
  ]
  cleanUps.push(() => spies.forEach((spy) => spy.mockRestore()))
}
const cleanUps = []
afterEach(() => cleanUps.splice(0).forEach((cleanUp) => cleanUp()))

describe('a start', () => {
  it('is a first run only when there is no copy', async () => {
    expect(await new Profile().start()).toBeNull()
    const profile = await party()
    expect(await profile.start()).toBeNull()
    profile.loseDatabase()
    expect(await profile.start()).toBe('empty')
    await profile.sync.drain()
    expect(await profile.start()).toBeNull()
  })

  it('on another database leaves the mirror alone, then recovers both', async () => {
    const profile = await party()
    const other = await Profile.with(
      campaignRecord('other'),
      characterRecord('kate', { campaignId: 'other' }),
    )
    other.sync.vault = profile.vault
    await other.store(characterRecord('kate', { campaignId: 'other', name: 'Kate' }))
    expect(await other.sync.drain()).toBe(false)
    expect(readdirSync(profile.path('mirror/character'))).toEqual(['james.json', 'kenji.json'])

    await profile.takeDatabaseOf(other)
    expect(await profile.start()).toBe('apart')
    await profile.sync.drain()
    expect([await profile.read('kenji'), profile.mirrored('character', 'kate').data.name]).toEqual([
      kenji().data,
      'Kate',
    ])
  })

  it('after going on without restoring does not bring the old backups back in', async () => {
    const profile = await backedUp()
    profile.loseDatabase()
    await examine(profile.workspace.repository.journal, profile.vault)
    await goOnWithout(profile.workspace.repository.journal, profile.vault)
    await profile.store(campaignRecord('new'))
    await profile.start()
    await profile.sync.drain()
    profile.loseDatabase()
    await profile.start()
    expect((await rowsOf(profile.workspace)).map(({ id }) => id)).toEqual(['new'])
  })
})

describe('with the database gone', () => {
  async function recovered(profile) {
    const before = await rowsOf(profile.workspace)
    profile.loseDatabase()
    await profile.start()
    return before
  }

  it('everything comes back from the mirror, field for field', async () => {
    const profile = await party()
    expect(await recovered(profile)).toEqual(await rowsOf(profile.workspace))
    expect(profile.told).toEqual(['From the mirror: Harvest (campaign), James Okafor, Kenji.'])
  })

  it.each([
    [
      'campaign',
      'campaign',
      'Harvest (campaign)',
      (profile) => truncateSync(profile.file('campaign', 'campaign'), 99),
    ],
    ['character', 'kenji', 'Kenji', (profile) => profile.removeFile('character', 'kenji')],
    ['portrait', 'face', 'Kenji (portrait)', (profile) => profile.removeFile('portrait', 'face')],
    [
      'character',
      'kenji',
      'Kenji',
      (it) => it.editFile('character', 'kenji', (text) => text.replace('47', '74')),
    ],
  ])('a %s whose mirror file is damaged comes from the backup, by name', async (type, id, name, damage) => {
    const profile = await backedUp()
    const file = profile.mirrored(type, id)
    damage(profile)
    expect(await recovered(profile)).toEqual(await rowsOf(profile.workspace))
    expect(profile.told.at(-1).replace(/of .* at \d\d:\d\d/, '…')).toBe(`From the backup …: ${name}.`)
    await profile.sync.drain()
    expect(profile.mirrored(type, id)).toEqual(file)
  })

  it('an older backup serves where the newest is damaged', async () => {
    const profile = await backedUp()
    await profile.save(characterRecord('james', { name: 'Jim' }))
    await profile.vault.backUp('auto')
    truncateSync(profile.backupFiles().at(-1), 900)
    profile.removeFile('character', 'kenji')
    await recovered(profile)
    expect([(await profile.read('james')).name, await profile.read('kenji')]).toEqual(['Jim', kenji().data])
  })

  it('what was deleted since the backup stays deleted', async () => {
    const profile = await backedUp()
    profile.workspace.commit({ label: 'Delete', remove: ['kenji'] })
    await profile.save()
    await recovered(profile)
    expect(await profile.read('kenji')).toBeUndefined()
  })

  it('what has no copy left is named, and a lost campaign is made again for its characters', async () => {
    const profile = await party()
    await profile.stop()
    profile.removeFile('character', 'james')
    profile.removeFile('campaign', 'campaign')
    await recovered(profile)
    expect(profile.told).toEqual([
      expect.stringMatching(/^Not found.*: Harvest \(campaign\), James Okafor\.$/),
      expect.stringMatching(/^Made again.*: Harvest \(campaign\)\.$/),
      'From the mirror: Kenji.',
    ])
    expect((await profile.read('campaign')).name).toBe('Harvest')
    await profile.sync.drain()
    expect(await profile.vault.backUp('auto')).toEqual([])
  })

  it('an only copy that has changed is used, and the user is asked to check it', async () => {
    const profile = await party()
    profile.editFile('character', 'kenji', (text) => text.replace('"Kenji"', '"Kenzi"'))
    await recovered(profile)
    expect([(await profile.read('kenji')).name, profile.told[0]]).toEqual([
      'Kenzi',
      expect.stringMatching(/^Worth checking.*: Kenzi\.$/),
    ])
  })

  it('a later version that has changed loses to the backup, and is kept and named', async () => {
    const profile = await backedUp()
    await profile.save(kenji({ name: 'Latest', story: 'Born on Reach' }))
    profile.editFile('character', 'kenji', (text) => text.replace('Reach', 'Roach'))
    await recovered(profile)
    expect(profile.told[0]).toMatch(/^A later version has changed.*: Kenji\./)
    expect(await listSetAside(profile.workspace.repository)).toMatchObject([
      { name: 'Latest', nameNow: 'Kenji' },
    ])
  })

  it('and the mirror too, the backups stay this profile’s own', async () => {
    const profile = await backedUp()
    rmSync(profile.path('mirror'), { recursive: true })
    await recovered(profile)
    await profile.sync.drain()
    expect((await profile.vault.backupStatus()).backups).toMatchObject([{ own: true }])
  })

  it('an edit made after the clock went back is still the later one', async () => {
    at('12:00')
    const profile = await backedUp()
    at('10:00')
    await profile.save(kenji({ name: 'Later' }))
    await recovered(profile)
    expect((await profile.read('kenji')).name).toBe('Later')
  })

  it('a recovery that is cut short is offered again, and finishes', async () => {
    const profile = await backedUp()
    const before = await rowsOf(profile.workspace)
    profile.removeFile('character', 'kenji')
    profile.loseDatabase()
    const { stream } = profile.disk
    let readings = 0
    const cut = vi.spyOn(profile.disk, 'stream').mockImplementation((path) => {
      if (++readings > 2) throw new Error('Killed')
      return stream(path)
    })
    await expect(profile.start()).rejects.toThrow('Killed')
    cut.mockRestore()
    expect(await rowsOf(profile.workspace)).toHaveLength(before.length - 1)
    expect(await profile.start()).toBe('empty')
    expect(await rowsOf(profile.workspace)).toEqual(before)
  })
})

describe('two copies of a profile that went their own ways', () => {
  it.each([
    [3, 1],
    [1, 1],
    [1, 5],
  ])(
    'keep both versions and use the later: %i edits in one, then %i in the other',
    async (earlier, later) => {
      at('09:00')
      const a = await party()
      const b = await a.copy()
      at('10:00')
      for (let edit = 1; edit <= earlier; edit++) await a.save(kenji({ notes: `Edit ${edit}` }))
      await a.save(characterRecord('kate', { name: 'Kate' }))
      at('11:00')
      for (let edit = 1; edit <= later; edit++) await b.save(kenji({ name: 'Renamed', story: `${edit}` }))

      await a.takeDatabaseOf(b)
      expect(await a.start()).toBe('apart')
      expect(a.told).toEqual([
        'In two versions: Renamed. The later one is in the database; the other is kept in the Vault.',
        'From the mirror: Kate.',
      ])
      await a.sync.drain()
      expect(a.mirrored('character', 'kenji').data.name).toBe('Renamed')

      const [{ id }] = await listSetAside(a.workspace.repository)
      a.workspace.commit({ label: 'Use', ...(await planSwap(a.workspace, id)) })
      await a.save()
      expect([await a.read('kenji'), await namesSetAside(a)]).toEqual([
        kenji({ notes: `Edit ${earlier}` }).data,
        ['Renamed'],
      ])
    },
  )

  it('name a character that one has edited and the other has since deleted', async () => {
    at('09:00')
    const a = await party()
    const b = await a.copy()
    at('10:00')
    await a.save(kenji({ notes: 'Edited' }))
    at('11:00')
    await b.workspace.load(['kenji'])
    b.workspace.commit({ label: 'Delete', remove: ['kenji'] })
    await b.save(characterRecord('james', { name: 'Jim' }))
    await a.takeDatabaseOf(b)
    await a.start()
    expect(a.told).toContainEqual(
      expect.stringMatching(/^Deleted later in the database, and so in the bin: Kenji\./),
    )
    expect(await namesSetAside(a)).toContain('Kenji')
  })

  it('an older copy of the mirror is brought up to the database', async () => {
    const profile = await party()
    cpSync(profile.path('mirror'), profile.path('old'), { recursive: true })
    await profile.save(kenji({ name: 'Later' }))
    cpSync(profile.path('old'), profile.path('mirror'), { recursive: true })
    expect(await profile.start()).toBe('apart')
    await profile.sync.drain()
    expect(profile.mirrored('character', 'kenji').data.name).toBe('Later')
  })
})

describe('a damaged mirror file', () => {
  const DAMAGES = {
    misspelt: (text) => text.replace('"sheet"', '"shdet"'),
    'with another digit': (text) => text.replace('47', '74'),
    'with another version': (text) => text.replace(/"version": \d/, '"version": 7'),
    'marked as deleted': (text) => text.replace('"deleted": 0', '"deleted": 1'),
    cut: (text) => text.slice(0, 200),
  }

  it.each(Object.keys(DAMAGES))('%s is mended, kept, and enters no backup', async (damage) => {
    const profile = await party()
    const sound = profile.mirrored('character', 'kenji')
    profile.editFile('character', 'kenji', DAMAGES[damage])
    const damaged = readFileSync(profile.file('character', 'kenji'))
    expect([await profile.vault.backUp('auto'), profile.backupFiles()]).toEqual([['kenji'], []])

    await profile.upkeep.audit()
    await profile.sync.drain()
    expect(profile.mirrored('character', 'kenji')).toEqual(sound)
    expect(profile.told).toEqual(['Damaged in the mirror, and copied again from the database: Kenji.'])
    const [kept] = readdirSync(profile.path('set-aside'))
    expect(readFileSync(profile.path(`set-aside/${kept}`))).toEqual(damaged)
    await profile.vault.backUp('auto')
    const { rows } = await readBackup(readFileSync(profile.backupFiles()[0]))
    expect(rows.toSorted((x, y) => x.id.localeCompare(y.id))).toEqual(await rowsOf(profile.workspace))
  })

  it('that is an older version of itself is noticed too', async () => {
    const profile = await party()
    const older = readFileSync(profile.file('character', 'kenji'))
    await profile.save(kenji({ name: 'Later' }))
    writeFileSync(profile.file('character', 'kenji'), older)
    await profile.upkeep.audit()
    await profile.sync.drain()
    expect(profile.mirrored('character', 'kenji').data.name).toBe('Later')
  })
})

it('a damaged backup is replaced', async () => {
  const profile = await backedUp()
  truncateSync(profile.backupFiles()[0], 900)
  await profile.upkeep.audit()
  expect((await readBackup(readFileSync(profile.backupFiles()[1]))).records).toHaveLength(4)
})

it('an edit made during the audit is not taken for damage', async () => {
  const profile = await party()
  await profile.upkeep.audit(() => profile.save(kenji({ name: 'Later' })))
  expect([profile.told, profile.view.waiting, await namesSetAside(profile)]).toEqual([[], 0, []])
})

it('sound copies give the audit nothing to say or to write', async () => {
  const profile = await backedUp()
  await profile.upkeep.audit()
  expect([profile.told, profile.view.waiting, profile.backupFiles().length]).toEqual([[], 0, 1])
})

describe.each(['gone', 'garbled'])('a value of the database whose file is %s', (fate) => {
  it('comes back from the mirror when it is read, and its neighbours are read as usual', async () => {
    const profile = await party()
    breakInDatabase(profile, 'face', fate)
    const readings = await profile.workspace.repository.read(['face', 'james'])
    expect(readings.map(({ record }) => record)).toEqual([portraitRecord('face'), characterRecord()])
    expect(profile.told).toEqual(['Damaged in the database, and taken from the mirror: Kenji (portrait).'])
  })

  it('is found by the audit', async () => {
    const profile = await party()
    breakInDatabase(profile, 'kenji', fate)
    await profile.upkeep.audit()
    expect((await profile.database.records.get('kenji')).data).toEqual(kenji().data)
  })

  it('stops no edit, and costs no history', async () => {
    const profile = await party()
    await profile.save(kenji({ name: 'Second' }))
    breakInDatabase(profile, 'history-kenji', fate)
    await profile.save(kenji({ name: 'Third' }))
    expect((await profile.read('history-kenji')).versions).toHaveLength(3)
  })

  it('with no other copy is named, and stops nothing else', async () => {
    const profile = await party()
    await profile.save(kenji({ name: 'Second' }))
    profile.removeFile('history', 'history-kenji')
    breakInDatabase(profile, 'history-kenji', fate)
    await profile.save(kenji({ name: 'Third' }))
    expect(profile.told).toEqual([expect.stringMatching(/^Not found.*: Second \(history\)\.$/)])
    expect((await profile.read('kenji')).name).toBe('Third')
  })
})

it('a changed digit in the database is put right from the mirror', async () => {
  const profile = await party()
  await profile.database.records.update('kenji', { 'data.sheet.build.scores.dexterity': 74 })
  expect(await profile.read('kenji')).toEqual(kenji().data)
})

describe('a database that a failed write has closed', () => {
  it('stays closed while the disk is full, says why, and then saves again', async () => {
    const profile = await party()
    const full = msg('problem.system.ENOSPC')
    const room = vi.spyOn(profile.vault, 'checkRoom').mockRejectedValue(new Refusal(full))
    profile.database.close({ disableAutoOpen: false })
    expect(await profile.store(kenji({ name: 'Later' }))).toBe(false)
    expect([profile.workspace.view.status.reason, profile.database.isOpen()]).toEqual([full, false])
    room.mockRestore()
    await profile.save()
    expect(profile.mirrored('character', 'kenji').data.name).toBe('Later')
  })

  it('and that comes back empty is filled again, with what had not reached the mirror', async () => {
    const profile = await party()
    await profile.store(kenji({ name: 'Not mirrored' }))
    await profile.database.delete({ disableAutoOpen: false })
    await profile.save(characterRecord('james', { name: 'Jim' }))
    await profile.start()
    expect([(await profile.read('kenji')).name, (await profile.read('james')).name]).toEqual([
      'Not mirrored',
      'Jim',
    ])
    expect([profile.mirrored('character', 'kenji').data.name, await namesSetAside(profile)]).toEqual([
      'Not mirrored',
      [],
    ])
  })
})

it('a database that cannot open on a full disk is not taken for damaged', async () => {
  const { workspace, vault, database } = await party()
  const reason = msg('problem.system.ENOSPC')
  vi.spyOn(database, 'open').mockRejectedValue(new DOMException('', 'UnknownError'))
  vi.spyOn(vault, 'checkRoom').mockRejectedValue(new Refusal(reason))
  expect(await examine(workspace.repository.journal, vault)).toEqual({ kind: 'noRoom', reason })
})

describe('a profile of format 1', () => {
  async function released() {
    const { rows } = await readBackup(fixture('games-backup.matricule', 1))
    const profile = new Profile()
    const mark = { databaseId: 'ours', sequence: 9, version: 1 }
    await profile.database.records.bulkPut(rows)
    await profile.database.meta.put({ key: 'identity', ...mark, mirrored: 9, app: '0.1.0' })
    for (const row of rows) {
      mkdirSync(profile.path(`mirror/${row.type}`), { recursive: true })
      writeFileSync(profile.file(row.type, row.id), JSON.stringify(row))
    }
    writeFileSync(profile.path('mirror/mirror.json'), JSON.stringify(mark))
    return { profile, rows: await rowsOf(profile.workspace) }
  }
  const withoutChecksums = (rows) => rows.map(({ checksum, ...row }) => row)

  it('opens whole with nothing to ask, and its rows gain their checksums', async () => {
    const { profile, rows } = await released()
    await profile.start()
    await profile.sync.drain()
    await profile.mirror.unpack()
    const now = await rowsOf(profile.workspace)
    expect([profile.told, withoutChecksums(now)]).toEqual([[], rows])
    expect(now.map(({ type, id }) => profile.mirrored(type, id))).toEqual(now)
    expect([now.every(({ checksum }) => checksum), await profile.start()]).toEqual([true, null])
  })

  it('has no checksums, so two copies that agree outvote a third', async () => {
    const { profile, rows } = await released()
    const { id, data } = rows.find(({ type }) => type === 'character')
    await openVault({ ...profile, inTurn: (task) => task(), onBackupsChanged() {} }).vault.backUp('migration')
    await profile.database.records.update(id, { 'data.name': 'Garbled' })
    await profile.start()
    expect((await profile.read(id)).name).toBe(data.name)
  })

  it('is recovered from its mirror alone', async () => {
    const { profile, rows } = await released()
    profile.loseDatabase()
    await profile.start()
    expect(withoutChecksums(await rowsOf(profile.workspace))).toEqual(rows)
  })

  it('is backed up in the usual folder when the chosen one is unplugged', async () => {
    const { profile, rows } = await released()
    profile.settings.values.backupFolder = profile.path('unplugged')
    await profile.start()
    await profile.vault.backUp('migration')
    expect((await readBackup(readFileSync(profile.backupFiles()[0]))).rows).toHaveLength(rows.length)
  })
})
