import { readFileSync, writeFileSync } from 'node:fs'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'

const group = (within, name) => within.getByRole('group', { name, exact: true })
const cards = (app) => app.page.getByRole('list', { name: 'Cards of the deck' })

async function openDecks(app) {
  await app.page.evaluate(() => (location.hash = '#/echo/decks'))
  await app.button('New deck').waitFor()
}

test('a house deck is copied, edited by keyboard, exported and imported', async ({ app }) => {
  const { keyboard } = await app.launch()
  await openDecks(app)
  await app.button('Copy to edit').click()
  await expect(app.field('Deck name')).toBeFocused()
  await keyboard.type('Raiders')
  await expect(app.field('Authors and licence')).toHaveValue(/DV8/)

  // Card 1 asks for cover and an opponent in sight, and its ECHO row is one shot.
  await app.button('Edit card 1').press('Enter')
  const dialog = app.page.getByRole('dialog')
  await dialog
    .getByRole('radiogroup', { name: 'Cover' })
    .getByRole('radio', { name: 'Yes' })
    .press('ArrowRight')
  await group(dialog, 'ECHO row').getByRole('button', { name: 'Remove At range' }).press('Enter')
  await expect(dialog.getByRole('alert')).toHaveText('Not saved yet: the row has no action.')
  await expect(group(dialog, 'ECHO').getByRole('img')).toHaveAccessibleName('At range')
  await expectAccessible(app)
  await expect(app.button('Add to the ECHO row')).toBeFocused()
  await keyboard.press('Enter')
  await expect(app.page.getByRole('menuitem').first()).toBeFocused()
  await keyboard.type('Kill')
  await expect(app.page.getByRole('menuitem', { name: 'Kill the hero!' })).toBeFocused()
  await keyboard.press('Enter')
  await expect(group(dialog, 'ECHO').getByRole('img')).toHaveAccessibleName('Kill the hero!')
  await app.button('Done').press('Enter')

  await app.button('Move card 1 later').press('Enter')
  await expect(app.button('Move card 2 later')).toBeFocused()
  await app.page.getByRole('radio', { name: /^Alone · in the open · opponent in sight · far/ }).check()
  await expect(group(cards(app), 'ECHO').and(app.page.locator('[aria-current=true]'))).toHaveCount(6)
  await app.button('Delete card 18').click()
  await expectAccessible(app)

  const path = await app.saveAs('raiders.matricule')
  await app.button('Export its pack').click()
  await expect(app.page.getByText('raiders.matricule')).toBeVisible()
  await app.button('Actions for Raiders').click()
  await app.page.getByRole('menuitem', { name: 'Delete' }).click()
  await expect(app.button('Copy to edit')).toBeVisible()

  writeFileSync(`${path}.bad.matricule`, readFileSync(path, 'utf8').replace('"killHero"', '"fly"'))
  await app.willOpen(`${path}.bad.matricule`)
  await app.button('Import a pack').click()
  await expect(app.page.getByText(/Raiders.*card 2.*"fly" is not one of/)).toBeVisible()
  await app.willOpen(path)
  await app.button('Import a pack').click()
  await expect(app.panel('Only in the file')).toContainText('Raiders')
  await app.button('Apply').click()
  await expect(app.field('Deck name')).toHaveValue('Raiders')
  await app.saved()

  await app.restart()
  await openDecks(app)
  await app.page.getByRole('button', { name: /^Raiders.*17 cards/ }).click()
  await expect(group(cards(app), 'ECHO').nth(1).getByRole('img')).toHaveAccessibleName('Kill the hero!')
})
