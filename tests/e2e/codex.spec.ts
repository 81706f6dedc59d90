import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'

const CODEX = `Weapon;Category;Damage;Damage types;Calibre;Magazine size;Special rules;Book;Page
Rail pike;Rifle;14;B;3 mm;12;Homing;Armoury;42
`

test('a campaign hides the house entries, and a sheet is armed from the user’s own', async ({ app }) => {
  await app.launch()
  const row = (name) => app.page.getByRole('row').filter({ hasText: name })
  const choose = async (menu, item) => {
    await app.button(menu).click()
    await app.page.getByRole('menuitem', { name: item }).click()
  }
  await app.button('Ready-made party', false).click()
  await app.go('Library')

  await test.step('a table brings a weapon with its book and its page', async () => {
    const path = join(app.folder, 'codex.csv')
    writeFileSync(path, CODEX)
    await app.willOpen(path)
    await choose('Spreadsheet', 'Import a table…')
    await app.button('Choose a file…').click()
    await expect(app.page.getByText('“Homing” becomes a text-only rule')).toBeVisible()
    await app.button('Import 1 entry').click()
    await app.go('Library')
  })

  await test.step('hiding is one undo step, and outlasts a restart', async () => {
    await choose('Hide', 'Hide every house entry')
    await expect(row('BR55')).toBeHidden()
    await app.menu('undo')
    await expect(row('BR55')).toBeVisible()
    await app.menu('redo')
    await expect(row('BR55')).toBeHidden()
    await app.saved()
    await app.restart()
    await app.go('Library')
    await expect(row('Rail pike')).toContainText('Armoury, p. 42')
    await expect(row('BR55')).toBeHidden()
  })

  await test.step('one entry is offered again', async () => {
    await app.page.getByRole('checkbox', { name: /List the \d+ hidden entries/ }).check()
    await row('Combat knife').click()
    await expectAccessible(app)
    await app.button('Offer in this campaign').click()
    await expect(app.button('Hide in this campaign')).toBeVisible()
  })

  await test.step('a sheet keeps its copies, and is offered the rest with their magazines', async () => {
    await app.go('Roster')
    await app.link('Inès Valcourt').click()
    await expect(row('BR55').getByText('16', { exact: true })).toBeVisible()
    await app.button('Add a weapon').click()
    const dialog = app.page.getByRole('dialog')
    await expect(dialog.getByRole('option')).toHaveText([/Combat knife/, /Rail pike/])
    await dialog.getByRole('option', { name: /Rail pike/ }).click()
    await dialog.getByRole('button', { name: 'Add 3 × Magazine (Rail pike)' }).click()
    await expect(dialog.getByText('Rail pike has no spare magazine')).toBeHidden()
    await app.button('Done').click()
    await expect(row('Rail pike')).toContainText('Armoury, p. 42')
    await expect(row('Rail pike')).not.toContainText('No spare magazine')
    await app.menu('undo')
    await expect(row('Rail pike')).toContainText('No spare magazine')
  })

  await test.step('creation says what it lacks', async () => {
    await app.go('Roster')
    await app.button('New character').click()
    await expect(
      app.page.getByText(/offers nothing in these lists: Factions, Species, Careers/),
    ).toBeVisible()
  })
})
