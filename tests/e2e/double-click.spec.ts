import { expect, test } from './app'

/** The sergeant has 40 PV, 3 fate points, and a BR55 with 36 rounds that fires 3 in a salvo. */
function doubleClicker(app) {
  const { page } = app
  const press = (button) => (typeof button === 'string' ? app.button(button) : button).dblclick()
  const inDialog = (name) => page.getByRole('dialog').getByRole('button', { name, exact: true })
  const undoLabel = () => page.locator('button[aria-label^=Undo]').first().getAttribute('aria-label')

  /** One undo takes back all that the double click did: the step before it is next. */
  async function once(button) {
    const before = await undoLabel()
    await press(button)
    await expect.poll(undoLabel).not.toBe(before)
    await expect(page.getByRole('dialog')).toHaveCount(0)
    const done = await undoLabel()
    await app.menu('undo')
    await expect.poll(undoLabel).toBe(before)
    await app.menu('redo')
    await expect.poll(undoLabel).toBe(done)
  }

  async function through(opener, submit) {
    await press(opener)
    await once(inDialog(submit))
  }

  async function choose(menu, item) {
    await app.button(menu).click()
    await once(page.getByRole('menuitem', { name: item }).first())
  }
  return { once, through, choose }
}

test('a double click acts once on a sheet', async ({ app }) => {
  const page = await app.launch()
  const { once, through } = doubleClicker(app)
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').click()
  await once(app.button(/^Roll Attack: BR55/, false))
  await expect(app.panel('Weapons')).toContainText('33/36')
  await once(app.button(/^Roll Initiative/, false))

  await app.link('Play').click()
  const rifle = page.getByRole('group', { name: 'BR55 battle rifle' })
  await once(rifle.getByRole('button', { name: 'Salvo' }))
  await once(rifle.getByRole('button', { name: 'Reload' }))
  await once('Roll')
  await through('Take damage', 'Apply')
  await once('Fate point: cancel it')
  await expect(app.field('Hit points left')).toHaveValue('40')
  await expect(page.getByRole('slider', { name: 'Fate points' })).toHaveAttribute('aria-valuenow', '2')
  await through('Heal', 'Apply')
  for (const button of ['End of round', 'Climb', 'Ease off', 'Rest', 'Sleep 8 h']) await once(button)
  await through('Support request', 'Roll')
  await through('Drop pod', 'Roll')
  await through('Give an item', 'Give')

  await app.link('Progress').click()
  await through('End of mission', 'End the mission')
  await app.button('End of mission').click()
  await expect(page.getByRole('checkbox', { name: 'Record the mission and its XP' })).not.toBeChecked()
  await page.keyboard.press('Escape')
  await through('Award XP', 'Record')
  await through('Record a mission', 'Record')
  await once(app.button(/^Buy/, false).first())
  await once(app.button(/^Refund/, false))
})

test('a double click acts once on wounds, shields and supplies', async ({ app }) => {
  const page = await app.launch()
  const { once, choose } = doubleClicker(app)
  const type = async (name, value) => {
    await app.field(name).fill(String(value))
    await page.keyboard.press('Enter')
  }
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').click()
  await type('Hit points left', 18)
  await once(app.panel('Wounds').getByRole('button', { name: 'At random' }))
  await app.go('Party')
  await page
    .getByRole('article', { name: 'Inès' })
    .getByRole('textbox', { name: 'Hit points left' })
    .fill('17')
  await page.keyboard.press('Enter')
  await once(app.button(': roll where', false))

  await page.goBack()
  await page.getByRole('slider', { name: 'Bleeding' }).press('ArrowRight')
  await app.link('Play').click()
  await once('Bleed 5 min')
  await once(app.panel('Health').getByRole('button', { name: /Biofoam/i }))
  await app.link('Gear').click()
  await app.button('Add protection').click()
  await app.pick('Light energy shield')
  await page.keyboard.press('Escape')
  await app.link('Play').click()
  await type('Shield points left', 1)
  await once('Recharge the shield')

  await app.go('Roster')
  await app.link('Noor Sarrazin').click()
  await app.link('Gear').click()
  await choose('Actions for Smoke canister', 'Use')
})

