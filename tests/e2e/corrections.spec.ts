import { expect, test } from './app'

async function openSergeant(app, options = {}) {
  await app.launch(options)
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').click()
}

test('Escape leaves no mark on a copy, a field goes back to the library, and magazines follow', async ({
  app,
}) => {
  await openSergeant(app)
  const { page } = app
  const dialog = page.getByRole('dialog')
  await app.link('Gear').click()
  await app
    .panel('Weapons')
    .getByRole('button', { name: /^Edit .*BR55/ })
    .click()
  const damage = app.field('Damage')
  const giveBack = app.button('Damage: revert to 16')
  await damage.focus()
  const untouched = await dialog.textContent()
  await page.keyboard.type('18')
  await expect(giveBack).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(damage).toHaveValue('16')
  await expect(giveBack).toBeHidden()
  await expect(dialog).toHaveText(untouched)

  await damage.fill('18')
  await app.field('Calibre').fill('')
  await page.keyboard.type('8 mm')
  await expect(dialog.getByRole('status')).toContainText('Magazines of this calibre')
  await giveBack.click()
  await expect(damage).toHaveValue('16')
  await expect(giveBack).toBeHidden()
})

test('the palette keeps the first letters, and leaves a sheet for one in another campaign', async ({
  app,
}) => {
  await openSergeant(app, { size: [1024, 700] })
  const { page } = app
  await app.button('Roll Strength +3').click()
  await app.button('My campaign').click()
  await page.getByRole('menuitem', { name: 'New campaign' }).click()
  await app.field('Campaign name').fill('My campaign')
  await page.keyboard.press('Enter')
  await expect(app.button('My campaign 2')).toBeVisible()
  await app.field('Campaign name').fill('my campaign')
  await expect(page.getByRole('alert')).toHaveText('Another campaign already has this name.')
  const long = 'Operation Cold Harvest, the second season on Reach'
  await app.field('Campaign name').fill(long)
  const shown = app.button(long).locator('span')
  expect(await shown.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0)

  await app.go('Roster')
  await app.button('Blank character', false).first().click()
  await app.field('Name').fill('   ')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Unnamed')
  await page.keyboard.press('Control+k')
  await page.keyboard.type('valc')
  const query = page.getByRole('dialog').getByRole('combobox')
  await expect(query).toBeFocused()
  await page.keyboard.type('ourt')
  await expect(query).toHaveValue('valcourt')
  await expect(page.getByRole('option', { selected: true })).toContainText('Inès Valcourt')
  await page.keyboard.press('Enter')
  await expect(app.field('Name')).toHaveValue('Inès Valcourt')
  await expect(app.button('My campaign')).toBeVisible()
})
