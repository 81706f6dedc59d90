import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { seededDice } from '@/core/dice/step'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'
import { blobFiles, databaseFolder, FILE_DAMAGES, limitFileSize, logFile, longStory } from './damage'
import { backupAt, backupFolder, databaseRows, importSquad, mirrored, mirrorFolder, named } from './stored'

/** As LevelDB names it in a new database. */
const FIRST_LOG = '000003.log'

const fileOf = (app, { type, id }) => join(mirrorFolder(app), type, `${id}.json`)
const report = (app) => app.page.getByRole('status').filter({ has: app.button('Close') })

async function withParty(app) {
  await app.launch()
  await app.button('Ready-made party', false).click()
  await app.link('Kenji Haugen').waitFor()
  // The audit that follows a launch starts a new log, which a limit on file size must not cut short.
  await expect.poll(() => logFile(app) ?? FIRST_LOG).not.toContain(FIRST_LOG)
  return mirrored(app)
}

async function editKenji(app, field, value) {
  await app.go('Roster')
  await app.page.getByRole('searchbox').fill('Kenji')
  await app.link('Kenji Haugen').click()
  await app.field(field).fill(value)
  await app.saved()
}

async function backUp(app) {
  await app.go('Vault')
  await app.button('Back up now').click()
  await expect(app.page.getByText('Backup made.')).toBeVisible()
}

test('a running fight whose file in the database is deleted, cut or garbled comes back from the mirror', async ({
  app,
}) => {
  const dice = seededDice(7)
  // A long fight outgrows the database's tables. This one is given a head start.
  const file = JSON.parse(readFileSync('resources/examples/ambush.matricule', 'utf8'))
  file.records.find(({ type }) => type === 'fight').data.ballast = longStory(dice)
  writeFileSync(join(app.folder, 'ambush.matricule'), JSON.stringify(file))
  await app.launch({ args: [join(app.folder, 'ambush.matricule')] })
  await app.button('Start the fight').click()
  await app.button('Next turn').click()
  const before = await mirrored(app)
  const { name } = before.find(({ type }) => type === 'fight').data

  for (const [fate, damage] of Object.entries(FILE_DAMAGES)) {
    await test.step(fate, async () => {
      await app.close()
      expect(blobFiles(app).length).toBeGreaterThan(0)
      for (const path of blobFiles(app)) damage(path, dice)
      await app.launch()
      await app.go('Fights')
      await expect(app.page.getByRole('main')).toContainText(name.en ?? name)
      await expect(report(app)).toContainText(
        /Damaged in the database, and taken from the mirror: .* \(fight\)/,
      )
      expect((await mirrored(app)).filter(({ type }) => type !== 'aside')).toEqual(before)
    })
  }
})

test('after a real write failure the banner gives the cause, and saving resumes by itself', async ({
  app,
}) => {
  await withParty(app)
  await editKenji(app, 'Strength', '70')
  limitFileSize(app, statSync(logFile(app)).size + 100)
  await app.field('Strength').fill('77')
  await expect(app.page.getByRole('alert')).toContainText(
    'Your latest changes are not saved: the file is larger than this disk allows.',
  )
  await app.button('Try again').click()
  await app.field('Dexterity').fill('66')
  await expect(app.page.getByTestId('save-status')).toHaveText('Not saved')

  limitFileSize(app, 'unlimited')
  await expect(app.page.getByRole('alert')).toBeHidden()
  await app.saved()
  await app.restart()
  expect(named(await mirrored(app), 'Kenji Haugen').data.sheet.build.scores).toMatchObject({
    strength: 77,
    dexterity: 66,
  })
})

test('saving also resumes after a failure in the middle of an import', async ({ app }) => {
  const party = await withParty(app)
  // Under the limit, Chromium could not load the code that an import needs.
  await importSquad(app, party, 'first', 11)
  await app.page.getByText('imported from first').waitFor()
  await mirrored(app)
  limitFileSize(app, 8192)
  await importSquad(app, party, 'bulk', 11)
  await expect(app.page.getByTestId('save-status')).toHaveText('Not saved')
  limitFileSize(app, 'unlimited')
  await app.saved()
  await editKenji(app, 'Strength', '77')
  await app.restart()
  const rows = await mirrored(app)
  expect(rows.filter(({ id }) => id.startsWith('bulk-'))).toHaveLength(22)
  expect(named(rows, 'Kenji Haugen').data.sheet.build.scores.strength).toBe(77)
})

