import { expect, test } from './app'

test('any dice are rolled from the palette and the log, by hand too, and stay after a restart', async ({
  app,
}) => {
  let page = await app.launch()
  const log = () => page.getByRole('complementary', { name: 'Dice log' })
  await app.button('Ready-made party', false).click()
  await app.menu('palette')
  await page.getByRole('combobox', { name: /^A character/ }).fill('d100')
  await expect(page.getByRole('option').first()).toHaveText('Roll D100')
  await page.keyboard.press('Enter')
  await expect(log()).toContainText('D100')

  await app.field('Dice to roll').fill('2d')
  await page.keyboard.press('Enter')
  await expect(log().getByRole('alert')).toContainText('such as 2d6')

  await log().getByText('I roll real dice').click()
  await app.field('Dice to roll').fill('2d6 + 30')
  await app.button('Roll these dice').dblclick()
  for (const [die, face] of ['4', '5'].entries()) {
    await expect(page.getByRole('dialog')).toContainText(`die ${die + 1} of 2`)
    await page.keyboard.type(face)
    await page.keyboard.press('Enter')
  }
  await expect(log()).toContainText(/2D6\+30.*39/s)
  await app.picture('dice')

  await app.saved()
  page = await app.restart()
  await app.button('Dice log').click()
  await expect(log()).toContainText(/2D6\+30.*39.*D100/s)
})
