import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'

export const mirrorFolder = (app) => join(app.profile, 'data', 'mirror')

const byId = (rows) => rows.toSorted((a, b) => a.id.localeCompare(b.id))

/** Runs `work` on a store of the page's database, past the app's own code. */
function onStore(page, store, work, argument = null) {
  return page.evaluate(
    ([name, mode, value]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('matricule')
        opening.onerror = () => reject(opening.error)
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(name, mode === 'put' ? 'readwrite' : 'readonly')
          const request =
            mode === 'put' ? transaction.objectStore(name).put(value) : transaction.objectStore(name).getAll()
          transaction.oncomplete = () => (opening.result.close(), resolve(request.result))
        }
      }),
    [store, work, argument],
  )
}

export const rowsIn = (page, store) => onStore(page, store, 'getAll')
export const putRow = (page, store, row) => onStore(page, store, 'put', row)
export const databaseRows = async (page) => byId(await rowsIn(page, 'records'))

export function mirrorRows(app) {
  const folder = mirrorFolder(app)
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : []
  const files = names.filter((name) => name.endsWith('.json') && name !== 'mirror.json')
  return byId(files.map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8'))))
}

/** Waits until the mirror equals the database, and gives what both hold. */
export async function mirrored(app) {
  await app.saved()
  await expect.poll(async () => (await rowsIn(app.page, 'outbox')).length, { timeout: 90_000 }).toBe(0)
  const rows = await databaseRows(app.page)
  await expect.poll(() => mirrorRows(app), { timeout: 30_000 }).toEqual(rows)
  return rows
}
