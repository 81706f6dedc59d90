import { expectAccessible } from './accessibility'
import { expect, test } from './app'

test('a soldier and a vehicle keep their wounds, damage and ammunition', async ({ app }) => {
  let page = await app.launch()
  await page.getByRole('radio', { name: /D20 Skirmish/ }).click()
  await app.go('Squads')
  await app.button('Ready-made forces').click()
  await app.link('Sgt Ray Delgado').click()

  await app.button('Add a wound').click()
  await expect(app.button('Shooting: 10').first()).toBeVisible()
  await expect(app.button('Sprint: 0')).toHaveCount(2)
  const track = (name) => page.getByRole('slider', { name: `Thompson: ${name}` })
  await track('Magazine').press('ArrowLeft')
  await app.button('Thompson: Reload').click()
  await expect(track('Magazine')).toHaveAttribute('aria-valuenow', '6')
  await expect(track('Spares')).toHaveAttribute('aria-valuenow', '2')
  await expectAccessible(app)

  await app.go('Squads')
  await app.button('Resupply').click()
  await app.link('Sgt Ray Delgado').click()
  await expect(track('Spares')).toHaveAttribute('aria-valuenow', '3')
  await app.menu('undo')
  await expect(track('Spares')).toHaveAttribute('aria-valuenow', '2')

  await app.button('Change profile').click()
  await app.pick('Medium tank')
  await page.getByLabel('Armour lost: Left side').fill('4')
  await page.getByRole('radio', { name: 'Jammed' }).click()
  await app.button('Edit 75 mm gun').click()
  await page.getByRole('dialog').getByRole('radio', { name: 'Hull' }).click()
  await app.button('Done').click()
  await expectAccessible(app)
  await app.saved()

  page = await app.restart()
  await app.go('Squads')
  await app.link('Sgt Ray Delgado').click()
  await expect(app.button('Left side: 10')).toBeVisible()
  await expect(app.button('Right side: 14')).toBeVisible()
  await expect(page.getByText('Turret: Jammed')).toBeVisible()
  await expect(app.panel('Weapons').getByText('Hull', { exact: true })).toHaveCount(2)

  // French is the longer language, and this the smallest window.
  page = await app.restart({ language: 'fr_FR', size: [1024, 700] })
  await app.go('Escouades')
  await app.link('Lt Harlan Voss').click()
  const overflow = (it) => it.scrollWidth - it.clientWidth
  expect(await app.panel('Déplacement (cm)').evaluate(overflow)).toBe(0)
  expect(app.errors).toEqual([])
})
