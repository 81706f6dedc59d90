import { createWriteStream, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import { expect, test } from '../e2e/app'
import { databaseFolder } from '../e2e/damage'
import { backupFolder, mirrorFolder } from '../e2e/stored'
import { fixture, rowOf } from '../support/files'
import { png } from '../support/pictures'
import { memoryOf, report, timed } from './measure'

const PATIENCE_MS = 900_000
/** In base64, 3.6 MB. */
const PORTRAIT_BYTES = 2_700_000

/** A backup of this many characters, each with a portrait as large as a file may bring, and that cannot be packed. */
async function writeLargeBackup(path, count) {
  const { records, version } = JSON.parse(fixture('characters.matricule').toString())
  const [campaign, model] = ['campaign', 'character'].map((type) => records.find((it) => it.type === type))
  function* text() {
    const head = { format: 'matricule', version, app: '0', content: 'backup', createdAt: new Date() }
    yield `${JSON.stringify(head).slice(0, -1)},"records":[\n${JSON.stringify(rowOf(campaign))}`
    for (let index = 0; index < count; index++) {
      const base64 = Buffer.concat([png(1, 1), randomBytes(PORTRAIT_BYTES)]).toString('base64')
      const data = { ...model.data, name: `Marine ${index}`, portraitId: `face-${index}` }
      yield `,\n${JSON.stringify(rowOf({ id: `marine-${index}`, type: 'character', data }))}`
      yield `,\n${JSON.stringify(rowOf({ id: `face-${index}`, type: 'portrait', data: { mime: 'image/png', base64 } }))}`
    }
    yield '\n],"skipped":[]}\n'
  }
  await pipeline(text, createGzip({ level: 1 }), createWriteStream(path))
}

/** Gives the peak memory of each step, in megabytes. */
async function roundTrip(app, count) {
  const peaks = {}
  async function step(name, work) {
    app.page.setDefaultTimeout(PATIENCE_MS)
    let peak = 0
    const watching = setInterval(() => memoryOf(app).then((now) => (peak = Math.max(peak, now)), String), 200)
    const time = await timed(work).finally(() => clearInterval(watching))
    console.log(`${count} portraits, ${name}: ${(time / 1000).toFixed(0)} s, ${peak.toFixed(0)} MB`)
    peaks[name] = peak
  }
  async function whole() {
    await app.page.getByText(`${count} characters`, { exact: true }).waitFor()
    await app.page.locator('[data-testid=save-status].saved').waitFor()
  }
  // Records written together get their own files a little later.
  async function lastPortrait() {
    const file = join(mirrorFolder(app), 'portrait', `face-${count - 1}.json`)
    await expect.poll(() => existsSync(file), { timeout: PATIENCE_MS }).toBe(true)
    return readFileSync(file, 'utf8')
  }
  const path = join(app.folder, 'large.matricule')
  await writeLargeBackup(path, count)
  app.profile = join(app.folder, `profile-${count}`)
  await app.launch()

  await step('restoring a backup', async () => {
    await app.willOpen(path)
    await app.menu('import')
    await app.button('Restore everything').click()
    await whole()
  })
  const portrait = await lastPortrait()
  await step('backing up', async () => {
    await app.link('Vault').click()
    await app.button('Back up now').click()
    await app.page.getByText('Backup made.').waitFor()
  })
  const sizes = readdirSync(backupFolder(app)).map((name) => statSync(join(backupFolder(app), name)).size)
  expect(Math.max(...sizes)).toBeGreaterThan(count * PORTRAIT_BYTES)
  await step('saving a backup elsewhere', async () => {
    await app.saveAs('large.matricule')
    await app.button('Save a backup…').click()
    await app.page.getByText('large.matricule was saved.').waitFor()
  })
  for (const [source, lost] of [
    ['the mirror', [databaseFolder]],
    ['a backup', [databaseFolder, mirrorFolder]],
  ] as const) {
    await app.close()
    for (const folder of lost) rmSync(folder(app), { recursive: true })
    await app.launch()
    await step(`recovering from ${source}`, async () => {
      await app.button('Restore').click()
      await whole()
    })
    expect((await lastPortrait()) === portrait).toBe(true)
  }
  await app.close()
  rmSync(app.profile, { recursive: true })
  return peaks
}

test('a gigabyte is restored, backed up and recovered in bounded memory', async ({ app }) => {
  const small = await roundTrip(app, 70)
  const large = await roundTrip(app, 280)
  for (const name of Object.keys(large))
    report(`memory while ${name}, 1 GB / 250 MB`, large[name], small[name], 1.5, 'MB')
})
