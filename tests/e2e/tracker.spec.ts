import { expectAccessible } from './accessibility'
import { expect, test } from './app'

test('runs turns: surprise, the budget, bleeding, first aid, a melee, reinforcements and loot', async ({
  app,
}) => {
  const page = await app.launch()
  const row = (name) =>
    page.getByRole('list', { name: 'Turn order' }).getByRole('listitem', { name, exact: true })
  const hitPoints = (name) => row(name).getByRole('textbox', { name: /Hit points/ })
  const choose = async (menu, item) => {
    await app.button(menu).click()
    await page.getByRole('menuitem', { name: item, exact: true }).click()
  }
  const type = async (field, value) => {
    await field.fill(String(value))
    await field.press('Enter')
  }
  async function recruit(side, template, count) {
    await side.getByRole('button', { name: 'Templates and stand-ins' }).click()
    await app.field(template).fill(String(count))
    await page.getByRole('dialog').last().locator('[type=submit]').click()
  }

  await app.go('Fights')
  await app.button('New fight').click()
  await recruit(app.panel('Players'), 'Corpsman', 1)
  await recruit(app.panel('Enemies'), 'Unggoy minor', 2)
  await page.getByRole('tab', { name: 'Surprise and initiative' }).click()
  await page.getByRole('checkbox', { name: 'Surprised: Enemies' }).check()
  await app.field('Situation, for initiative: Corpsman 1').fill('30')
  await app.button('Start the fight').click()

  const left = page.getByRole('list', { name: 'What is left' })
  await expect(left).toHaveText(/Move 1\s*Attacks 2\s*Misc. 3/)
  await app.button('Half move · Medium', false).click()
  await expect(left).toHaveText(/Move 0\s*Attacks 1\s*Misc. 2/)
  await app.button('Full move · Slow', false).click()
  await expect(page.locator('.toast', { hasText: 'One move a turn' })).toBeVisible()
  // The offer to overrule lasts only while nothing else happens.
  await app.go('Fights')
  await expect(app.button('Overrule')).toBeHidden({ timeout: 2000 })
  await app.link('Resume the fight').click()
  await app.button('Full move · Slow', false).click()
  await expect(app.button('Overrule')).toBeVisible()
  await choose('Cover: Unggoy minor 1', 'Sees attacks coming')
  await expect(app.button('Overrule')).toBeHidden({ timeout: 2000 })
  await app.menu('undo')

  await choose('Actions for Corpsman 1', 'Wounds, weapons and tests…')
  await page.getByRole('slider', { name: 'Bleeding' }).press('ArrowRight')
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click()
  const full = Number(await hitPoints('Corpsman 1').inputValue())

  // The surprised are skipped, so the next turn is the corpsman's again.
  await app.button('Next turn').click()
  await expect(page.getByRole('status').filter({ hasText: 'Round 2' })).toContainText('Corpsman 1')
  await expect(hitPoints('Corpsman 1')).toHaveValue(String(full - 1))
  await app.button('First aid').click()
  await app.button('Heal').click()
  await expect(hitPoints('Corpsman 1')).toHaveValue(String(full))
  await app.menu('undo')
  await expect(hitPoints('Corpsman 1')).toHaveValue(String(full - 1))

  await choose('Engage', 'Unggoy minor 2')
  await expect(app.button('Target Unggoy minor 2', false)).toHaveAttribute('aria-pressed', 'true')
  await app.button('Next turn').click()
  await expect(app.panel('Turn: Unggoy minor 2')).toContainText('In melee with Corpsman 1')
  await expectAccessible(app)

  await app.button('Reinforcements').click()
  await recruit(page.getByRole('listitem', { name: 'Enemies' }), 'Unggoy minor', 1)
  await app.button('Roll initiative').click()
  await expect(app.field('Initiative: Unggoy minor 3')).toHaveValue(
    await app.field('Initiative: Unggoy minor 1').inputValue(),
  )

  await type(hitPoints('Unggoy minor 2'), 0)
  await choose('Actions for Unggoy minor 1', 'The whole group surrenders')
  await expect(page.getByText('Holding the field: Players')).toBeVisible()
  await page.getByRole('tab', { name: 'Loot' }).click()
  const spoils = app.panel('Loot').getByRole('listitem')
  await expect(spoils).toHaveCount(3)
  await expectAccessible(app)
  await spoils.first().getByRole('button', { name: 'Take all' }).click()
  await expect(spoils).toHaveCount(2)
})

