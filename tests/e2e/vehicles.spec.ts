import { expectAccessible } from './accessibility'
import { expect, test } from './app'

const [DRIVER, GUNNER, HOG] = ['Tiago Fofana', 'Noor Sarrazin', 'Warthog 1']

test('a Warthog is boarded, driven, fired and wrecked, across a restart', async ({ app }) => {
  test.slow()
  let page = await app.launch()
  const row = (name) => page.getByRole('listitem', { name, exact: true })
  const token = (name) =>
    page.getByRole('group', { name: 'Figures' }).getByRole('button', { name: new RegExp(`^${name}`) })
  const attack = () => app.panel('Attack')
  const choose = (name, label) =>
    attack().getByRole('combobox', { name, exact: true }).selectOption({ label })
  async function turnOf(name) {
    for (let turns = 0; turns < 30 && (await row(name).getAttribute('aria-current')) !== 'true'; turns++) {
      await app.button('Next turn').press('Enter')
      await app.saved()
    }
    await expect(row(name)).toHaveAttribute('aria-current', 'true')
  }
  async function withVehicle(deed) {
    await app.button('Vehicle').press('Enter')
    await page.getByRole('menuitem', { name: deed }).press('Enter')
  }
  async function middleOf(name) {
    const { x, y, width, height } = (await token(name).boundingBox())!
    return { x: x + width / 2, y: y + height / 2 }
  }

  await test.step('the driver starts at the wheel', async () => {
    await app.go('Fights')
    await app.button('Sample fight', false).first().click()
    await app.panel('Marines').getByRole('button', { name: 'Templates and stand-ins' }).click()
    await app.field('Warthog').fill('1')
    await app.button('Add').click()
    const stockCrew = page.getByRole('checkbox', { name: 'Stock crew' })
    await expect(stockCrew).toBeChecked()
    await page.getByRole('combobox', { name: `${HOG}: driver` }).selectOption({ label: DRIVER })
    await expect(stockCrew).not.toBeChecked()
    await app.picture('vehicles-seats')
    await expectAccessible(app)
    await page.getByRole('tab', { name: 'Map' }).click()
    await app.button('Deploy Marines', false).click()
    await token(GUNNER).click()
    await expect(token(HOG)).toHaveAccessibleName(new RegExp(`aboard: ${DRIVER}`))
    await app.button('Start the fight').click()
  })

  await test.step('the gunner boards from too far, which is overruled and can be undone', async () => {
    await turnOf(GUNNER)
    await withVehicle(`Board ${HOG} as gunner`)
    await expect(page.getByText(/out of reach/i).last()).toBeVisible()
    await app.button('Overrule').click()
    await expect(row(GUNNER)).toContainText(`${HOG}: gunner`)
    await expect(token(GUNNER)).toHaveCount(0)
    await app.menu('undo')
    await expect(token(GUNNER)).toBeVisible()
    await app.menu('redo')
  })

  await test.step('the mounted weapon takes the vehicle’s rounds', async () => {
    await choose('Target', 'Unggoy 1')
    await expect(attack().getByRole('radio', { name: /Vehicle chaingun mounted · 200\/200/ })).toBeChecked()
    await app.picture('vehicles-gunner')
    await app.button('Roll').click()
    await app.button('Apply').click()
    await expect(attack().getByRole('radio', { name: /195\/200/ })).toBeChecked()
  })

  await test.step('dragging the vehicle is its driver’s move', async () => {
    await turnOf(DRIVER)
    const before = await token(HOG).getAttribute('aria-label')
    const { x, y } = await middleOf(HOG)
    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x - 60, y - 20, { steps: 5 })
    await app.picture('vehicles-driving')
    await page.mouse.up()
    await expect(app.panel(`Turn: ${DRIVER}`)).toContainText(/Done.*Half move/i)
    await expect(token(HOG)).not.toHaveAccessibleName(before!)
    await app.saved()
  })

  await test.step('after a restart both are still aboard, under its cover', async () => {
    page = await app.restart()
    await app.go('Fights')
    await page.locator('a[href*="/fight/"]').first().click()
    await expect(token(HOG)).toHaveAccessibleName(new RegExp(`aboard: (?=.*${DRIVER})(?=.*${GUNNER})`))
    await choose('Attacker', 'Unggoy 4')
    await choose('Target', GUNNER)
    await expect(attack().getByRole('option', { name: /^Aboard: .*\+5/ })).toHaveCount(1)
  })

  await test.step('its wreck hurts them and throws them out', async () => {
    await choose('Target', HOG)
    await attack().getByRole('button', { name: /^Roll/ }).first().click()
    await app.button('Amend').first().click()
    await attack().getByRole('radio', { name: 'Hit' }).first().check()
    await app.field('HP lost').first().fill('100')
    await expect(attack()).toContainText(`${GUNNER} is thrown from the wreck`)
    await app.button('Apply').click()
    await expect(token(HOG)).toHaveAccessibleName(/Destroyed/)
    for (const name of [DRIVER, GUNNER]) await expect(token(name)).toBeVisible()
    await expect(page.getByRole('log').getByText(/Wreck: 2D6 = \d+ damage/)).toHaveCount(2)
    await app.picture('vehicles-wreck')
  })
})

test('a vehicle’s sheet has only what a vehicle has', async ({ app }) => {
  const page = await app.launch()
  await app.go('NPCs')
  await page.getByRole('radio', { name: /^Warthog/ }).check()
  await app.button('Copy and edit').click()
  await expect(app.field('Stock crew: Dexterity')).toHaveValue('38')
  await expect(app.panel('Vehicle')).toContainText('driver · gunner · passenger')
  await expect(page.getByRole('main')).not.toContainText(/Charisma|Skills|Fatigue|Career/)
  await app.picture('vehicles-sheet')
})

test('a soldier of the skirmish starts aboard, and gets out as his manoeuvre', async ({ app }) => {
  const page = await app.launch()
  async function enlist(side, name) {
    await app.panel(side).getByRole('button', { name: 'Profiles' }).click()
    await app.field(`How many: ${name}`).fill('1')
    await app.button('Add').click()
  }
  await page.getByRole('radio', { name: 'D20 Skirmish' }).click()
  await app.button('Raise a force', false).click()
  await app.go('Fights')
  await app.button('New fight').click()
  await enlist('Side 1', 'Ranger tank hunter')
  await enlist('Side 1', 'Scout car')
  await enlist('Side 2', 'Armoured car')
  await page
    .getByRole('combobox', { name: 'Scout car: passenger' })
    .selectOption({ label: 'Ranger tank hunter' })
  await app.button('Start the fight').click()
  await expect(app.panel('Side 1')).toContainText('Aboard Scout car')
  for (const orders of await page.getByRole('group', { name: /^Order: Side/ }).all())
    await orders.getByRole('button', { name: 'Move', exact: true }).click()
  for (let phase = 0; phase < 2; phase++) await app.button('Next phase').press('Enter')
  await app.picture('vehicles-skirmish')
  await app.button('Get out').click()
  await expect(app.panel('Side 1')).not.toContainText('Aboard')
})
