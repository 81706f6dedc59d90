import { expect, test } from './app'

test('the pictures of the documentation', async ({ app }) => {
  const page = await app.launch()
  const shoot = (name) => page.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' })
  await page.emulateMedia({ colorScheme: 'dark' })
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').click()
  await app.field('Hit points left').fill('27')
  await page.keyboard.press('Enter')
  await app.button('Left arm', false).click()
  for (const roll of ['Roll Initiative', 'Roll Tactics', 'Roll Attack: BR55'])
    await app.button(roll, false).click()
  await app.saved()
  await page.getByRole('main').evaluate((main) => main.scrollTo(0, 0))
  await app.button('Armour class: 10').hover()
  await expect(page.getByRole('tooltip')).toContainText('Marine armour')
  await shoot('sheet')
})
