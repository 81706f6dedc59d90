import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './accessibility'
import { App, expect, test as base } from './app'
import { databaseFolder, filesUnder, garbage } from './damage'
import {
  backupAt,
  backupFolder,
  databaseRows,
  importSquad,
  mirrored,
  named,
  mirrorFolder,
  mirrorRows,
  putRow,
  rowsIn,
} from './stored'

const backupNames = (app) => readdirSync(backupFolder(app)).sort()
const snapshot = (folder) => filesUnder(folder).map((path) => [path, readFileSync(path, 'base64')])
const strengthOf = (rows, name) => named(rows, name).data.sheet.build.scores.strength

/** A record of every type: a party, a portrait, a timeline, a log, a pack, a draft and a bin. */
async function liveIn(app) {
  await app.launch()
  await app.button('Ready-made party', false).click()
  await app.button('Actions for Tiago Fofana').click()
  await app.page.getByRole('menuitem', { name: 'Delete' }).click()
  await app.link('Inès Valcourt').click()
  await app.page.screenshot({ path: join(app.folder, 'face.png') })
  await app.willOpen(join(app.folder, 'face.png'))
  await app.button('Choose a portrait').click()
  await expect(app.button('Choose a portrait').locator('img')).toBeVisible()
  await app.field('Dexterity').fill('55')
  await app.button('Roll Initiative', false).click()
  await app.page.goto('app://matricule/#/library/tables')
  await app.field('Stealth in light armour').fill('3')
  await app.menu('newCharacter')
  await app.button('Next', false).click()
  const rows = await mirrored(app)
  expect(new Set(rows.map(({ type }) => type))).toEqual(
    new Set(['campaign', 'character', 'portrait', 'history', 'log', 'pack', 'draft']),
  )
  return rows
}

/** Each test starts on a copy of one closed profile, and is given the rows that it holds. */
const test = base.extend<{ before }, { original }>({
  original: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures wanted from this pattern.
    async ({}, use) => {
      const app = new App()
      try {
        const rows = await liveIn(app)
        await app.go('Vault')
        const backup = await app.saveAs('all.matricule')
        await app.button('Save a backup…').click()
        await expect(app.page.getByText('all.matricule was saved.')).toBeVisible()
        await app.close()
        expect(app.errors).toEqual([])
        await use({ profile: app.profile, rows, backup })
      } finally {
        await app.dispose()
      }
    },
    { scope: 'worker' },
  ],
  before: async ({ app, original }, use) => {
    cpSync(original.profile, app.profile, { recursive: true })
    await use(original.rows)
  },
})

async function restore(app) {
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(
    /can be restored|will not open|copies differ/,
  )
  if (await app.button('Set the database aside').isVisible())
    await app.button('Set the database aside').click()
  await expect(app.button('Restore')).toBeFocused()
  await app.page.keyboard.press('Enter')
  await app.go('Roster')
  await expect(app.link('Inès Valcourt')).toBeVisible()
}

async function setStrength(app, score) {
  await app.go('Roster')
  await app.link('Kenji Haugen').click()
  await app.field('Strength').fill(String(score))
}

async function saveElsewhere(app, name) {
  const path = await app.saveAs(name)
  await app.button('Save elsewhere…').click()
  await expect(app.page.getByText(`${name} was saved.`)).toBeVisible()
  return backupAt(path).records
}

const garble = (folder) => filesUnder(folder).forEach((path) => writeFileSync(path, garbage(4096)))
const remove = (folder) => rmSync(folder, { recursive: true })
const DAMAGES = {
  deleted: remove,
  'overwritten with garbage': garble,
  'replaced by a file': (folder) => (remove(folder), writeFileSync(folder, garbage(64))),
}

