import { cpSync, existsSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { seededDice } from '@/core/dice/step'
import { expect, test } from './app'
import {
  blobFiles,
  databaseFolder,
  FILE_DAMAGES,
  filesUnder,
  limitFileSize,
  logFile,
  longStory,
} from './damage'
import { backupFolder, importSquad, mirrored, mirrorFolder, named } from './stored'

const ROUNDS = Number(process.env.FAULT_ROUNDS ?? 9)
const SEED = Number(process.env.FAULT_SEED ?? 117)
const ROUNDS_A_PROFILE = 25
const LATEST_FAULT_MS = 1500
/** With their portraits, enough rows to go to the mirror as a batch. */
const SQUAD = 11
const IMPORTS_A_ROUND = 2

const FOLDERS = { database: databaseFolder, mirror: mirrorFolder, backups: backupFolder }
const ENDINGS = ['kill', 'short writes', 'kill during short writes']

/** Resolves once the window has shown `text`, and then “Saved”. Polled closely, to leave the app no slack. */
async function shownAsSaved(page, text) {
  const closely = { polling: 2, timeout: 60_000 }
  await page.waitForFunction((wanted) => document.body.textContent!.includes(wanted), text, closely)
  await page.waitForFunction(() => document.querySelector('[data-testid=save-status].saved'), null, closely)
}

/** Does what the recovery screen proposes, if it shows. Tells whether it did. */
async function start(app) {
  await app.launch()
  const proposal = app.page.getByRole('button', {
    name: /^(Restore|Set the database aside)$/,
    disabled: false,
  })
  const status = app.page.getByTestId('save-status')
  for (let clicks = 0; ; clicks++) {
    await proposal.or(status).waitFor({ timeout: 60_000 })
    if (await status.isVisible()) return clicks > 0
    const button = await proposal.elementHandle()
    await button.click()
    await button.waitForElementState('hidden', { timeout: 60_000 }).catch(() => undefined)
  }
}

function damage(app, copy, dice) {
  const pick = (list) => list[dice(list.length) - 1]
  const folder = FOLDERS[copy](app)
  const older = join(app.folder, `older-${copy}`)
  const kind = pick(['lost', 'older', 'a file', 'a file', 'a file'])
  if (kind === 'a file') {
    const files = copy === 'database' && dice(2) === 1 ? blobFiles(app) : filesUnder(folder)
    const fate = pick(Object.keys(FILE_DAMAGES))
    if (files.length > 0) FILE_DAMAGES[fate](pick(files), dice)
    return `a file of the ${copy} ${fate}`
  }
  rmSync(folder, { recursive: true, force: true })
  if (kind === 'older' && existsSync(older)) cpSync(older, folder, { recursive: true })
  return `the ${copy} ${kind}`
}

test.describe.configure({ mode: 'parallel' })

for (let first = 0; first < ROUNDS; first += ROUNDS_A_PROFILE) {
  const last = Math.min(ROUNDS, first + ROUNDS_A_PROFILE)

  test(`rounds ${first + 1} to ${last}: after kills, short writes and damage to a copy, all that was shown as saved is there`, async ({
    app,
  }) => {
    test.setTimeout(60_000 + (last - first) * 90_000)
    const dice = seededDice(SEED + first)
    const story = longStory(dice)
    await app.launch()
    await app.button('Ready-made party', false).click()
    await app.link('Noor Sarrazin').click()
    await app.field('Name').fill('Edit 0.')
    const party = await mirrored(app)
    const { id } = named(party, 'Edit 0.')
    await importSquad(app, party, 'long', 2, { story })
    await shownAsSaved(app.page, 'imported from long.matricule')
    const edits = { last: 0, lastSaved: 0, saved: 0 }
    const imports: { squad: string; saved: boolean; whole?: boolean }[] = []
    let recoveries = 0

    async function edit() {
      await app.field('Name').fill(`Edit ${++edits.last}.`)
      await shownAsSaved(app.page, `Edit ${edits.last}.`)
      edits.lastSaved = edits.last
      edits.saved++
    }

    async function importOne() {
      const attempt = { squad: `squad${imports.length}`, saved: false }
      imports.push(attempt)
      await importSquad(app, party, attempt.squad, SQUAD)
      await shownAsSaved(app.page, `imported from ${attempt.squad}.matricule`)
      attempt.saved = true
    }

    for (let round = first; round < last; round++) {
      // Every nine rounds meet each ending with each copy.
      const ending = ENDINGS[round % 3]
      const copy = Object.keys(FOLDERS)[(round + Math.floor(round / 3)) % 3]
      if (dice(2) === 1) {
        await app.go('Vault')
        await app.button('Back up now').click()
        await expect(app.page.getByText('Backup made.')).toBeVisible()
      }
      await app.page.goto(`app://matricule/#/character/${id}`)
      await app.field('Name').waitFor()
      await edit()

      const work = dice(3) === 1 ? importOne : edit
      let isOver = false
      // The limit also holds for Chromium's shared memory, so it may end the page or the app. That is one more way to be killed.
      let hasCrashed = false
      app.page.on('crash', () => (hasCrashed = true)).on('close', () => (hasCrashed = true))
      const working = (async () => {
        for (let done = 0; !isOver && (work === edit || done < IMPORTS_A_ROUND); done++) await work()
      })().catch((error) => (app.isKilled || hasCrashed ? undefined : Promise.reject(error)))
      if (ending !== 'kill') {
        // Inside a mirror file, or inside the database's next write.
        const limit = dice(2) === 1 ? 4096 * dice(6) : statSync(logFile(app)).size + dice(20_000)
        await delay(dice(LATEST_FAULT_MS / 5))
        limitFileSize(app, limit)
      }
      await delay(dice(LATEST_FAULT_MS))
      isOver = true
      if (ending === 'short writes' && !hasCrashed) {
        limitFileSize(app, 'unlimited')
        // An import may have failed for good, but then it has said so.
        const refusal = app.page.locator('.toast.error').first().waitFor({ timeout: 0 })
        await Promise.race([working, refusal.catch(() => undefined)])
        await app.saved().catch((error) => (hasCrashed ? undefined : Promise.reject(error)))
      }
      await app.kill()
      await working

      if (round === first + 1)
        for (const [name, folder] of Object.entries(FOLDERS))
          if (existsSync(folder(app)))
            cpSync(folder(app), join(app.folder, `older-${name}`), { recursive: true })
      const what = `round ${round + 1}, after ${ending} and ${damage(app, copy, dice)}`
      await test.step(what, async () => {
        if (await start(app)) recoveries++
        const rows = await mirrored(app)
        const kept = Number(/\d+/.exec(rows.find((row) => row.id === id).data.name))
        expect(kept, what).toBeGreaterThanOrEqual(edits.lastSaved)
        edits.lastSaved = kept
        for (const { id: other, data } of party.filter((row) => !row.id.includes(id)))
          expect(rows.find((row) => row.id === other).data, what).toEqual(data)
        expect([named(rows, 'long-0').data.story, named(rows, 'long-1').data.story], what).toEqual([
          story,
          story,
        ])
        for (const attempt of imports) {
          const count = rows.filter((row) => row.id.startsWith(`${attempt.squad}-`)).length
          attempt.whole ??= attempt.saved || count > 0
          expect(count, `${attempt.squad} in ${what}`).toBe(attempt.whole ? SQUAD * 2 : 0)
        }
      })
    }

    const cut = imports.filter(({ saved }) => !saved)
    console.log(
      `${last - first} rounds: ${edits.saved} edits and ${imports.length - cut.length} imports shown as saved, all kept;`,
      `${cut.length} imports cut short, ${cut.filter(({ whole }) => whole).length} whole and the rest absent;`,
      `${recoveries} recoveries offered`,
    )
    // Under a limit on file size, Chromium cannot load the app's own code either, and says so.
    app.errors = []
  })
}
