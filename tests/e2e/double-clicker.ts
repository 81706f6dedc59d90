import { expect } from './app'
import { playedRows } from './stored'

/** Each button is double-clicked, and what the database then holds is read. */
export function doubleClicker(app) {
  const { page } = app
  async function stored(type) {
    await app.saved()
    return (await playedRows(page)).filter((row) => row.type === type && !row.deleted).map(({ data }) => data)
  }
  const fight = async () => (await stored('fight'))[0]
  const press = (button) => (typeof button === 'string' ? app.button(button) : button).dblclick()

  async function step(button) {
    const { steps } = await fight()
    await press(button)
    await expect.poll(async () => (await fight()).steps).toBe(steps + 1)
    return fight()
  }

  async function raise(newBand, name, counts) {
    const [[{ squads }], figures] = [
      (await stored('campaign')).filter(({ game }) => game !== 'halo'),
      await stored('character'),
    ]
    await press(newBand)
    await app.field('Name').fill(name)
    await press('Add figures')
    await press('Add')
    await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('Give at least one profile a count.')
    for (const [profile, count] of Object.entries(counts))
      await app.field(`How many: ${profile}`).fill(String(count))
    await press('Add')
    const added = Object.values(counts).reduce((sum, count) => sum + count)
    await expect.poll(async () => (await stored('character')).length).toBe(figures.length + added)
    expect((await stored('campaign')).flatMap((it) => it.squads)).toHaveLength(squads.length + 1)
  }

  async function prepare(mine, theirs, { echo = true } = {}) {
    await app.go('Fights')
    await press(app.button('New fight').first())
    await press(app.button(`Field ${mine}`).first())
    await press(app.button(`Field ${theirs}`).last())
    await app.seed('7')
    if (echo) await page.getByRole('checkbox', { name: `ECHO plays ${theirs}` }).check()
    expect(await stored('fight')).toHaveLength(1)
  }

  async function letEchoPlay() {
    const primary = app.panel('ECHO').locator('.button.primary')
    await expect(primary).toBeVisible()
    while ((await primary.count()) > 0) await step(primary)
  }

  async function choose(game) {
    await page.getByRole('radio', { name: game }).click()
    await app.button('Raise a force', false).click()
  }

  const tab = (name) => page.getByRole('tab', { name, exact: true }).click()
  const box = (name) => page.getByRole('tabpanel').getByRole('checkbox', { name: new RegExp(`^${name}`) })
  const mark = async (role, ...names) => {
    for (const name of names) await app.button(`${role}: ${name}`).click()
  }
  return {
    stored,
    fight,
    press,
    step,
    raise,
    prepare,
    letEchoPlay,
    choose,
    tab,
    box,
    mark,
    picture: (name) => app.picture(name),
  }
}