test('a double click acts once in a melee, on first aid and on those who come and go', async ({ app }) => {
  const page = await app.launch()
  const { once, choose } = doubleClicker(app)
  async function recruit(side, template) {
    await side.getByRole('button', { name: 'Templates and stand-ins' }).click()
    await app.field(template).fill('1')
    await once(page.getByRole('dialog').last().locator('[type=submit]'))
  }
  await app.button('Ready-made party', false).click()
  await app.go('Fights')
  await app.button('New fight').click()
  await recruit(app.panel('Enemies'), 'Sangheili minor')
  await page.getByRole('tab', { name: 'Surprise and initiative' }).click()
  await app.field('Situation, for initiative: Inès Valcourt').fill('30')
  await app.button('Start the fight').click()

  // Each is taken back, so that the next finds the sergeant's turn unspent.
  await app.button('First aid').dblclick()
  await once(page.getByRole('dialog').locator('[type=submit]'))
  await app.menu('undo')
  await choose('Prolonged action', /./)
  await app.menu('undo')
  await choose('Engage', /Sangheili/)
  await choose('Manoeuvre', /./)
  await app.menu('undo')
  await page.getByRole('checkbox', { name: 'I roll real dice' }).check()
  await app.panel('Attack').getByRole('radio').last().press('Space')
  await app.button('Roll').click()
  await app.typeDice(2)
  await page.getByRole('checkbox', { name: 'I roll real dice' }).uncheck()
  await app.button('Fate: +5 (attack)').dblclick()
  await expect(app.panel('Attack').getByText('Fate point: +5')).toHaveCount(1)
  await once('Apply')
  await once('Let it pass')

  await choose('Actions for Kenji Haugen', 'Leave the field')
  await choose('Actions for Kenji Haugen', 'Take up the fight again')
  await choose('Actions for Kenji Haugen', 'Surrender')
  await choose('Actions for Tiago Fofana', 'Remove from the fight')
  await app.button('Reinforcements').click()
  await page
    .getByRole('listitem', { name: 'Enemies' })
    .getByRole('button', { name: 'Templates and stand-ins' })
    .click()
  await app.field('Unggoy minor').fill('1')
  await page.getByRole('dialog').last().locator('[type=submit]').click()
  await once('Roll initiative')
})

test('a double click acts once on the party, whose ticks are kept', async ({ app }) => {
  const page = await app.launch()
  const { once, through } = doubleClicker(app)
  await app.button('Ready-made party', false).click()
  await app.go('Party')
  const ticks = () => [
    app.page.getByRole('checkbox', { name: /Kenji Haugen/ }),
    app.page.getByRole('checkbox', { name: 'Secret roll' }),
  ]
  for (const tick of ticks()) await tick.click()
  await once('Roll for 3')
  await expect(page.getByRole('log').getByRole('article')).toHaveCount(3)
  await page.getByRole('textbox', { name: 'Bleeding' }).first().fill('1')
  await page.keyboard.press('Enter')
  await through('Let hours pass', 'Apply')
  await through('Award XP', 'Record')
  await through('End of mission', 'End the mission')

  await app.saved()
  await app.restart()
  await app.go('Party')
  await expect(ticks()[0]).not.toBeChecked()
  await expect(ticks()[1]).toBeChecked()
})

test('a double click acts once in a fight, whose review keeps its choices', async ({ app }) => {
  const page = await app.launch()
  const { once, choose } = doubleClicker(app)
  await app.button('Ready-made party', false).click()
  await app.go('Fights')
  await app.button('New fight').dblclick()
  await app.panel('Enemies').waitFor()
  await app.go('Fights')
  await page.locator('main a[href*="/fight/"]', { hasText: /Fight \d/ }).click()
  await app.panel('Enemies').getByRole('button', { name: 'Templates and stand-ins' }).click()
  await app.field('Unggoy minor').fill('2')
  await once(page.getByRole('dialog').locator('[type=submit]'))
  await page.getByRole('tab', { name: 'Surprise and initiative' }).click()
  await app.field('Situation, for initiative: Inès Valcourt').fill('30')
  await page.keyboard.press('Tab')
  await once('Start the fight')
  await expect(app.panel('Turn: Inès Valcourt')).toBeVisible()

  await once(app.button('Half move · Medium', false))
  await app.button('Target Unggoy minor 1', false).click()
  await app.button('Roll').dblclick()
  await once('Apply')
  await choose('Miscellaneous action', /Reload/)
  await once('Reaction')
  await once('Next turn')
  await choose('Engage', /./)
  await once(app.button('Flight test', false))
  await choose('Actions for Unggoy minor 2', 'The whole group surrenders')
  await once('End the fight')
  await once(app.panel('Loot').getByRole('button', { name: 'Take all' }).first())

  const experience = () => app.field('XP for Kenji Haugen')
  await experience().fill('33')
  await page.getByRole('main').getByRole('checkbox').first().uncheck()
  await app.go('Roster')
  await page.goBack()
  await expect(experience()).toHaveValue('33')
  await expect(page.getByRole('main').getByRole('checkbox').first()).not.toBeChecked()
  await once('Accept the results')
})
