import { readFileSync } from 'node:fs'
import { readPdf } from '@tests/support/pdf'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'

test('two bands are raised, fight a round, and one is printed', async ({ app }) => {
  let page = await app.launch({ size: [1024, 700] })
  await page.getByRole('radio', { name: 'Cry Havoc' }).click()
  await app.button('Raise a force', false).click()

  async function raise(name, profiles) {
    await app.button('New band').click()
    await app.field('Name').fill(name)
    await app.button('Add figures').click()
    for (const [profile, count] of Object.entries(profiles))
      await page.getByRole('dialog').getByLabel(`How many: ${profile}`, { exact: true }).fill(String(count))
    await app.button('Add').click()
  }
  await raise('Reivers', { Cutthroat: 1, Chieftain: 1 })
  await raise('Garrison', { 'Knight banneret': 1, Archer: 2 })

  await app.go('Fights')
  await app.button('New fight').first().click()
  await app.button('Field Reivers').first().click()
  await app.button('Field Garrison').last().click()
  await app.button('Start the fight').click()

  const tick = (name) => page.getByRole('checkbox', { name: new RegExp(`^${name}`) }).check()
  const choose = (name, label) => page.getByRole('combobox', { name, exact: true }).selectOption({ label })
  const log = () => page.getByRole('article')
  const row = (name) => page.getByRole('listitem').filter({ has: app.button(`Acts: ${name}`) })

  // The text's hamstring example, with a real die.
  await app.button('Acts: Cutthroat').click()
  await app.button('Target: Knight banneret').click()
  await choose('Tactic', 'Hamstring')
  await tick('Defender encircled')
  await tick('Defender outnumbered')
  await expect(page.getByRole('status', { name: 'Column' })).toHaveText('6/1')
  await expect(page.getByRole('note')).toContainText('three rear hexes')
  await expectAccessible(app)
  await app.field('± DEF').fill('-3')
  await expect(page.getByText('A DEF of 0 gives no odds')).toBeVisible()
  await expect(app.button('Roll')).toBeDisabled()
  await app.field('± DEF').fill('0')
  const realDice = page.getByRole('tabpanel').getByRole('checkbox', { name: 'I roll real dice' })
  await realDice.check()
  await app.button('Roll').click()
  await app.typeDice(2)
  await expect(log().first()).toContainText('mount killed and rider stunned')
  await expect(row('Knight banneret')).toContainText('Stunned (1)')
  await realDice.uncheck()

  // A result read on the table's own sheet kills the commander, which calls for tests.
  await choose('Tactic', 'Attack')
  await tick('Ferocious charge')
  await choose('Result read on my sheet', 'My sheet: DB, defender wounded')
  await expect(app.button('Apply')).toBeDisabled()
  await tick('Overrule')
  await app.button('Apply').click()
  await expect(row('Knight banneret')).toContainText('Dead')
  await app.button('Set up the test').click()
  await app.button('Roll').click()
  await expect(log().nth(1)).toContainText('on a morale of 5')
  await expect(app.button('Set up the test')).toHaveCount(0)
  await app.menu('undo')
  await app.button('Skip').click()

  // The garrison shoots, on a table of its own.
  await app.button('End the turn').click()
  await app.button('Result tables').click()
  await choose('Result tables', 'Missile')
  await app.button('Paste a table').click()
  await app.field('Table as text').fill('DB DB DB\n'.repeat(10))
  await app.button('Replace the table').click()
  await expectAccessible(app)
  await page.keyboard.press('Escape')
  await page.getByRole('tab', { name: 'Shoot' }).click()
  await app.button('Acts: Archer 1').click()
  await app.button('Target: Cutthroat').click()
  await expect(page.getByRole('list', { name: 'Exact odds' })).toHaveText(/100\s?%\s*Defender: wounded/)
  await app.button('Roll').click()
  await app.button('End the turn').click()
  await expect(page.getByRole('status').filter({ hasText: 'Round 2' })).toBeVisible()

  await app.saved()
  page = await app.restart()
  await app.go('Fights')
  await page.getByRole('main').getByRole('link').first().click()
  await expect(row('Cutthroat')).toContainText('Wounded')

  await app.go('Bands')
  await page
    .getByRole('main')
    .getByRole('button', { name: /^Print/ })
    .first()
    .click()
  const path = await app.saveAs('band.pdf')
  await app.button('Save the PDF…').click()
  await expect(page.getByText('band.pdf was saved.')).toBeVisible()
  expect((await readPdf(readFileSync(path))).text).toMatch(/Reivers.+Cutthroat Dagger · Wounded/)
})