test('with the IndexedDB folder deleted, garbled or replaced, everything comes back field for field', async ({
  app,
  before,
}) => {
  for (const [fate, damage] of Object.entries(DAMAGES)) {
    await test.step(fate, async () => {
      damage(databaseFolder(app))
      const copies = () => [snapshot(mirrorFolder(app)), snapshot(backupFolder(app))]
      const untouched = copies()

      // Closing on the offer must change nothing, and bring it back.
      await app.launch()
      await expect(app.page.getByText('Inès Valcourt')).toBeVisible()
      await expectAccessible(app)
      await app.restart()
      expect(copies()).toEqual(untouched)

      await restore(app)
      expect(await mirrored(app)).toEqual(before)
      await app.restart()
      await expect(app.link('Inès Valcourt')).toBeVisible()
      await app.close()
    })
  }
})

test('an edit rewrites only its own files, and an older copy of the database is brought up to them', async ({
  app,
  before,
  original,
}) => {
  await app.launch()
  expect(await mirrored(app)).toEqual(before)
  const stamps = () => new Map(filesUnder(mirrorFolder(app)).map((path) => [path, statSync(path).mtimeMs]))
  const earlier = stamps()
  await setStrength(app, 77)
  const latest = await mirrored(app)
  const { id } = named(latest, 'Kenji Haugen')
  const written = [...stamps()]
    .filter(([path, time]) => earlier.get(path) !== time)
    .map(([path]) => path.slice(mirrorFolder(app).length + 1))
  expect(written.sort()).toEqual([`character/${id}.json`, `history/history-${id}.json`, 'mirror.json'])

  await app.close()
  remove(databaseFolder(app))
  cpSync(databaseFolder(original), databaseFolder(app), { recursive: true })
  await app.launch()
  await expect(app.page.getByRole('heading', { name: 'Your data and its copies differ' })).toBeVisible()
  await restore(app)
  const after = await mirrored(app)
  expect(after.filter(({ type }) => type !== 'aside')).toEqual(latest)
  expect(after.filter(({ type }) => type === 'aside').map(({ data }) => data)).toEqual([
    named(before, 'Kenji Haugen'),
  ])
})

test('with the mirror lost too, the newest backup that can be read is offered: the one made on closing', async ({
  app,
  before,
}) => {
  remove(databaseFolder(app))
  writeFileSync(join(backupFolder(app), 'backup-2999-01-01T000000000Z-auto-other.matricule'), garbage(64))
  await app.launch()
  for (const damage of [garble, DAMAGES['replaced by a file'], remove]) {
    damage(mirrorFolder(app))
    await app.page.reload()
    await expect(app.page.getByText(/^From the backup of .*Inès Valcourt/)).toBeVisible()
  }
  await restore(app)
  expect(await mirrored(app)).toEqual(before)
})

test('going on without restoring sets the mirror aside whole', async ({ app, before }) => {
  remove(databaseFolder(app))
  const contents = (folder) => snapshot(folder).map(([, bytes]) => bytes)
  const files = contents(mirrorFolder(app))
  expect(mirrorRows(app)).toEqual(before)
  await app.launch()
  await app.button('Go on without restoring').click()
  await expect(app.button('Ready-made party', false)).toBeVisible()
  expect(await mirrored(app)).toHaveLength(1)
  expect(contents(join(app.profile, 'data', 'set-aside'))).toEqual(files)
})

test('newer data is left alone, older data is backed up first, and a damaged record is mended from the mirror', async ({
  app,
  before,
}) => {
  await app.launch()
  await mirrored(app)
  const [identity] = await rowsIn(app.page, 'meta')
  await putRow(app.page, 'meta', { ...identity, version: 99 })
  await app.page.reload()
  await expect(app.page.getByRole('main')).toContainText('newer Matricule (format 99')
  expect([await databaseRows(app.page), mirrorRows(app)]).toEqual([before, before])

  await putRow(app.page, 'meta', { ...identity, app: '0.0.1' })
  await app.page.reload()
  await expect(app.link('Inès Valcourt')).toBeVisible()
  expect(backupNames(app).filter((name) => name.includes('-migration-'))).toHaveLength(1)

  const [kenji, noor] = [named(before, 'Kenji Haugen'), named(before, 'Noor Sarrazin')]
  const damaged = { ...kenji, data: { ...kenji.data, sheet: 'lost' } }
  await putRow(app.page, 'records', damaged)
  await putRow(app.page, 'records', { ...noor, version: 99 })
  await app.page.reload()
  await app.link('Noor Sarrazin').click()
  await expect(app.page.getByRole('alert')).toContainText('Noor Sarrazin: this comes from a newer Matricule')
  await app.link('Kenji Haugen').click()
  await expect(app.field('Name')).toHaveValue('Kenji Haugen')
  await expect(app.page.getByText('Damaged in the database')).toContainText('from the mirror: Kenji Haugen.')
  await expectAccessible(app)
  const after = await databaseRows(app.page)
  expect([named(after, 'Kenji Haugen').data, named(after, 'Noor Sarrazin').version]).toEqual([kenji.data, 99])
  expect(after.find(({ type }) => type === 'aside').data).toEqual(damaged)
})

