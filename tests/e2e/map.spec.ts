import { expectAccessible } from './accessibility'
import { expect, test } from './app'

const [WIDTH, HEIGHT] = [84, 50]

function onTheFord(app) {
  const token = (name) => app.page.locator('.token').getByRole('button', { name: new RegExp(`^${name} ·`) })
  async function pixelOf(x, y) {
    const sheet = (await app.page.locator('.map-view .sheet').boundingBox())!
    return [sheet.x + (sheet.width * x) / WIDTH, sheet.y + (sheet.height * y) / HEIGHT] as const
  }
  return {
    token,
    pixelOf,
    readout: () => app.page.getByTestId('map-readout'),
    attack: () => app.panel('Attack'),
    /** Leaves the button down. */
    async drag(name, x, y) {
      await token(name).hover()
      await app.page.mouse.down()
      await app.page.mouse.move(...(await pixelOf(x, y)), { steps: 4 })
    },
    async turnOf(name) {
      const row = app.page.getByRole('listitem', { name, exact: true })
      for (let turns = 0; turns < 30 && (await row.getAttribute('aria-current')) !== 'true'; turns++) {
        await app.button('Next turn').press('Enter')
        await app.saved()
      }
      await expect(row).toHaveAttribute('aria-current', 'true')
    },
  }
}

test('the sample ambush is played on its map, across a restart', async ({ app }) => {
  test.slow()
  let page = await app.launch()
  const { token, pixelOf, readout, attack, drag, turnOf } = onTheFord(app)
  const strikes = () => attack().getByRole('article')

  await test.step('a Warthog is deployed in one gesture, with its driver', async () => {
    await app.go('Fights')
    await app.button('Sample fight', false).first().click()
    await app.panel('Marines').getByRole('button', { name: 'Templates and stand-ins' }).click()
    await app.field('Warthog').fill('1')
    await app.button('Add').click()
    await page.getByRole('combobox', { name: 'Warthog 1: driver' }).selectOption({ label: 'Kenji Haugen' })
    await page.getByRole('tab', { name: 'Map' }).click()
    await app.button('Deploy Marines', false).hover()
    await page.mouse.down()
    await page.mouse.move(...(await pixelOf(28, 23.5)), { steps: 4 })
    await page.mouse.up()
    await expect(token('Warthog 1')).toHaveAccessibleName(/aboard: Kenji Haugen · at 2[78](\.\d)?, 23/)
    await app.button('Start the fight').click()
  })

  await test.step('a grenade on four targets takes four clicks', async () => {
    await turnOf('Tiago Fofana')
    // Kig-yar 1 and Kig-yar sniper 1.
    await expect(page.locator('.token').getByText(/^K1/)).toHaveText(['K1a', 'K1b'])
    await attack()
      .getByRole('row', { name: /grenade/ })
      .click()
    await page.mouse.move(...(await pixelOf(45.2, 28.5)))
    await expect(readout()).toContainText(/Hits: Unggoy 1 \(\d+%\), Unggoy 2 \(\d+%\)$/)
    await page.mouse.click(...(await pixelOf(48.4, 26.9)))
    await app.picture('map-grenade')
    await app.button('Roll').click()
    await expect(strikes()).toHaveCount(4)
    // Until it is applied, the roll follows the map.
    await drag('Unggoy 2', 60, 12)
    await page.mouse.up()
    await expect(strikes()).toHaveCount(3)
    await app.menu('undo')
    await expect(strikes()).toHaveCount(4)
    await app.button('Apply').click()
    await expect(token('Unggoy 2')).not.toHaveAccessibleName(/100%/)
    await expect(token('Kig-yar 1')).toHaveAccessibleName(/100%/)
  })

  await test.step('the fight comes back with everyone in place', async () => {
    await app.saved()
    page = await app.restart()
    await app.go('Fights')
    await page.locator('a[href*="/fight/"]').first().click()
    await expect(token('Unggoy 2')).toHaveAccessibleName(/at 47.6, 24.6/)
    await expect(token('Unggoy 2')).not.toHaveAccessibleName(/100%/)
  })

  await test.step('rocks cover a Kig-yar from the west only', async () => {
    await turnOf('Inès Valcourt')
    await drag('Kig-yar 2', 54.2, 30.2)
    await expect(readout()).toContainText('placed freely')
    await page.mouse.up()
    await token('Kig-yar 2').hover()
    await expect(readout()).toContainText('Cover +7 (behind: rocks)')
    await app.picture('map-cover')
    await expectAccessible(app)
  })

  await test.step('a move too far is refused, then overruled, and flanks it', async () => {
    await drag('Inès Valcourt', 36, 26)
    await expect(readout()).toContainText(/that cost .*Half move.*From there, hits: .*Could shoot back: /)
    await app.picture('map-move')
    await page.mouse.move(...(await pixelOf(62, 30)), { steps: 4 })
    await expect(readout()).toContainText('Too far')
    await page.mouse.up()
    await expect(token('Inès Valcourt')).toHaveAccessibleName(/at 29.6, 27.8/)
    await app.button('Overrule').click()
    await expect(token('Inès Valcourt')).toHaveAccessibleName(/at 6[12]/)
  })

  await test.step('a shot from the flank takes three clicks', async () => {
    await token('Kig-yar 2').click()
    await expect(readout()).toContainText(/No cover · From behind · Firing on the move/)
    await app.button('Roll').click()
    await app.button('Apply').click()
    await expect(page.getByText('From behind (in its rear arc)').first()).toBeAttached()
    await app.menu('undo')
    await app.menu('undo')
    await expect(token('Inès Valcourt')).toHaveAccessibleName(/at 29.6, 27.8/)
  })

  await test.step('the Warthog carries its driver', async () => {
    await turnOf('Kenji Haugen')
    await drag('Warthog 1', 38, 24.5)
    await page.mouse.up()
    await expect(token('Warthog 1')).toHaveAccessibleName(/aboard: Kenji Haugen · at 3[78]/)
  })
})

test('the map is played by keyboard, in French', async ({ app }) => {
  const page = await app.launch({ language: 'fr_FR' })
  const { token, readout } = onTheFord(app)
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await app.go('Combats')
  await page
    .getByRole('button', { name: /exemple/i })
    .first()
    .click()
  await page.getByRole('button', { name: /le combat$/ }).click()

  await page.getByRole('application').focus()
  await press('Tab')
  await expect(token('Tiago Fofana')).toBeFocused()
  await press('m', 'ArrowLeft', 'Escape')
  await expect(token('Tiago Fofana')).toBeFocused()
  await press('m', 'ArrowLeft', 'ArrowLeft')
  await expect(readout()).toContainText(/^2 m qui en coûtent 3/)
  await press('Enter')
  await expect(token('Tiago Fofana')).toHaveAccessibleName(/en 30\s; 36,2, face à l’ouest/)
  await press('r', 'r')
  await expect(token('Tiago Fofana')).toHaveAccessibleName(/face au nord$/)

  await press('ArrowRight')
  await expect(readout()).toContainText(/^Sangheili 1 à 19,6 m · En vue/)
  await press('Enter')
  await expect(app.button('Lancer')).toBeFocused()
  await press('Enter')
  await expect(app.button('Appliquer')).toBeFocused()
  await press('Enter')

  await app.button('Ouvrir\u00a0: porte de la station').press('Enter')
  await expect(app.button('Fermer\u00a0: porte de la station')).toBeFocused()
  await app.resize(1024, 700)
  await app.picture('map-small')
  await expectAccessible(app)
})
