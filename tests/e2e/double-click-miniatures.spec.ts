import { join } from 'node:path'
import { expect, test } from './app'
import { playedRows } from './stored'

/** Each button is double-clicked, and what the database then holds is read. */
function doubleClicker(app) {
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

  async function prepare(mine, theirs) {
    await app.go('Fights')
    await press(app.button('New fight').first())
    await press(app.button(`Field ${mine}`).first())
    await press(app.button(`Field ${theirs}`).last())
    await app.field('Dice seed').fill('7')
    await page.getByRole('checkbox', { name: `ECHO plays ${theirs}` }).check()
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
  const picture = (name) =>
    process.env.PICTURES && page.screenshot({ path: join(process.env.PICTURES, `${name}.png`) })
  return { stored, fight, press, step, raise, prepare, letEchoPlay, choose, tab, box, mark, picture }
}

test('in Cry Havoc, a double click acts once, and ticks belong to one action', async ({ app }) => {
  const page = await app.launch()
  const { stored, fight, press, step, raise, prepare, letEchoPlay, choose, tab, box, mark, picture } =
    doubleClicker(app)
  await choose('Cry Havoc')
  await raise('New band', 'Reivers', { Knight: 3 })
  await raise('New band', 'Garrison', { Sergeant: 1, Archer: 2 })
  await picture('cry-havoc-band')
  await press('Custom figure')
  await expect(app.field('Name')).toHaveValue('Custom figure')
  expect(await stored('character')).toHaveLength(7)
  await app.menu('undo')
  await prepare('Garrison', 'Reivers')
  expect((await step('Start the fight')).flow.played).toEqual([])

  await mark('Acts', 'Archer 1')
  await mark('Target', 'Knight 1')
  await box('Charge').check()
  await mark('Acts', 'Sergeant', 'Archer 1')
  await expect(box('Charge')).not.toBeChecked()
  await box('Defender encircled').check()
  await page.getByRole('combobox', { name: 'Result read on my sheet' }).selectOption({ index: 3 })
  await step('Apply')
  await expect(box('Defender encircled')).not.toBeChecked()
  await expect(page.getByText('Has already attacked this turn: Sergeant.')).toBeVisible()
  await picture('cry-havoc-fight')

  await tab('Volley')
  await mark('Acts', 'Archer 1', 'Archer 2')
  await mark('Target', 'Knight 2', 'Knight 3')
  await page.getByRole('combobox', { name: 'Range' }).selectOption({ index: 2 })
  await step('Roll')
  await expect(page.getByText('Has already shot this turn: Archer 1.')).toBeVisible()

  await app.button('Clear the selection').click()
  await mark('Acts', 'Archer 1')
  await tab('Formations')
  await step('Apply')
  await tab('Morale')
  await app.field('Tests at once').fill('3')
  await mark('Acts', 'Archer 2', 'Archer 1')
  await expect(app.field('Tests at once')).toHaveValue('1')
  await step('Roll')
  await tab('States')
  await step('Tired')
  await mark('Acts', 'Sergeant', 'Archer 2')
  await step('Off the table')
  expect((await step('Skip')).flow.owed).toEqual([])

  expect((await step('End the turn')).flow.played).toHaveLength(1)
  await app.button('End the turn').click()
  await expect(page.getByText(/ECHO has yet to play Knight/)).toBeVisible()
  await letEchoPlay()
  expect((await step('End the turn')).round).toBe(2)

  await mark('Acts', 'Archer 1')
  await app.button('Actions for Archer 1').click()
  expect((await step(page.getByRole('menuitem', { name: 'Remove from the fight' }))).fighters).toHaveLength(5)
  await step('End the fight')
  expect((await fight()).phase).toBe('review')
})

test('in the skirmish, a double click acts once, and a corrected count is kept', async ({ app }) => {
  const page = await app.launch()
  const { press, step, raise, prepare, letEchoPlay, choose, tab, box, mark, picture } = doubleClicker(app)
  const phase = async (button = 'Next phase') => (await step(button)).flow.phase
  await choose('D20 Skirmish')
  await raise('New squad', 'Anton', { Grenadier: 1 })
  await raise('New squad', 'Baker', { Ranger: 2, 'Armoured car': 1 })
  await prepare('Baker', 'Anton')
  await step('Start the fight')
  await letEchoPlay()
  const ordered = await step(page.getByRole('group', { name: 'Order: Baker' }).getByRole('button').last())
  expect(ordered.fighters.slice(0, 3).map(({ status }) => status.order)).toEqual(Array(3).fill('moveFire'))
  expect([await phase(), await phase()]).toEqual(['firstFire', 'movement'])

  await app.button('Ranger 1').click()
  await app.field('Distance (cm)').last().fill('4')
  await step('Make the move')
  await app.button('Armoured car').click()
  await picture('skirmish-drive')
  await step('Make the move')
  expect(await phase()).toBe('secondFire')

  await app.button('Ranger 1').click()
  await mark('Target', 'Grenadier')
  await box('Silencer').check()
  await app.field('Other modifier').fill('30')
  await picture('skirmish-fight')
  await step('Shoot')
  await expect(box('Silencer')).not.toBeChecked()

  await tab('Melee')
  await box('Overrule').check()
  await app.field('Other modifier').fill('30')
  await step('Strike')
  await tab('State')
  await step(page.getByRole('tabpanel').locator('.button.primary'))

  await tab('Blast')
  await mark('Target', 'Grenadier')
  expect((await step('Add an explosion')).flow.blasts).toHaveLength(1)
  await mark('Target', 'Grenadier')
  await picture('skirmish-blast')
  await app.field('Distance (cm)').last().fill('10')
  await step('Settle for 1 figure')
  expect([await phase(), await phase()]).toEqual(['melee', 'morale'])

  await app.button('Grenadier’s group', false).click()
  const explosions = app.field('Explosions within 20 cm')
  await expect(explosions).toHaveValue('1')
  await explosions.fill('3')
  await tab('State')
  await tab('Morale')
  await expect(explosions).toHaveValue('3')
  await picture('skirmish-morale')
  await step('Test morale')
  expect((await step('Next turn')).round).toBe(2)
  await press('End the fight')
  await expect(app.button('End the fight')).toHaveCount(0)
})

test('with ECHO alone, a double click adds, draws and tests once', async ({ app }) => {
  await app.launch()
  const { stored, press } = doubleClicker(app)
  const primary = app.panel('ECHO').locator('.button.primary')
  const solo = async () => (await stored('solo'))[0]
  await app.go('ECHO')
  await app.field('Names, one a line').fill('Archer* x2')
  await press('Add the figures')
  await press(primary)
  await expect
    .poll(solo)
    .toMatchObject({ figures: { length: 2 }, echo: { activations: [{ command: 'due' }] } })
  await press(primary)
  await expect(primary).not.toHaveText('Test command')
  const [{ command, situation, done }] = (await solo()).echo.activations
  expect([command === 'due', situation?.H ?? false, done]).toEqual([false, false, false])
})
