import { expect, test } from './app'

test('two rockets jam a turret, then blow the car up', async ({ app }) => {
  const page = await app.launch()
  const panel = page.getByRole('tabpanel')
  const openTab = page.getByRole('tab', { selected: true })
  async function enlist(side, name, count) {
    await app.panel(side).getByRole('button', { name: 'Profiles' }).click()
    await app.field(`How many: ${name}`).fill(String(count))
    await app.button('Add').click()
  }
  async function roll(button, ...faces) {
    await app.button(button).press('Enter')
    await app.typeDice(...faces)
  }
  const aimAt = (label) => panel.getByRole('combobox', { name: 'Side struck' }).selectOption({ label })

  await page.getByRole('radio', { name: 'D20 Skirmish' }).click()
  await app.button('Raise a force', false).click()
  await app.go('Fights')
  await app.button('New fight').click()
  await enlist('Side 1', 'Ranger tank hunter', 3)
  await enlist('Side 2', 'Armoured car', 1)
  await app.button('Start the fight').click()
  for (const orders of await page.getByRole('group', { name: /^Order: Side/ }).all())
    await orders.getByRole('button', { name: 'Fire', exact: true }).click()
  await app.button('Next phase').click()

  // A miss disables the button that opened the dice dialog, and the focus stays beside it.
  await app.button('Ranger tank hunter 3').click()
  await app.button('Target: Armoured car').click()
  await app.button('Pistol 6/6').click()
  await panel.getByRole('checkbox', { name: 'I roll real dice' }).check()
  await roll('Shoot', 20)
  await expect(app.button('Shoot')).toBeDisabled()
  await expect(panel.locator(':focus')).toHaveCount(1)

  // 4 + 4 + 2, +13 for the rocket, −10 for the armour: row 13–14 of the turret's table.
  await app.button('Ranger tank hunter 1').click()
  await aimAt('Turret front: 10')
  await roll('Let fly', 1, 4, 4, 2)
  await expect(app.panel('Side 2')).toContainText('Turret: Jammed')
  await expect(openTab).toHaveText('Blast')

  // 6 + 5 + 3, +13, −7: row 20+ of the hull's. The first blast is still to be settled.
  await page.getByRole('tab', { name: 'Shoot' }).click()
  await app.button('Ranger tank hunter 2').click()
  await aimAt('Rear: 7')
  await roll('Let fly', 1, 6, 5, 3)
  await expect(app.panel('Side 2')).toContainText('Destroyed')
  await expect(openTab).toHaveText('Blast')
  await expect(panel).toContainText('To settle next: Rocket launcher, Armoured car.')
})