test('keeps 14 wounded figures in view, folds the dead away, and undoes its steps after a restart', async ({
  app,
}) => {
  const page = await app.launch()
  const order = () => app.page.getByRole('list', { name: 'Turn order' })
  const rows = () => order().locator('.figure')
  const row = (name) => order().getByRole('listitem', { name, exact: true })
  const choose = async (menu, item) => {
    await app.button(menu).click()
    await page.getByRole('menuitem', { name: item, exact: true }).click()
  }
  const picture = (name) =>
    process.env.PICTURES && app.page.screenshot({ path: `${process.env.PICTURES}/${name}.png` })

  await app.button('Ready-made party', false).click()
  await app.go('Fights')
  await app.button('New fight').click()
  await app.panel('Enemies').getByRole('button', { name: 'Templates and stand-ins' }).click()
  await app.field('Unggoy minor').fill('8')
  await app.field('Sangheili minor').fill('2')
  await page.getByRole('dialog').locator('[type=submit]').click()
  await page.getByRole('tab', { name: 'Surprise and initiative' }).click()
  await page.getByRole('combobox', { name: /^Cover: Unggoy minor 1/ }).selectOption({ label: 'Light (+3)' })
  await app.field('Situation, for initiative: Inès Valcourt').fill('30')
  await picture('opening')
  await app.button('Start the fight').click()
  await expect(row('Unggoy minor 8')).toContainText('Cover +3')

  for (const name of ['Kenji Haugen', 'Unggoy minor 2', 'Unggoy minor 3', 'Sangheili minor 1']) {
    const field = row(name).getByRole('textbox', { name: /Hit points/ })
    await field.fill('3')
    await field.press('Enter')
    for (const condition of ['Dazed', 'Prone']) await choose(`Conditions and handicaps: ${name}`, condition)
  }
  await choose('Conditions and handicaps: Unggoy minor 4', 'Your own condition…')
  await page.getByRole('dialog').getByLabel('Name').fill('Panicked')
  await page.keyboard.press('Enter')
  await expect(row('Unggoy minor 4')).toContainText('Panicked')
  await choose('Cover: Unggoy minor 1', 'No cover')
  await choose('Cover: Unggoy minor 1', 'Same cover for its group')
  await expect(row('Unggoy minor 8')).not.toContainText('Cover')
  await choose('Engage', 'Sangheili minor 2')
  await expect(rows()).toHaveCount(14)
  await picture('tracker')
  for (const each of await rows().all()) await expect(each).toBeInViewport({ ratio: 1 })
  await expectAccessible(app)

  await page.keyboard.press('F8')
  await expect(row('Inès Valcourt').locator('.who')).toBeFocused()
  await page.keyboard.press('F8')
  await expect(page.locator('.attack :focus')).toHaveCount(1)

  await app.button('Target Unggoy minor 8', false).click()
  await app.resize(1024, 600)
  for (const top of [0, 1000]) {
    await order().evaluate((list, scrollTop) => list.scrollTo(0, scrollTop), top)
    for (const name of ['Inès Valcourt', 'Unggoy minor 8'])
      await expect(row(name)).toBeInViewport({ ratio: 0.9 })
  }
  await picture('small')
  await app.resize(1360, 860)

  await row('Unggoy minor 5')
    .getByRole('textbox', { name: /Hit points/ })
    .fill('0')
  await page.keyboard.press('Enter')
  await choose('Actions for Unggoy minor 5', 'Wounds, weapons and tests…')
  await page.getByRole('dialog').getByRole('radio', { name: 'Dead' }).click()
  await expect(rows()).toHaveCount(13)
  await app.button('Dead (1)').click()
  await expect(rows()).toHaveCount(14)

  await app.saved()
  await app.restart()
  await app.go('Fights')
  await app.link('Resume the fight').click()
  await expect(rows()).toHaveCount(13)
  await expect(app.button(/^Undo/, false)).toBeEnabled()
  await app.menu('undo')
  await expect(rows()).toHaveCount(14)
})

test('a one-round condition lasts into its bearer’s turn, given in the tracker or on the sheet', async ({
  app,
}) => {
  const page = await app.launch()
  const row = (name) =>
    page.getByRole('list', { name: 'Turn order' }).getByRole('listitem', { name, exact: true })
  await app.button('Ready-made party', false).click()
  await app.go('Fights')
  await app.button('New fight').click()
  await app.panel('Enemies').getByRole('button', { name: 'Templates and stand-ins' }).click()
  await app.field('Unggoy minor').fill('1')
  await page.getByRole('dialog').locator('[type=submit]').click()
  await page.getByRole('tab', { name: 'Surprise and initiative' }).click()
  await app.field('Situation, for initiative: Inès Valcourt').fill('40')
  await app.button('Start the fight').click()
  for (const [name, initiative] of Object.entries({ 'Unggoy minor 1': '36', 'Kenji Haugen': '35' })) {
    await app.field(`Initiative: ${name}`).fill(initiative)
    await page.keyboard.press('Enter')
  }

  await app.button('Conditions and handicaps: Unggoy minor 1').click()
  await page.getByRole('menuitem', { name: 'Dazed', exact: true }).click()
  await app.button('Actions for Kenji Haugen').click()
  await page.getByRole('menuitem', { name: /sheet/ }).click()
  await app.button('Dazed').click()
  await page.goBack()
  for (const name of ['Unggoy minor 1', 'Kenji Haugen']) {
    await app.button('Next turn').click()
    await expect(row(name)).toHaveAttribute('aria-current', 'true')
    await expect(row(name)).toContainText('Dazed')
  }
})
