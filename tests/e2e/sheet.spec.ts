import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'

async function openSergeant(app) {
  await app.launch()
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').click()
}

test('a bad entry is explained beside its field, and the last good value stays', async ({ app }) => {
  await openSergeant(app)
  const dexterity = app.field('Dexterity')
  for (const [typed, cause] of [
    ['150', 'The value runs from 0 to 100. 42 is kept.'],
    ['4x', 'Enter a number from 0 to 100. 42 is kept.'],
  ]) {
    await dexterity.focus()
    await app.page.keyboard.type(typed)
    await expect(app.page.getByRole('alert')).toHaveText(cause)
    await dexterity.blur()
    await expect(dexterity).toHaveValue('42')
  }
  await expect(app.button('Undo: Ready-made party')).toBeVisible()
})

test('a number explains itself on focus, takes an adjustment, and rolls', async ({ app }) => {
  await openSergeant(app)
  await app.field('Hit points left').focus()
  await app.page.keyboard.press('Tab')
  await app.page.keyboard.press('Tab')
  await expect(app.page.getByRole('tooltip')).toContainText(
    /\+6\s*Marine armour\s*House\s*\+4\s*Bonus: Dexterity 42\s*Book I\.2\.1/,
  )

  await app.page.keyboard.press('Enter')
  await app.field('Reason').fill('Lucky charm')
  await app.page.keyboard.press('Enter')
  await expect(app.page.getByRole('dialog', { name: 'Armour class: 11' })).toContainText('Lucky charm')
  await app.page.keyboard.press('Escape')

  await app.page.getByLabel('I roll real dice').check()
  await app.button('Roll Strength +3').click()
  await app.typeDice(16)
  await expect(app.page.getByRole('log').getByRole('article')).toContainText(/Strength\s*16\s*\+3\s*= 19/)
})

test('crossing a threshold asks for a body part, whose handicap then counts', async ({ app }) => {
  await openSergeant(app)
  await app.field('Hit points left').fill('29')
  await app.page.keyboard.press('Enter')
  await app.button('Head (D20: 1–2), unhurt').click()
  await expect(app.button('Roll Strength +2')).toBeVisible()

  await app.field('Hit points left').fill('30')
  await app.page.keyboard.press('Enter')
  await app.button('Healed: clear it').click()
  await expect(app.button('Roll Strength +3')).toBeVisible()
})

test('a custom entry is made on the spot, and markup in its name stays text', async ({ app }) => {
  await openSergeant(app)
  await app.button('Add a weapon').click()
  await app.page.getByRole('combobox').fill('<img src=x> {gun}')
  await app.button('Weapon').click()
  await app.field('Damage').fill('21')
  await app.button('Done').click()
  await expect(app.button('Damage: <img src=x> {gun}: 21')).toBeVisible()
})

test('the roster duplicates, deletes with an undo, exports and imports', async ({ app }) => {
  await openSergeant(app)
  const picture = join(app.folder, 'face.png')
  await app.page.screenshot({ path: picture })
  await app.willOpen(picture)
  await app.button('Choose a portrait').click()
  await expect(app.button('Choose a portrait').locator('img')).toBeVisible()

  const act = async (name, action) => {
    await app.button(`Actions for ${name}`).click()
    await app.page.getByRole('menuitem', { name: action }).click()
  }
  await app.go('Roster')
  await act('Inès Valcourt', 'Duplicate')
  await act('Inès Valcourt (copy)', 'Delete')
  await expect(app.page.getByText('4 characters')).toBeVisible()
  await app.button('Undo').click()
  await expect(app.page.getByText('5 characters')).toBeVisible()

  const path = await app.saveAs('ines.matricule')
  await act('Inès Valcourt', 'Export…')
  await expect(app.page.getByText('ines.matricule was saved.')).toBeVisible()
  const damaged = join(app.folder, 'damaged.matricule')
  writeFileSync(damaged, readFileSync(path).subarray(0, 5000))

  await app.close()
  app.profile = join(app.folder, 'another-computer')
  await app.launch()
  await app.willOpen(damaged)
  await app.menu('import')
  await expect(app.page.getByRole('alert')).toContainText(
    'damaged.matricule: the file is damaged: it breaks off',
  )
  await expect(app.button('Undo')).toBeDisabled()

  await app.willOpen(path)
  await app.menu('import')
  await expect(app.button('Armour class: 10')).toBeVisible()
  await expect(app.button('Choose a portrait').locator('img')).toBeVisible()
})

