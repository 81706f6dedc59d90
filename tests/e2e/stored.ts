import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect } from '@playwright/test'
import { isRunningFight, pagesAmong, withSteps } from '@/formats/matricule/stepped-fight'
import { filesUnder } from './damage'

export const mirrorFolder = (app) => join(app.profile, 'data', 'mirror')

const byId = (rows) => rows.toSorted((a, b) => a.id.localeCompare(b.id))

/** Runs `work` on a store of the page's database, past the app's own code. Playwright carries text far faster than objects. */
async function onStore(page, store, work, argument = null) {
  const json = await page.evaluate(
    ([name, mode, value]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('matricule')
        opening.onerror = () => reject(opening.error)
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(name, mode === 'put' ? 'readwrite' : 'readonly')
          const request =
            mode === 'put' ? transaction.objectStore(name).put(value) : transaction.objectStore(name)[mode]()
          transaction.onabort = () => reject(transaction.error)
          transaction.oncomplete = () => (opening.result.close(), resolve(JSON.stringify(request.result)))
        }
      }),
    [store, work, argument],
  )
  return JSON.parse(json)
}

export const rowsIn = (page, store) => onStore(page, store, 'getAll')
export const countIn = (page, store) => onStore(page, store, 'count')
export const putRow = (page, store, row) => onStore(page, store, 'put', row)

/** With those of an import that have no row of their own yet. */
export async function databaseRows(page) {
  const rows = [...(await rowsIn(page, 'bundles')).flat(), ...(await rowsIn(page, 'records'))]
  return byId([...new Map(rows.map((row) => [row.id, row])).values()])
}

/** The same, with each running fight's steps played. */
export async function playedRows(page) {
  const rows = await databaseRows(page)
  return rows.map((row) => (isRunningFight(row) ? withSteps(row, pagesAmong(rows, row)) : row))
}

export function mirrorRows(app) {
  const folder = mirrorFolder(app)
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : []
  const files = names.filter((name) => name.endsWith('.json') && name !== 'mirror.json')
  return byId(files.map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8'))))
}

/** Waits until the mirror equals the database, and gives what both hold. Either may still be being mended. */
export async function mirrored(app) {
  let rows
  await expect(async () => {
    await app.saved()
    expect(await rowsIn(app.page, 'outbox')).toEqual([])
    // Comparing meanwhile would be of no use, and listing a thousand differences takes minutes.
    expect(filesUnder(join(mirrorFolder(app), 'to-unpack'))).toEqual([])
    rows = await databaseRows(app.page)
    expect(mirrorRows(app)).toEqual(rows)
  }).toPass({ timeout: 90_000, intervals: [100, 250, 500] })
  return rows
}

export const backupFolder = (app) => join(app.profile, 'data', 'backups')

/** The rows of a backup, read without the app's own code. */
export const backupAt = (path) => JSON.parse(gunzipSync(readFileSync(path)).toString())

export const named = (rows, name) => rows.find(({ type, data }) => type === 'character' && data.name === name)

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

/** Imports `count` copies of Kenji Haugen, each with a portrait, as `<squad>.matricule`. Every id starts with `<squad>-`. */
export async function importSquad(app, rows, squad, count, changes = {}) {
  const model = named(rows, 'Kenji Haugen').data
  const members = Array.from({ length: count }, (_, index) => `${squad}-${index}`).flatMap((id) => [
    { id, type: 'character', data: { ...model, name: id, portraitId: `${id}-face`, ...changes } },
    { id: `${id}-face`, type: 'portrait', data: { mime: 'image/png', base64: PIXEL } },
  ])
  const { id, type, data } = rows.find((row) => row.id === model.campaignId)
  const records = [{ id, type, data }, ...members]
  const path = join(app.folder, `${squad}.matricule`)
  writeFileSync(path, JSON.stringify({ format: 'matricule', version: 1, content: 'characters', records }))
  await app.willOpen(path)
  await app.menu('import')
}
