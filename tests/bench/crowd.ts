import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, type App } from '../e2e/app'
import { countIn } from '../e2e/stored'

/** Imports `count` random, equipped characters, a tenth with portraits, and waits until each has its row and its copy. */
export async function populate(app: App, count) {
  await app.launch()
  const picture = await app.page.screenshot({
    type: 'jpeg',
    clip: { x: 300, y: 60, width: 600, height: 600 },
  })
  const path = join(app.folder, 'crowd.matricule')
  execFileSync('npx', ['tsx', 'tests/bench/write-crowd.ts', path, String(count)], { input: picture })
  await importAndClose(app, path, count)
}

/** Of a file that holds `count` characters. */
export async function importAndClose(app: App, path, count) {
  await app.willOpen(path)
  await app.menu('import')
  await expect(app.page.getByText(`${count.toLocaleString('en')} characters`, { exact: true })).toBeVisible({
    timeout: 600_000,
  })
  for (const store of ['outbox', 'bundles'])
    await expect.poll(() => countIn(app.page, store), { timeout: 900_000 }).toBe(0)
  await app.close()
}
