import { expect, test } from './app'
import { doubleClicker } from './double-clicker'

test('with ECHO alone, a double click adds, draws and tests once', async ({ app }) => {
  await app.launch()
  const { stored, press } = doubleClicker(app)
  const primary = app.panel('ECHO').locator('.button.primary')
  const solo = async () => (await stored('solo'))[0]
  await app.goToEcho()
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

/** With this seed, the first card drawn has a hero shoot with its group. */
const GROUP_SHOT = '31'

test('with ECHO alone, a double click answers, gathers, reorders and starts again once', async ({ app }) => {
  const page = await app.launch()
  const { stored, press, picture } = doubleClicker(app)
  const solo = async () => (await stored('solo'))[0]
  const open = async () => (await solo()).echo.activations.at(-1)
  const queue = page.getByRole('list', { name: 'Activation order' }).locator('.name')
  async function fromMenu(name, item) {
    await app.button(`ECHO: Actions for ${name}`).click()
    await press(page.getByRole('menuitem', { name: item }))
  }
  /** The press changes the game, and one Undo takes all of it back. */
  async function once(pressing) {
    const before = await solo()
    await (typeof pressing === 'string' ? press(pressing) : pressing())
    await expect.poll(solo).not.toEqual(before)
    const after = await solo()
    await app.menu('undo')
    await expect.poll(solo).toEqual(before)
    await app.menu('redo')
    await expect.poll(solo).toEqual(after)
  }
  await app.goToEcho()
  await app.field('Names, one a line').fill('Chief *\nOrc x4')
  await press('Add the figures')
  await app.seed(GROUP_SHOT)
  await expect.poll(solo).toMatchObject({ seed: Number(GROUP_SHOT) })

  await once(() => fromMenu('Orc 3', 'Nearer: move up'))
  await expect(queue).toHaveText(['Chief', 'Orc 1', 'Orc 3', 'Orc 2', 'Orc 4'])
  await once(() => fromMenu('Chief', 'Activate now'))
  await once('Failed')
  await once('Confirm the conditions')
  await once('Correct the conditions')
  expect(await open()).toMatchObject({ command: 'failed', row: null })
  for (let count = 0; count < 3; count++) await app.menu('undo')
  await once('Passed')
  await once('Have Orc 1 act with the group')
  expect((await open()).companionIds).toHaveLength(1)
  await picture('echo-group')
  await once('All')
  await once('Finish the activation')
  await once('Next cycle')
  expect((await solo()).echo).toMatchObject({ cycle: 2, activations: [] })

  await once(() => press(page.getByRole('switch', { name: 'Orc 4 is a hero' })))
  await once(() => fromMenu('Orc 1', 'Put out of action'))
  await once('Bring Orc 1 back')
  await once('New game')
  await once(() => fromMenu('Orc 2', 'Delete'))
  await once('Empty the list')
})

test('in a fight, a double click gathers ECHO’s group and finishes from the resolver once', async ({
  app,
}) => {
  const page = await app.launch({ size: [1024, 700] })
  const { fight, press, step, raise, prepare, choose, picture } = doubleClicker(app)
  await choose('Cry Havoc')
  await raise('New band', 'Reivers', { Knight: 1 })
  await raise('New band', 'Garrison', { Sergeant: 1, Archer: 3 })
  await prepare('Reivers', 'Garrison')
  await app.seed(GROUP_SHOT)
  await step('Start the fight')
  await step('End the turn')
  await step('Draw for Sergeant')
  await step('Passed')
  const { echo } = await step('Have Archer 1 act with the group')
  expect(echo.activations[0].companionIds).toHaveLength(1)

  await press(page.getByRole('button', { name: /^Resolve: / }))
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Shoot')
  expect((await fight()).echo).toEqual(echo)
  await step('Roll')
  await picture('echo-resolver')
  const finished = await step(page.locator('.anchor').getByRole('button', { name: 'Finish the activation' }))
  expect(finished.echo.activations).toMatchObject([{ done: true }])
})
