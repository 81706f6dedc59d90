import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'

const NAME = '<img src=x><b>Inès</b>'
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

async function type(app, field, value) {
  await app.field(field).fill(value)
  await app.field(field).blur()
  await app.saved()
}

async function deleteOpenCharacter(app, name) {
  await app.button(`Actions for ${name}`).click()
  await app.page.getByRole('menuitem', { name: 'Delete' }).click()
  await app.saved()
}

async function openBin(app) {
  await app.go('Vault')
  await app.page.getByText('Bin', { exact: true }).click()
}

test('old versions and deleted characters come back after a restart', async ({ app }) => {
  await app.launch()
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').click()
  await app.button('History').click()
  await expect(app.page.getByRole('dialog')).toContainText('No earlier version yet')
  await app.page.keyboard.press('Escape')

  await type(app, 'Dexterity', '45')
  await type(app, 'Name', NAME)
  const picture = join(app.folder, 'face.png')
  writeFileSync(picture, Buffer.from(PIXEL, 'base64'))
  await app.willOpen(picture)
  await app.button('Choose a portrait').click()
  await expect(app.button('Choose a portrait').locator('img')).toBeVisible()
  await app.saved()
  // This deletes the picture, which only the history now shows.
  await app.button('Undo: Portrait', false).click()
  await app.saved()
  await type(app, 'Dexterity', '50')
  await deleteOpenCharacter(app, NAME)

  const page = await app.restart()
  await openBin(app)
  await expect(app.panel('1 deleted item').getByRole('listitem')).toContainText(NAME)
  await expect(page.locator('b, img[src=x]')).toHaveCount(0)
  await expectAccessible(app)
  await app.button(`Restore ${NAME}`).click()
  await expect(app.panel('Bin')).toContainText('The bin is empty')
  await app.go('Roster')
  await app.link(NAME).click()

  await app.button('History').click()
  const changes = app.panel('What changed')
  await expect(changes).toHaveText('Dexterity 45 → 50')
  for (const text of [/Portrait removed/, /Portrait added/, `Name Inès Valcourt → ${NAME}`]) {
    await page.keyboard.press('ArrowDown')
    await expect(changes).toHaveText(text)
  }
  await expect(page.locator('b, img[src=x]')).toHaveCount(0)
  await page.keyboard.press('ArrowUp')
  await expect(changes.locator('img')).toBeVisible()
  await app.button('Restore this version').click()
  await expect(app.field('Dexterity')).toHaveValue('45')
  await expect(app.button('Choose a portrait').locator('img')).toBeVisible()
  await app.button('Undo: Back to the version of', false).click()
  await expect(app.field('Dexterity')).toHaveValue('50')
  await expect(app.button('Choose a portrait').locator('img')).toHaveCount(0)

  await app.button('History').click()
  await page.getByRole('radio', { name: /First version/ }).check()
  await page.getByText('What restoring would do').click()
  await page.getByRole('checkbox', { name: /Dexterity 50 → 42/ }).uncheck()
  await expectAccessible(app)
  await app.button('Restore 1 change').click()
  await expect(app.field('Name')).toHaveValue('Inès Valcourt')
  await expect(app.field('Dexterity')).toHaveValue('50')

  await deleteOpenCharacter(app, 'Inès Valcourt')
  await openBin(app)
  await app.button('Empty the bin').click()
  await expect(app.button('Keep')).toBeFocused()
  await app.button('Delete for good').click()
  await expect(app.panel('Bin')).toContainText('The bin is empty')
  await expect(app.button('Undo: ', false)).toHaveCount(0)
})
