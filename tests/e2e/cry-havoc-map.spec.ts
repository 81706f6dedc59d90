import { resolve } from 'node:path'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'

const SAMPLE = resolve('resources/examples/cry-havoc.matricule')
const [WIDTH, HEIGHT] = [22.4, 15]

const token = (app, name) =>
  app.page.locator('.token').getByRole('button', { name: new RegExp(`^${name} ·`) })

/** Leaves the button down. */
async function drag(app, name, column, row) {
  await token(app, name).hover()
  const sheet = await app.page.locator('.map-view .sheet').boundingBox()
  const [x, y] = [column + (row % 2 ? 1 : 0.5), row * 0.866 + 0.577]
  await app.page.mouse.down()
  await app.page.mouse.move(sheet.x + (sheet.width * x) / WIDTH, sheet.y + (sheet.height * y) / HEIGHT, {
    steps: 4,
  })
}

test('the sample fight is played on hexes, across a restart', async ({ app }) => {
  test.slow()
  let page = await app.launch({ args: [SAMPLE] })
  const readout = () => page.getByTestId('map-readout')
  const tick = (name) => page.getByRole('checkbox', { name })
  await expect(token(app, 'Raider 1')).toBeVisible()
  await token(app, 'Raider 1').scrollIntoViewIfNeeded()
  await app.picture('havoc-prepared')
  await app.button('Start the fight').click()

  await test.step('a shot has its range and cover from the map', async () => {
    await token(app, 'Archer 2').click()
    await token(app, 'Javelin thrower 2').click()
    await expect(tick(/^Short range \(8 hexes\)/)).toBeChecked()
    await expect(tick(/^Another target is more threatening/)).toBeChecked()
    await app.picture('havoc-shot')
    await tick(/^Cover \(Low wall\)/).uncheck()
    await expect(page.getByRole('radiogroup', { name: 'Cover' })).toBeVisible()
  })

  await test.step('a ride down the road is a charge', async () => {
    await token(app, 'Knight banneret').click()
    await drag(app, 'Knight banneret', 11, 7)
    await expect(readout()).toContainText(/^6 MP of \d+.*zone of control of Raider 1.*Enough run-up/)
    await app.picture('havoc-move')
    await page.mouse.up()
    await token(app, 'Raider 1').click()
    await expect(tick(/^Charge \(6 hexes in a line\)/)).toBeChecked()
    await expectAccessible(app)
    await app.picture('havoc-charge')
    await page
      .getByRole('combobox', { name: 'Result read on my sheet' })
      .selectOption({ label: 'My sheet: DR, defender falls back' })
    await app.button('Apply').click()
    await expect(token(app, 'Raider 1')).toHaveAccessibleName(/at 14, /)
    await app.saved()
  })

  await test.step('the advance is still open after a restart, by keyboard, and is undone', async () => {
    page = await app.restart({ language: 'fr_FR', size: [1024, 700] })
    await app.go('Combats')
    await page.locator('a[href*="/fight/"]').first().click()
    const knight = token(app, 'Knight banneret')
    await knight.press('Enter')
    await expect(readout()).toContainText('peut avancer')
    await app.picture('havoc-advance-fr')
    await knight.press('m')
    await page.keyboard.press('ArrowRight')
    await page.keyboard.press('ArrowRight')
    await expect(readout()).toContainText('Avance après combat')
    await page.keyboard.press('Enter')
    await expect(knight).toHaveAccessibleName(/ 13\b.* 6,6/)
    await app.menu('undo')
    await expect(knight).toHaveAccessibleName(/ 12\b.* 6,6/)
    for (let turns = 0; turns < 2; turns++) {
      await app.button('Finir le tour').press('Enter')
      await app.saved()
    }
    await knight.press('Enter')
    await expect(readout()).toContainText(/: [1-9]\d* PM à dépenser/)
  })
})
