import { expectAccessible } from './accessibility'
import { expect, test } from './app'

test('games live side by side, each with its own screens', async ({ app }) => {
  let page = await app.launch({ size: [1024, 700] })
  await page.getByRole('radio', { name: 'D20 Skirmish' }).click()
  await expect(app.link('Squads')).toBeVisible()
  await expect(app.link('NPCs')).toHaveCount(0)
  await expectAccessible(app)

  await app.button('Raise a force', false).click()
  await app.button('New squad').click()
  await app.button('Add figures').click()
  await page.getByRole('dialog').getByLabel('How many: Ranger', { exact: true }).fill('3')
  await expectAccessible(app)
  await app.button('Add').click()
  const figures = app.panel('Figures').getByRole('link')
  await expect(figures).toHaveText(['Ranger 1', 'Ranger 2', 'Ranger 3'])
  await app.button('Leader: Ranger 3').click()
  await page.getByRole('main').locator('input[aria-label=Budget]').fill('1')
  await expect(page.getByText(/\d+ points over/)).toBeVisible()
  await expectAccessible(app)

  // Back in Halo, the squads' screen is gone, and the palette still finds their figures after a restart.
  await page.getByTitle('Switch campaign').click()
  await page.getByRole('menuitem', { name: 'My campaign' }).click()
  await expect(app.link('NPCs')).toBeVisible()
  await expect(app.link('Squads')).toHaveCount(0)
  await app.saved()
  page = await app.restart()
  await app.button('Find anything', false).click()
  await app.pick('Ranger 2')
  await app.link('Squads').first().click()
  await expect(app.panel('Figures').getByRole('link')).toHaveText(['Ranger 3', 'Ranger 1', 'Ranger 2'])
  await expect(page.getByText(/\d+ points over/)).toBeVisible()

  // Halo has not been loaded when its campaign has to take this one's place.
  await app.saved()
  await app.restart()
  await app.go('Campaign')
  await app.page.getByRole('radio', { name: 'Campaigns' }).check()
  await app.button('Delete D20 Skirmish').click()
  await expect(app.link('NPCs')).toBeVisible()
  await app.menu('undo')
  await expect(app.link('Squads')).toBeVisible()
})
