import { readFileSync } from 'node:fs'
import { readPdf } from '@tests/support/pdf'
import { expect, test } from './app'

test('a marine is made, equipped, kept across a restart and printed', async ({ app }) => {
  const armorClass = () => app.page.getByRole('button', { name: /^Armour class:/ })
  await app.launch()
  await app.button('Blank character', false).click()
  await app.field('Name').fill('James Okafor')
  for (const [slot, name] of [
    ['Faction', 'UNSC'],
    ['Species', 'Human'],
    ['Career', 'Marine'],
  ]) {
    await app.button(`${slot}: Choose`).click()
    await app.pick(name)
  }
  await app.field('Dexterity').fill('47')
  await app.field('Endurance').fill('40')
  // With nothing worn, three times the Dexterity bonus.
  await expect(armorClass()).toHaveText('12')

  await app.link('Gear').click()
  await app.button('Add a weapon').click()
  await app.pick('MA5B assault rifle')
  await app.button('Done').click()
  await app.button('Add protection').click()
  await app.pick('Marine armour')
  await app.button('Done').click()
  // Medium armour 6, plus the bonus once.
  await expect(armorClass()).toHaveText('10')

  await app.page.keyboard.press('Control+z')
  await expect(armorClass()).toHaveText('12')
  await app.menu('redo')
  await expect(armorClass()).toHaveText('10')
  await app.saved()

  await app.restart()
  await app.link('James Okafor').click()
  await expect(armorClass()).toHaveText('10')
  await expect(app.field('Dexterity')).toHaveValue('47')

  const path = await app.saveAs('james.pdf')
  await app.button('PDF sheet').click()
  await app.button('Save the PDF…').click()
  await expect(app.page.getByText('james.pdf was saved.')).toBeVisible()
  const { text } = await readPdf(new Uint8Array(readFileSync(path)))
  for (const figure of ['JAMES OKAFOR', 'DEXTERITY 47', '10 AC 4 TOUCH 6 UNAWARE', 'Weakened at 25']) {
    expect(text).toContain(figure)
  }
  expect(text).toMatch(/MA5B assault rifle .{0,80}Salvo \+6 15◆ 5 rounds Burst \+7 18 10 rounds/)
})
