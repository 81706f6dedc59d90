import { resolve } from 'node:path'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'

const [WIDTH, HEIGHT] = [120, 80]

test('the sample skirmish is played on its map, across a restart', async ({ app }) => {
  test.slow()
  let page = await app.launch()
  const token = (name) => page.locator('.token').getByRole('button', { name: new RegExp(`^${name} ·`) })
  const box = (name) => page.getByRole('checkbox', { name })
  const readout = () => page.getByTestId('map-readout')
  const facts = () => page.getByRole('note', { name: 'From the map' })
  const order = (name, given) =>
    page
      .getByRole('group', { name: `Order: ${name}` })
      .getByRole('button', { name: given, exact: true })
      .click()
  async function pixelOf(x, y) {
    const sheet = (await page.locator('.map-view .sheet').boundingBox())!
    return [sheet.x + (sheet.width * x) / WIDTH, sheet.y + (sheet.height * y) / HEIGHT] as const
  }
  async function drag(name, x, y) {
    await token(name).hover()
    await page.mouse.down()
    await page.mouse.move(...(await pixelOf(x, y)), { steps: 4 })
  }

  await app.willOpen(resolve('resources/examples/skirmish.matricule'))
  await app.menu('import')
  await app.button('Start the fight').click()
  await order('Rangers', 'Fire')
  await order('Grenadiers', 'Move')
  await app.button('Next phase').click()

  await test.step('a shot takes its range and its obstacle from the map', async () => {
    await token('Joe Marchetti').click()
    await token('Jonas Falk').click()
    await expect(facts()).toContainText('Low obstacle (behind: breastwork, 1 m, Sandbags)')
    await expect(app.field('Distance (cm)')).toHaveValue('24.3')
    await expect(box(/behind an obstacle/)).toBeChecked()
    await app.picture('skirmish-map-shot')
    await expectAccessible(app)
    await page.getByRole('combobox', { name: 'Target’s cover' }).selectOption({ label: 'In the open' })
    await expect(box(/behind an obstacle/)).not.toBeChecked()
  })

  await test.step('a grenade strays, and catches whoever is there', async () => {
    await app.button('Grenade 2/2').click()
    await token('Jonas Falk').hover()
    await expect(readout()).toContainText('Distance: 24.3 cm · Low obstacle')
    await page.mouse.click(...(await pixelOf(67, 56)))
    await app.picture('skirmish-map-aim')
    await box('I roll real dice').first().check()
    await app.button('Let fly').click()
    await app.typeDice(20, 5, 1)
    await expect(
      page.getByRole('listitem', { name: 'Kurt Weidner' }).getByLabel('Distance (cm)'),
    ).toHaveValue(/^0/)
    await app.picture('skirmish-map-blast')
    await box('I roll real dice').first().uncheck()
    await app.button('Settle for 2 figures').click()
    await app.button('Next phase').click()
  })

  await test.step('a move is dragged, and undone', async () => {
    await token('Lutz Berger').click()
    await drag('Lutz Berger', 66, 42)
    await expect(readout()).toContainText(/Run: 16(\.\d)? cm of 20/)
    await app.picture('skirmish-map-move')
    await page.mouse.up()
    await expect(token('Lutz Berger')).toHaveAccessibleName(/at 6[56]/)
    await app.menu('undo')
    await expect(token('Lutz Berger')).toHaveAccessibleName(/at 77, 30/)
    await token('Dachs').click()
    await drag('Dachs', 94, 44)
    await expect(readout()).toContainText(/14(\.\d)? cm/)
    await page.mouse.up()
    await app.field('Turret (°, to the right)').fill('45')
    await app.button('Turn the turret').click()
    await app.picture('skirmish-map-drive')
  })

  await app.saved()
  page = await app.restart({ size: [1024, 700] })
  await app.go('Fights')
  await app.link('Clash at the crossroads').click()
  await expect(token('Dachs')).toHaveAccessibleName(/at 9[34]/)
  await page.getByRole('tab', { name: 'Morale' }).click()
  await token('Lt Harlan Voss').click()
  await expect(box('Identified enemy within 30 cm')).toBeChecked()
  await expect(facts()).toContainText('Enemy armour, Dachs')
  await app.picture('skirmish-map-morale')
})