test('a backup restored into an empty profile equals the original', async ({ app, original }) => {
  const before = original.rows
  await app.launch()
  await app.willOpen(original.backup)
  await app.button('Open a file', false).click()
  await expect(app.page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Inès.*Not here/,
    /Kenji/,
    /Noor/,
  ])
  await expectAccessible(app)
  await app.button('Restore everything').click()
  await expect(app.link('Inès Valcourt')).toBeVisible()

  // The empty campaign that the new profile began with is all that is extra, and it is deleted.
  const after = await mirrored(app)
  const extra = after.filter(({ id }) => !before.some((row) => row.id === id))
  expect(extra).toMatchObject([{ type: 'campaign', deleted: 1 }])
  const essence = ({ id, type, deleted, data }) => ({ id, type, deleted, data })
  expect(after.filter((row) => !extra.includes(row)).map(essence)).toEqual(before.map(essence))
})

test('one character is picked from a backup in a chosen folder, after a backup of the present', async ({
  app,
  before,
}) => {
  await app.launch()
  const synced = join(app.folder, 'synced')
  mkdirSync(synced)
  await app.go('Vault')
  await app.willOpen(synced)
  await app.button('Change…').click()
  await expect(app.panel('Backup folder')).toContainText(synced)
  await expect(app.button('Preview the backup', false)).toHaveCount(1)
  expect(backupAt(filesUnder(synced)[0]).records).toHaveLength(before.length)
  await expectAccessible(app)

  for (const name of ['Kenji Haugen', 'Noor Sarrazin']) {
    await app.go('Roster')
    await app.link(name).click()
    await app.field('Name').fill(`${name} II`)
  }
  await app.go('Vault')
  await app.button('Preview the backup', false).last().click()
  await app.page.getByRole('radio', { name: 'Some characters' }).check()
  await app.page.getByRole('checkbox', { name: 'Kenji Haugen' }).check()
  await app.button('Restore 1 character').click()
  await expect(app.link('Kenji Haugen')).toBeVisible()
  await expect(app.link('Noor Sarrazin II')).toBeVisible()
  expect(readdirSync(synced).filter((name) => name.includes('-restore-'))).toHaveLength(1)
  await app.button('Undo').click()
  await expect(app.link('Kenji Haugen II')).toBeVisible()

  rmSync(synced, { recursive: true })
  await app.go('Vault')
  await expect(app.page.getByRole('alert')).toContainText(
    'The backup folder cannot be used: no such file or folder',
  )
})

