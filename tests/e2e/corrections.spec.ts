import { readFileSync, writeFileSync } from 'node:fs'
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

test('a returned advance taken without its XP waits to be overruled', async ({ app }) => {
  await app.launch({ language: 'fr_FR', size: [1024, 700] })
  const { page } = app
  await app.button('Escouade prête', false).click()
  await app.link('Inès Valcourt').click()
  const path = await app.saveAs('ines.matricule')
  await app.menu('export')
  await expect(page.getByText('ines.matricule')).toBeVisible()
  const file = JSON.parse(readFileSync(path, 'utf8'))
  const { build } = file.records.find(({ type }) => type === 'character').data.sheet
  const gain = { kind: 'score', id: 'strength', points: 5 }
  build.scores.strength += 5
  build.ledger.push(
    { uid: 'a', date: '2552-08-30', kind: 'award', title: 'Prime', amount: 150 },
    { uid: 'b', date: '2026-01-01', kind: 'purchase', label: 'Force', gain, amount: -110 },
  )
  writeFileSync(path, JSON.stringify(file))
  await app.willOpen(path)
  await app.menu('import')

  const dialog = page.getByRole('dialog')
  const overrule = dialog.getByRole('checkbox', { name: 'Passer outre' })
  await dialog.getByRole('checkbox', { name: /Prime/ }).uncheck()
  await expect(dialog.getByRole('alert')).toContainText(/tomberait à .110 XP/)
  await dialog.locator('[type=submit]').click()
  await expect(overrule).toBeFocused()
  await page.keyboard.press('Space')
  await page.keyboard.press('Enter')
  await expect(dialog).toBeHidden()
})

test('a skirmish figure gives a field back too, and the palette goes from game to game', async ({ app }) => {
  await openSergeant(app)
  const { page } = app
  await app.button('My campaign').click()
  await page.getByRole('menuitem', { name: 'New campaign' }).click()
  await app.field('Campaign name').fill('Front')
  await page.getByRole('dialog').getByRole('radio', { name: 'D20 Skirmish' }).click()
  await page.getByRole('dialog').locator('[type=submit]').click()
  await app.go('Squads')
  await app.button('New squad').click()
  await app.button('Add figures').click()
  await page.getByRole('dialog').getByLabel('How many: Ranger', { exact: true }).fill('1')
  await app.button('Add').click()
  await app.panel('Figures').getByRole('link').click()
  await app.button('Edit Ranger').click()
  const name = page.getByRole('dialog').getByRole('textbox', { name: 'Name', exact: true })
  await name.fill('Scout')
  await app.button('Name: revert to Ranger').click()
  await expect(name).toHaveValue('Ranger')
  await expect(app.button('Name: revert to Ranger')).toBeHidden()
  await app.button('Done').click()

  await app.go('Fights')
  await app.button('New fight').first().click()
  await expect(page).toHaveURL(/#\/fight\//)
  await page.keyboard.press('Control+k')
  await page.keyboard.type('valcourt')
  await page.getByRole('option', { name: /Inès Valcourt/ }).click()
  await expect(app.field('Name')).toHaveValue('Inès Valcourt')
})
