import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { joined } from '@/formats/bytes/chunks'
import { nodeDisk } from '@/node/disk'
import { BackupFolder, rotatedOut } from '@/vault/backup-folder'
import { writeBackup } from '@tests/support/backups'
import { temporaryFolder } from '@tests/support/files'
import { refusalOf } from '@tests/support/records'

const HOUR_MS = 3_600_000
const every = (hours, count, first) =>
  Array.from({ length: count }, (_, index) =>
    new Date(Date.parse(first) + index * hours * HOUR_MS).toISOString(),
  )
const made = (reason, times) => times.map((createdAt) => ({ createdAt, reason }))

/** Rotating after each one, as the app does. Newest first, as month, day and hour. */
function survivors(backups) {
  let kept = []
  for (const backup of backups) {
    const expired = rotatedOut([backup, ...kept])
    kept = [backup, ...kept].filter((it) => !expired.includes(it))
  }
  return kept.map(({ createdAt }) => createdAt.slice(5, 13))
}

describe('rotation', () => {
  it('keeps the last ten, the last of seven days and the last of eight weeks', () => {
    // Hourly, from 1 January to 31 March. Weeks count from 1970, and so end on a Wednesday.
    expect(survivors(made('auto', every(1, 90 * 24, '2026-01-01T00:00Z')))).toEqual([
      ...[23, 22, 21, 20, 19, 18, 17, 16, 15, 14].map((hour) => `03-31T${hour}`),
      ...['03-30', '03-29', '03-28', '03-27', '03-26', '03-25'].map((day) => `${day}T23`),
      ...['03-18', '03-11', '03-04', '02-25', '02-18', '02-11'].map((day) => `${day}T23`),
    ])
  })

  it('takes nothing for a year away from the app', () => {
    const times = [...every(24, 5, '2025-01-01T00:00Z'), ...every(1, 20, '2026-06-01T00:00Z')]
    expect(survivors(made('auto', times)).slice(10)).toEqual([5, 4, 3, 2, 1].map((day) => `01-0${day}T00`))
  })

  it.each(['restore', 'migration'])('keeps five made before a %s, however many others follow', (reason) => {
    const backups = [
      ...made(reason, every(1, 7, '2026-01-01T00:00Z')),
      ...made('auto', every(24, 99, '2026-02-01T00:00Z')),
    ]
    expect(survivors(backups).filter((it) => it.startsWith('01'))).toEqual(
      [6, 5, 4, 3, 2].map((hour) => `01-01T0${hour}`),
    )
  })
})

describe('a folder', () => {
  const TIMES = every(1, 12, '2026-03-14T00:00Z')

  async function filled(path = temporaryFolder(), databaseId = 'ours') {
    const folder = new BackupFolder(nodeDisk, path, databaseId)
    for (const time of TIMES) await folder.add([await writeBackup([], time)], time, 'auto')
    return folder
  }
  const timesIn = async (folder) =>
    (await folder.list()).filter(({ own }) => own).map(({ createdAt }) => createdAt)

  it('lists what rotation left, newest first, and reads it back', async () => {
    const folder = await filled()
    expect(await timesIn(folder)).toEqual(TIMES.slice(2).reverse())
    const [{ name, bytes }] = await folder.list()
    const written = await writeBackup([], TIMES[11])
    expect([name, bytes]).toEqual(['backup-2026-03-14T110000000Z-auto-ours.matricule', written.length])
    expect(await joined(folder.read(name))).toEqual(written)
  })

  it('leaves alone another computer’s backups and the user’s own files', async () => {
    const theirs = await filled(temporaryFolder(), 'theirs')
    writeFileSync(join(theirs.path, 'party.matricule'), 'mine')
    const before = readdirSync(theirs.path)
    const ours = await filled(theirs.path)
    expect(readdirSync(ours.path)).toEqual(expect.arrayContaining(before))
    expect(await ours.list()).toHaveLength(20)
  })

  it('keeps a backup made after the clock went back', async () => {
    const folder = await filled()
    await folder.add([await writeBackup([], TIMES[0])], TIMES[0], 'auto')
    expect(await timesIn(folder)).toContain(TIMES[0])
  })

  it('removes nothing when the new backup cannot be written', async () => {
    const folder = await filled()
    mkdirSync(join(folder.path, 'backup-2026-03-14T120000000Z-auto-ours.matricule'))
    await refusalOf(async () =>
      folder.add([await writeBackup([], TIMES[0])], '2026-03-14T12:00:00.000Z', 'auto'),
    )
    expect(await timesIn(folder)).toEqual(expect.arrayContaining(TIMES.slice(2)))
  })

  it('neither counts nor keeps a backup that does not read back, even if the disk said nothing', async () => {
    const { path } = await filled()
    const before = readdirSync(path)
    const pour = async (file, chunks) => nodeDisk.pour(file, [(await joined(chunks)).subarray(0, 60)])
    const folder = new BackupFolder({ ...nodeDisk, pour }, path, 'ours')
    const bytes = await writeBackup([], TIMES[0])
    expect(await refusalOf(() => folder.add([bytes], '2026-03-14T12:00:00.000Z', 'auto'))).toContain(
      'damaged',
    )
    expect(readdirSync(path)).toEqual(before)
  })

  it('clears what a crash left of its own unfinished backups', async () => {
    const path = temporaryFolder()
    const unfinished = (owner) => `backup-2026-03-13T110000000Z-auto-${owner}.matricule.part`
    for (const owner of ['ours', 'theirs']) writeFileSync(join(path, unfinished(owner)), 'cut')
    await filled(path)
    expect(readdirSync(path).filter((name) => name.endsWith('.part'))).toEqual([unfinished('theirs')])
  })

  it('is reported when missing, as on an unplugged drive, and is not created', async () => {
    const path = join(temporaryFolder(), 'drive')
    expect(await refusalOf(() => filled(path))).toBe('no such file or folder')
    expect(existsSync(path)).toBe(false)
  })

  it('reads nothing but backups', async () => {
    const root = temporaryFolder()
    const name = 'backup-2026-03-14T110000000Z-auto-ours.matricule'
    mkdirSync(join(root, 'backups'))
    for (const file of [name, 'backups/notes.txt']) writeFileSync(join(root, file), 'private')
    const folder = new BackupFolder(nodeDisk, join(root, 'backups'), 'ours')
    for (const asked of [`../${name}`, 'notes.txt']) {
      expect(await refusalOf(() => folder.read(asked))).toBe('no such file or folder')
    }
  })
})