test('a failed mirror write is reported and later succeeds; bulk work never holds the window, and resumes', async ({
  app,
  before,
}) => {
  const characters = join(mirrorFolder(app), 'character')
  const failedEdit = async (score) => {
    await setStrength(app, score)
    await expect(app.page.getByRole('alert')).toContainText('its safety copy cannot be written')
  }
  await app.launch()
  await mirrored(app)
  DAMAGES['replaced by a file'](characters)
  await failedEdit(77)
  expect(strengthOf(await saveElsewhere(app, 'elsewhere.matricule'), 'Kenji Haugen')).toBe(77)
  await app.go('Vault')
  await app.button('Back up now').click()
  await expect(app.page.getByText('No backup was made')).toBeVisible()

  await app.restart()
  await failedEdit(78)
  rmSync(characters)
  await expect(app.page.getByRole('alert')).toBeHidden()
  expect(strengthOf(await mirrored(app), 'Kenji Haugen')).toBe(78)

  // A disk that never answers: closing must not wait for it.
  await app.inMain(({ ipcMain }) => {
    ipcMain.removeHandler('writeMirror')
    ipcMain.handle('writeMirror', () => new Promise(() => undefined))
  })
  await setStrength(app, 79)
  await importSquad(app, before, 'bulk', 60)
  await expect(app.page.getByText('bulk.matricule')).toContainText('60 characters imported')
  await app.close()
  expect(strengthOf(mirrorRows(app), 'Kenji Haugen')).toBe(78)
  await app.launch()
  const resumed = await mirrored(app)
  expect(strengthOf(resumed, 'Kenji Haugen')).toBe(79)
  expect(resumed.filter(({ id }) => id.startsWith('bulk-'))).toHaveLength(120)

  // Mirror files lost under the running app must not leave the backups with holes.
  remove(join(mirrorFolder(app), 'portrait'))
  garble(characters)
  await app.go('Vault')
  await app.button('Back up now').click()
  const newestBackup = () =>
    backupAt(
      join(
        backupFolder(app),
        backupNames(app).findLast((name) => name.endsWith('.matricule'))!,
      ),
    )
  await expect
    .poll(() => newestBackup().records.toSorted((a, b) => a.id.localeCompare(b.id)))
    .toEqual(resumed)
  expect(mirrorRows(app)).toEqual(resumed)
})

test('a failed database write shows, keeps the edit, retries, and can be saved elsewhere, and outlives a wipe', async ({
  app,
  before,
}) => {
  const page = await app.launch()
  await mirrored(app)
  // What Chromium throws on a full disk.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype
    window.diskIsFull = true
    IDBObjectStore.prototype.put = function (...values) {
      if (window.diskIsFull) throw new DOMException('', 'QuotaExceededError')
      return put.apply(this, values)
    }
  })
  await setStrength(app, 77)
  await expect(page.getByRole('alert')).toContainText('not saved: the disk is full')
  await expect(page.getByTestId('save-status')).toHaveText('Not saved')
  await expect(app.field('Strength')).toHaveValue('77')
  expect(await databaseRows(page)).toEqual(before)
  expect(strengthOf(await saveElsewhere(app, 'full.matricule'), 'Kenji Haugen')).toBe(77)

  const question = await app.inMain(
    ({ BrowserWindow, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBox = async (_window, { message }) => (resolve(message), { response: 0 })
        // In the middle of a change of screen, which Chromium counts as loading.
        const [window] = BrowserWindow.getAllWindows()
        window.once('closed', () => resolve('closed without asking'))
        window.webContents.once('did-start-loading', () => window.close())
        void window.webContents.executeJavaScript(`location.hash += '/overview'`)
      }),
  )
  expect(question).toBe('Some changes are not saved.')
  await page.evaluate(() => (window.diskIsFull = false))
  await expect(page.getByRole('alert')).toBeHidden()
  const saved = await mirrored(app)
  expect(strengthOf(saved, 'Kenji Haugen')).toBe(77)

  await page.evaluate(() => (window.diskIsFull = true))
  await page.evaluate(
    () => new Promise((resolve) => (indexedDB.deleteDatabase('matricule').onsuccess = () => resolve(null))),
  )
  await app.field('Strength').fill('78')
  await expect(page.getByRole('alert')).toContainText('not saved')
  const rescued = await saveElsewhere(app, 'wiped.matricule')
  expect(strengthOf(rescued, 'Kenji Haugen')).toBe(78)
  expect(rescued.map(({ id }) => id).sort()).toEqual(saved.map(({ id }) => id).sort())
  expect(mirrorRows(app)).toEqual(saved)

  await page.evaluate(() => (window.diskIsFull = false))
  await expect(page.getByText(/^From the mirror: .*Inès Valcourt/)).toBeVisible()
  const refilled = await mirrored(app)
  expect([strengthOf(refilled, 'Kenji Haugen'), refilled.length]).toEqual([78, saved.length])
})
