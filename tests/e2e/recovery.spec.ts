import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { seededDice } from '@/rules/core/step'
import { expect, test } from './app'
import { databaseRows, mirrored, mirrorFolder, mirrorRows, putRow, rowsIn } from './stored'

const databaseFolder = (app) => join(app.profile, 'IndexedDB')
const backupNames = (app) => readdirSync(join(app.profile, 'data', 'backups'))
const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
const snapshot = (folder) => filesUnder(folder).map((path) => [path, readFileSync(path, 'base64')])
const named = (rows, name) => rows.find(({ type, data }) => type === 'character' && data.name === name)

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

async function restore(app) {
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(/can be restored|will not open/)
  if (await app.button('Set it aside and restore').isVisible())
    await app.button('Set it aside and restore').click()
  await app.button('Restore').click()
  await app.link('Roster').click()
  await expect(app.link('Inès Valcourt')).toBeVisible()
}

const garbage = (length, dice = seededDice(4)) => Buffer.from(Array.from({ length }, () => dice(256) - 1))

for (const [fate, damage] of Object.entries({
  deleted: (folder) => rmSync(folder, { recursive: true }),
  'overwritten with garbage': (folder) =>
    filesUnder(folder).forEach((path) => writeFileSync(path, garbage(4096))),
  'replaced by a file': (folder) => (rmSync(folder, { recursive: true }), writeFileSync(folder, garbage(64))),
})) {
  test(`with the IndexedDB folder ${fate}, everything comes back field for field`, async ({ app }) => {
    const before = await liveIn(app)
    await app.close()
    damage(databaseFolder(app))
    const copies = () => [snapshot(mirrorFolder(app)), snapshot(join(app.profile, 'data', 'backups'))]
    const untouched = copies()

    // Closing on the offer must change nothing, and bring it back.
    await app.launch()
    await expect(app.page.getByText('Inès Valcourt')).toBeVisible()
    await app.restart()
    expect(copies()).toEqual(untouched)

    await restore(app)
    expect(await mirrored(app)).toEqual(before)
    await app.restart()
    await expect(app.link('Inès Valcourt')).toBeVisible()
  })
}

test('a database put back from an older copy is brought up to the mirror', async ({ app }) => {
  await liveIn(app)
  await app.close()
  cpSync(databaseFolder(app), join(app.folder, 'older'), { recursive: true })
  await app.launch()
  await app.link('Kenji Haugen').click()
  await app.field('Strength').fill('77')
  const latest = await mirrored(app)
  await app.close()
  rmSync(databaseFolder(app), { recursive: true })
  renameSync(join(app.folder, 'older'), databaseFolder(app))

  await app.launch()
  await expect(app.page.getByRole('heading', { name: 'Newer data can be restored' })).toBeVisible()
  await restore(app)
  expect(await mirrored(app)).toEqual(latest)
})

test('with the mirror gone too, the backup made on closing is offered', async ({ app }) => {
  const before = await liveIn(app)
  await app.close()
  for (const folder of [databaseFolder(app), mirrorFolder(app)]) rmSync(folder, { recursive: true })
  await app.launch()
  await restore(app)
  expect(await mirrored(app)).toEqual(before)
})

test('going on without restoring sets the mirror aside whole', async ({ app }) => {
  await liveIn(app)
  await app.close()
  rmSync(databaseFolder(app), { recursive: true })
  const contents = (folder) => snapshot(folder).map(([, bytes]) => bytes)
  const before = contents(mirrorFolder(app))
  await app.launch()
  await app.button('Go on without restoring').click()
  await expect(app.button('Ready-made party', false)).toBeVisible()
  expect(await mirrored(app)).toHaveLength(1)
  expect(contents(join(app.profile, 'data', 'set-aside'))).toEqual(before)
})

