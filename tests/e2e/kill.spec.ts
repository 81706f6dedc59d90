import { setTimeout as delay } from 'node:timers/promises'
import { seededDice } from '@/rules/core/step'
import { expect, test } from './app'
import { importSquad, mirrored, mirrorRows, named } from './stored'

const KILLS = Number(process.env.KILLS ?? 4)
const SEED = Number(process.env.KILL_SEED ?? 117)
const LATEST_KILL_MS = 1500
/** With their portraits, more rows than the mirror takes in one batch. */
const SQUAD = 25

/** Resolves once the window shows `text` and “Saved” together. Polled closely, to leave the app no slack. */
const shownAsSaved = (page, text) =>
  page.waitForFunction(
    (wanted) =>
      document.querySelector('[data-testid=save-status].saved') &&
      document.body.textContent!.includes(wanted),
    text,
    { polling: 2 },
  )

test(`killed at ${KILLS} random moments, it keeps all that it showed as saved and no half import`, async ({
  app,
}) => {
  test.setTimeout(60_000 + KILLS * 60_000)
  const dice = seededDice(SEED)
  await app.launch()
  await app.button('Ready-made party', false).click()
  await app.link('Noor Sarrazin').click()
  await app.field('Name').fill('Edit 0.')
  const party = await mirrored(app)
  const { id } = named(party, 'Edit 0.')
  const edits = { last: 0, lastSaved: 0, saved: 0 }
  const imports: { squad: string; saved: boolean; whole?: boolean }[] = []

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

  for (let round = 0; round < KILLS; round++) {
    const work = round % 2 === 0 ? edit : importOne
    await app.page.goto(`app://matricule/#/character/${id}`)
    await app.field('Name').waitFor()
    let killed = false
    const working = (async () => {
      while (!killed) await work()
    })().catch((error) => (killed ? undefined : Promise.reject(error)))
    await Promise.race([working, delay(dice(LATEST_KILL_MS))])
    killed = true
    await app.kill()
    await working
    expect(() => mirrorRows(app), 'no mirror file is cut short').not.toThrow()

    await app.launch()
    const rows = await mirrored(app)
    const kept = Number(/\d+/.exec(rows.find((row) => row.id === id).data.name))
    expect(kept, `round ${round}`).toBeGreaterThanOrEqual(edits.lastSaved)
    for (const attempt of imports) {
      const count = rows.filter((row) => row.id.startsWith(`${attempt.squad}-`)).length
      attempt.whole ??= attempt.saved || count > 0
      expect(count, `${attempt.squad} in round ${round}`).toBe(attempt.whole ? SQUAD * 2 : 0)
    }
  }

  expect(edits.saved).toBeGreaterThan(0)
  const cut = imports.filter(({ saved }) => !saved)
  console.log(
    `${KILLS} kills: ${edits.saved} edits and ${imports.length - cut.length} imports shown as saved, all kept;`,
    `${cut.length} imports cut short, of which ${cut.filter(({ whole }) => whole).length} whole and the rest absent`,
  )
})
