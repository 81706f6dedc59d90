import { readFileSync } from 'node:fs'
import { readPdf } from '@tests/support/pdf'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'

test('builds a squad, fights a turn with real dice, and prints', async ({ app }) => {
  let page = await app.launch({ size: [1024, 700] })
  const box = (name) => page.getByRole('checkbox', { name })
  const result = () => page.getByRole('status', { name: 'Last result' })
  async function enlist(counts) {
    for (const [name, count] of Object.entries(counts))
      await app.field(`How many: ${name}`).fill(String(count))
    await app.button('Add').click()
  }
  async function roll(button, ...faces) {
    await app.button(button).click()
    await app.typeDice(...faces)
  }
  const order = (name, given) =>
    page
      .getByRole('group', { name: `Order: ${name}` })
      .getByRole('button', { name: given, exact: true })
      .click()

  await page.getByRole('radio', { name: 'D20 Skirmish' }).click()
  await app.button('Raise a force', false).click()
  await app.button('New squad').click()
  await app.field('Name').fill('Baker')
  await app.button('Add figures').click()
  await enlist({ Ranger: 2 })

  await app.go('Fights')
  await app.button('New fight').click()
  await app.panel('Side 1').getByRole('button', { name: 'Baker' }).click()
  await app.panel('Side 2').getByRole('button', { name: 'Profiles' }).click()
  await enlist({ Grenadier: 2, 'Armoured car': 1 })
  await app.button('Start the fight').click()

  await order('Baker', 'Fire')
  await order('Side 2', 'Move')
  await expectAccessible(app)
  await app.button('Next phase').click()

  // T 11, −3 for the order and +6 for long range: 8 or less. Then 4 − 1 damage, and E 11 failed by 2.
  await app.button('Ranger 1').click()
  await app.button('Target: Grenadier 1').click()
  await box('Short range').check()
  await app.field('Distance (cm)').fill('70')
  await expect(box('Short range')).not.toBeChecked()
  await expect(app.button('D20 needed: 8')).toBeVisible()
  await expect(page.getByRole('list', { name: 'Exact odds' })).toContainText('60% Miss')
  await expectAccessible(app)
  await box('I roll real dice').first().check()
  await roll('Shoot', 8, 10, 10)
  await expect(result()).toContainText('In shock for this turn and the next 2')
  await expect(app.button('Shoot')).toBeDisabled()

  await app.button('Ranger 2').click()
  await app.button('Grenade 2/2').click()
  await roll('Let fly', 20, 9, 14)
  await expect(page.getByRole('figure')).toContainText('Lands 2 cm to the right, 2 cm short')
  await app.button('Target: Grenadier 2').click()
  await expect(page.getByRole('listitem', { name: 'Grenadier 2' }).getByLabel('Cover')).toBeVisible()
  await app.button('Target: Grenadier 2').click()
  await app.button('Target: Armoured car').click()
  await expect(app.button('Settle for 1 figure')).toBeDisabled()
  await app.field('Distance (cm)').fill('0')
  await expectAccessible(app)
  await roll('Settle for 1 figure', 1)
  await app.button('Next phase').click()

  await app.button('Grenadier 2').click()
  await app.button('Target: Ranger 1').click()
  await app.field('Distance (cm)').fill('31')
  await expect(page.getByText('cannot cover more than 30 cm')).toBeVisible()
  await app.field('Distance (cm)').fill('15')
  await box('In contact with Ranger 1').check()
  await expectAccessible(app)
  await app.button('Make the move').click()
  await app.button('Next phase').click()
  await app.button('Next phase').click()

  // C 10, −3 for the run.
  await expect(page.getByRole('group', { name: 'To act' }).getByRole('button')).toHaveText([
    'Ranger 1',
    'Grenadier 2',
  ])
  await app.button('Grenadier 2').click()
  await roll('Strike', 13, 3, 1)
  await expect(result()).toContainText('Right leg')
  await app.button('Next phase').click()

  // The car's sergeant has M 12: −2 for his armour, +2 for a man in shock, +2 for the grenade.
  await app.button('Armoured car’s group', false).click()
  await expect(app.button('D20 needed: 10')).toBeVisible()
  await expectAccessible(app)
  await roll('Test morale', 11)
  await expect(result()).toContainText('Grenadier 1: Hesitant')
  await app.menu('undo')
  await expect(app.panel('Side 2')).not.toContainText('Hesitant')
  await roll('Test morale', 11)
  await app.button('Next turn').click()
  await app.button('Overrule').click()
  await page.getByRole('tab', { name: 'State' }).click()
  await expectAccessible(app)

  await app.saved()
  page = await app.restart()
  await app.go('Fights')
  await page.getByRole('link', { name: 'Fight 1' }).first().click()
  await expect(app.panel('Side 2')).toContainText(/Grenadier 1\s*1 wound\s*In shock \(2\)\s*Hesitant\s*Prone/)

  await app.go('Squads')
  await page
    .getByRole('main')
    .getByRole('button', { name: /^Print/ })
    .click()
  const path = await app.saveAs('baker.pdf')
  await app.button('Save the PDF…').click()
  await expect(page.getByText('baker.pdf was saved.')).toBeVisible()
  const { text } = await readPdf(readFileSync(path))
  for (const words of ['Baker', 'Ranger 1', 'Ranger 2', 'Bayonet'])
    expect(text.toLowerCase()).toContain(words.toLowerCase())
})
