import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { BackupFolder, rotatedOut } from '@/node/backup-folder'
import { temporaryFolder } from '@tests/support/files'
import { encode, refusalOf } from '@tests/support/records'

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
    const folder = new BackupFolder(path, databaseId)
    for (const time of TIMES) await folder.add(encode(time), time, 'auto')
    return folder
  }
  const timesIn = async (folder) =>
    (await folder.list()).filter(({ own }) => own).map(({ createdAt }) => createdAt)

  it('lists what rotation left, newest first, and reads it back', async () => {
    const folder = await filled()
    expect(await timesIn(folder)).toEqual(TIMES.slice(2).reverse())
    const [{ name, bytes }] = await folder.list()
    expect([name, bytes]).toEqual(['backup-2026-03-14T110000000Z-auto-ours.matricule', 24])
    expect(await folder.read(name)).toEqual(encode(TIMES[11]))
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
    await folder.add(encode('late'), TIMES[0], 'auto')
    expect(await timesIn(folder)).toContain(TIMES[0])
  })

  it('removes nothing when the new backup cannot be written', async () => {
    const folder = await filled()
    mkdirSync(join(folder.path, 'backup-2026-03-14T120000000Z-auto-ours.matricule'))
    await refusalOf(() => folder.add(encode('new'), '2026-03-14T12:00:00.000Z', 'auto'))
    expect(await timesIn(folder)).toEqual(expect.arrayContaining(TIMES.slice(2)))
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
    const folder = new BackupFolder(join(root, 'backups'), 'ours')
    for (const asked of [`../${name}`, 'notes.txt']) {
      expect(await refusalOf(() => folder.read(asked))).toBe('no such file or folder')
    }
  })
})