test('a damaged record is set aside and mended from the mirror; one from a newer release is left alone', async ({
  app,
}) => {
  const rows = await liveIn(app)
  const [kenji, noor] = [named(rows, 'Kenji Haugen'), named(rows, 'Noor Sarrazin')]
  const damaged = { ...kenji, data: { ...kenji.data, sheet: 'lost' } }
  await putRow(app.page, 'records', damaged)
  await putRow(app.page, 'records', { ...noor, version: 99 })
  await app.restart()

  await app.link('Noor Sarrazin').click()
  await expect(app.page.getByRole('alert')).toContainText('this comes from a newer Matricule')
  await app.link('Kenji Haugen').click()
  await expect(app.field('Name')).toHaveValue('Kenji Haugen')
  await expect(app.page.getByText('A damaged record was set aside')).toContainText(
    'Kenji Haugen (data.sheet)',
  )
  const after = await databaseRows(app.page)
  expect([named(after, 'Kenji Haugen').data, named(after, 'Noor Sarrazin').version]).toEqual([kenji.data, 99])
  expect(after.find(({ type }) => type === 'aside').data).toEqual(damaged)
})

test('a database from a newer release is refused, and one from an older release is backed up first', async ({
  app,
}) => {
  const rows = await liveIn(app)
  const [identity] = await rowsIn(app.page, 'meta')
  await putRow(app.page, 'meta', { ...identity, version: 99 })
  await app.restart()
  await expect(app.page.getByRole('main')).toContainText('newer Matricule (format 99')
  expect([await databaseRows(app.page), mirrorRows(app)]).toEqual([rows, rows])

  await putRow(app.page, 'meta', { ...identity, app: '0.0.1' })
  await app.restart()
  await expect(app.link('Inès Valcourt')).toBeVisible()
  expect(backupNames(app).filter((name) => name.includes('-migration-'))).toHaveLength(1)
})

test('a backup restored into an empty profile equals the original', async ({ app }) => {
  const before = await liveIn(app)
  await app.link('Archives').click()
  const path = await app.saveAs('all.matricule')
  await app.button('Save a backup…').click()
  await expect(app.page.getByText('all.matricule was saved.')).toBeVisible()
  await app.close()

  app.profile = join(app.folder, 'new-computer')
  await app.launch()
  await app.willOpen(path)
  await app.button('Open a file', false).click()
  await expect(app.page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Inès.*Not here/,
    /Kenji/,
    /Noor/,
  ])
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
}) => {
  await liveIn(app)
  const synced = join(app.folder, 'synced')
  mkdirSync(synced)
  await app.link('Archives').click()
  await app.willOpen(synced)
  await app.button('Change…').click()
  await expect(app.button('Preview the backup', false)).toHaveCount(1)

  for (const name of ['Kenji Haugen', 'Noor Sarrazin']) {
    await app.link('Roster').click()
    await app.link(name).click()
    await app.field('Name').fill(`${name} II`)
  }
  await app.link('Archives').click()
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
  await app.link('Archives').click()
  await expect(app.page.getByRole('alert')).toContainText(
    'The backup folder cannot be used: no such file or folder',
  )
})

test('a mirror write that fails is reported, can be saved elsewhere, and succeeds after a restart', async ({
  app,
}) => {
  await liveIn(app)
  const characters = join(mirrorFolder(app), 'character')
  renameSync(characters, `${app.folder}/away`)
  writeFileSync(characters, 'in the way')
  const edit = async (score) => {
    await app.link('Roster').click()
    await app.link('Kenji Haugen').click()
    await app.field('Strength').fill(score)
    await expect(app.page.getByRole('alert')).toContainText('its safety copy cannot be written')
  }
  await edit('77')
  await app.saveAs('elsewhere.matricule')
  await app.button('Save elsewhere…').click()
  await expect(app.page.getByText('elsewhere.matricule was saved.')).toBeVisible()

  await app.restart()
  await edit('78')
  rmSync(characters)
  await expect(app.page.getByRole('alert')).toBeHidden()
  expect(named(await mirrored(app), 'Kenji Haugen').data.sheet.build.scores.strength).toBe(78)
})

test('an edit rewrites its character, its timeline and the mark, and nothing else', async ({ app }) => {
  await liveIn(app)
  await app.restart()
  await mirrored(app)
  const stamps = () => new Map(filesUnder(mirrorFolder(app)).map((path) => [path, statSync(path).mtimeMs]))
  const before = stamps()
  await app.link('Kenji Haugen').click()
  await app.field('Strength').fill('77')
  const { id } = named(await mirrored(app), 'Kenji Haugen')
  const written = [...stamps()]
    .filter(([path, time]) => before.get(path) !== time)
    .map(([path]) => path.slice(mirrorFolder(app).length + 1))
  expect(written.sort()).toEqual([`character/${id}.json`, `history/history-${id}.json`, 'mirror.json'])
})
