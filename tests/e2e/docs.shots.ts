import { writeFileSync } from 'node:fs'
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

test('the sample sheet', async ({ app }) => {
  const page = await app.launch()
  await page.emulateMedia({ colorScheme: 'dark' })
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').click()
  await app.field('Hit points left').fill('33')
  await page.keyboard.press('Enter')
  await app.button('PDF sheet').click()
  const first = page.getByRole('img', { name: 'Page 1 of' })
  await expect(first).toHaveAttribute('aria-busy', 'false')
  await page.screenshot({ path: 'docs/images/print-dialog.png', animations: 'disabled' })
  const picture = await first.evaluate((canvas) => canvas.toDataURL().split(',')[1])
  writeFileSync('docs/images/sample-sheet.png', picture, 'base64')
})

test('the sample fight', async ({ app }) => {
  const page = await app.launch()
  await page.emulateMedia({ colorScheme: 'dark' })
  await app.go('Fights')
  await app.button('Sample fight').click()
  await expect(page.getByText('Campaign imported')).toBeHidden({ timeout: 30_000 })
  await app.button('Start the fight').click()
  await app.button('Target Unggoy 2', false).click()
  await app.button('Roll').click()
  await app.button('Apply').click()
  await app.saved()
  await page.getByRole('main').evaluate((main) => main.scrollTo(0, 0))
  await page.screenshot({ path: 'docs/images/fight.png', animations: 'disabled' })
})

test('the simulator on the sample skirmish', async ({ app }) => {
  const page = await app.launch()
  await page.emulateMedia({ colorScheme: 'dark' })
  await page.getByRole('radio', { name: /Skirmish/ }).click()
  await app.go('Squads')
  await app.go('Fights')
  await app.button('Sample fight').click()
  await app.button('Simulate the fight').click()
  await expect(page.getByTestId('played')).toHaveText(/^200/, { timeout: 90_000 })
  await expect(page.getByText('Campaign imported')).toBeHidden({ timeout: 30_000 })
  await page.screenshot({ path: 'docs/images/simulator.png', animations: 'disabled' })
})

test('ECHO in Cry Havoc', async ({ app }) => {
  const page = await app.launch()
  await page.emulateMedia({ colorScheme: 'light' })
  await page.getByRole('radio', { name: 'Cry Havoc' }).click()
  await expect(app.link('Bands')).toBeVisible()
  await app.button('Play alone against ECHO', false).click()
  await app.button('Start the fight').click()
  await app.button('End the turn').click()
  // A few steps in, so that the log has something to show.
  for (
    let step = 0;
    step < 6 || !/advances|charges/.test(await page.getByTestId('echo-intent').innerText());
    step++
  ) {
    await app.button('Play this step').press('Enter')
    await app.saved()
  }
  await expect(page.getByText('Campaign imported')).toBeHidden({ timeout: 30_000 })
  await page.mouse.move(0, 0)
  await page.screenshot({ path: 'docs/images/echo.png', animations: 'disabled' })
})