test('hit points typed without Enter reach an export, and survive closing', async ({ app }) => {
  await openSergeant(app)
  // A name typed without its ending gets one.
  const path = `${await app.saveAs('Sgt. Valcourt')}.matricule`
  await app.field('Hit points left').fill('33')
  await app.page.keyboard.press('Control+e')
  await expect.poll(() => existsSync(path)).toBe(true)
  await expect(app.button('Undo: Hit points (Inès Valcourt)')).toBeVisible()

  await app.field('Hit points left').fill('31')
  await app.restart()
  await app.link('Inès Valcourt').click()
  await expect(app.field('Hit points left')).toHaveValue('31')
})

test('undo first drops what a field has not taken, and spares the edit before', async ({ app }) => {
  await openSergeant(app)
  await app.field('Strength').fill('55')
  for (const [name, typed, kept] of [
    ['Hit points left', '12', '40'],
    ['Dexterity', '4x', '42'],
    ['Name', 'x'.repeat(1000), 'Inès Valcourt'],
  ]) {
    await app.field(name).fill(typed)
    await app.page.keyboard.press('Control+z')
    await expect(app.field(name)).toHaveValue(kept)
    await expect(app.field('Strength')).toHaveValue('55')
  }
  await app.page.keyboard.press('Control+z')
  await expect(app.field('Strength')).toHaveValue('32')
})

test('a dialog outlives a click on a message, selects its first field and gives the focus back', async ({
  app,
}) => {
  await openSergeant(app)
  await app.link('Gear').click()
  await app.button('Add a weapon').click()
  await app.pick('MA5B assault rifle')
  await app.button('Dismiss').click()
  await app.button('Weapon').click()
  await expect(app.page.getByRole('dialog').getByLabel('Name')).toBeFocused()
  await app.page.keyboard.type('Sling')
  await app.button('Done').click()

  await app.button('Actions for Sling').click()
  await app.page.getByRole('menuitem', { name: 'Edit its figures…' }).click()
  await expect(app.page.getByRole('dialog').getByLabel('Name')).toBeFocused()
  await app.page.keyboard.press('Escape')
  await expect(app.button('Actions for Sling')).toBeFocused()
})

test('a tab or a screen opens at its top', async ({ app }) => {
  await openSergeant(app)
  await app.resize(1024, 480)
  const scrollDown = () => app.page.getByRole('main').evaluate((main) => main.scrollTo(0, main.scrollHeight))
  await app.link('Skills').click()
  await expect(app.panel('Basic skills')).toBeVisible()
  await scrollDown()
  await app.link('Gear').click()
  await expect(app.panel('Load')).toBeInViewport({ ratio: 1 })
  await scrollDown()
  await app.go('Settings')
  await expect(app.page.getByRole('heading', { name: 'Settings' })).toBeInViewport()
})

test('one explanation shows at a time, and many fate points become a number', async ({ app }) => {
  await openSergeant(app)
  await app.button('Fate points: 3').click()
  await app.field('Amount').fill('20')
  await app.button('Add').click()
  await app.page.keyboard.press('Escape')
  await expect(app.field('Fate points')).toHaveValue('23')

  await expect(app.page.getByRole('tooltip')).toContainText('Fate points')
  await app.button('Armour class: 10').hover()
  await expect(app.page.getByRole('tooltip')).toHaveText([/^Armour class/])
})