test('a backup or an export that the disk cuts short is reported, and replaces nothing', async ({ app }) => {
  await withParty(app)
  await backUp(app)
  const path = await app.saveAs('all.matricule')
  await app.button('Save a backup…').click()
  await expect(app.page.getByText('all.matricule was saved.')).toBeVisible()
  const state = () => [readdirSync(backupFolder(app)), readdirSync(app.folder), readFileSync(path)]
  const before = state()

  limitFileSize(app, 4096)
  await app.button('Back up now').click()
  await expect(
    app.page.getByText('No backup was made: the file is larger than this disk allows.'),
  ).toBeVisible()
  await app.button('Save a backup…').click()
  await expect(app.page.getByText('No backup was made: all.matricule: the file is larger')).toBeVisible()
  limitFileSize(app, 'unlimited')
  expect(state()).toEqual(before)
})

test('of two copies of a profile, the later version of a character is used and the other is kept', async ({
  app,
}) => {
  await withParty(app)
  await app.close()
  const [a, b] = [app.profile, join(app.folder, 'b')]
  cpSync(a, b, { recursive: true })
  await app.launch()
  for (const score of ['71', '72', '73']) await editKenji(app, 'Strength', score)
  app.profile = b
  await app.restart()
  await editKenji(app, 'Name', 'Kenji the Renamed')
  await app.close()
  const theirs = databaseFolder(app)
  app.profile = a
  rmSync(databaseFolder(app), { recursive: true })
  cpSync(theirs, databaseFolder(app), { recursive: true })

  await app.launch()
  await expect(app.page.getByRole('main')).toContainText('In two versions: Kenji the Renamed.')
  await expectAccessible(app)
  await app.button('Restore').dblclick()
  await expect(app.link('Kenji the Renamed')).toBeVisible()
  await app.go('Vault')
  await expect(app.panel('Versions set aside').getByRole('listitem')).toHaveText([/Kenji Haugen/])
  await expectAccessible(app)
  await app.button('Use the version of', false).dblclick()
  await expect(app.panel('Versions set aside').getByRole('listitem')).toHaveText([/Kenji the Renamed/])
  expect(named(await mirrored(app), 'Kenji Haugen').data.sheet.build.scores.strength).toBe(73)
  await app.button('Undo').click()
  await expect(app.panel('Versions set aside').getByRole('listitem')).toHaveText([/Kenji Haugen/])
  await app.restart()
  await expect(app.link('Kenji the Renamed')).toBeVisible()
})

test('a misspelt mirror file is mended by the next backup or the next start', async ({ app }) => {
  const before = await withParty(app)
  const file = fileOf(app, named(before, 'Kenji Haugen'))
  const misspell = () => writeFileSync(file, readFileSync(file, 'utf8').replace('"sheet"', '"shdet"'))
  misspell()
  await backUp(app)
  for (const name of readdirSync(backupFolder(app)).filter((it) => it.endsWith('.matricule')))
    expect(named(backupAt(join(backupFolder(app), name)).records, 'Kenji Haugen')).toEqual(
      named(before, 'Kenji Haugen'),
    )

  await app.close()
  misspell()
  await app.launch()
  await expect(report(app)).toContainText(
    'Damaged in the mirror, and copied again from the database: Kenji Haugen.',
  )
  expect(await mirrored(app)).toEqual(before)
})

test('with the database gone, what the mirror has lost comes from the backup, and the rest is named', async ({
  app,
}) => {
  const before = await withParty(app)
  await app.close()
  rmSync(databaseFolder(app), { recursive: true })
  truncateSync(
    fileOf(
      app,
      before.find(({ type }) => type === 'campaign'),
    ),
    200,
  )
  rmSync(fileOf(app, named(before, 'Kenji Haugen')))
  await app.launch()
  await expect(
    app.page.getByText(/^From the backup of .*: My campaign \(campaign\), Kenji Haugen\.$/),
  ).toBeVisible()
  await app.button('Restore').click()
  await expect(app.link('Kenji Haugen')).toBeVisible()
  await expect(report(app)).toContainText('Kenji Haugen')
  expect(await mirrored(app)).toEqual(before)

  await app.close()
  for (const folder of [databaseFolder(app), backupFolder(app)]) rmSync(folder, { recursive: true })
  rmSync(fileOf(app, named(before, 'Noor Sarrazin')))
  await app.launch({ language: 'fr_FR' })
  await expect(app.page.getByText(/^Introuvable.*Noor Sarrazin\.$/)).toBeVisible()
  await expectAccessible(app)
  await app.button('Restaurer').click()
  await expect(app.link('Kenji Haugen')).toBeVisible()
  expect(await databaseRows(app.page)).toHaveLength(before.length - 1)
})
