import { expect, test } from './app'
import { scriptBytes } from './scripts'
import { faultsOnPage } from './tour'

const LIMIT = 500_000

test('starts on under 500 kB of JavaScript, and fetches the game when it is needed', async ({ app }) => {
  let page = await app.launch()
  expect((await page.evaluate(faultsOnPage)).join()).not.toContain('raw key')
  expect(await scriptBytes(page)).toBeLessThan(LIMIT)

  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').click()
  await page
    .getByRole('button', { name: /Initiative/ })
    .first()
    .click()
  await expect(page.getByRole('log')).toContainText('Initiative')
  await app.saved()

  // The heaviest start: a roster to list. Earlier rolls wait for a screen that needs the log.
  page = await app.restart()
  await expect(page.locator('svg.drawn-emblem')).toHaveCount(4)
  await expect(page.getByRole('log')).toHaveCount(0)
  await expect(page.getByRole('main')).not.toContainText('halo.')
  expect((await page.evaluate(faultsOnPage)).join()).not.toContain('raw key')
  expect(await scriptBytes(page)).toBeLessThan(LIMIT)

  // The first thing done must not find the game missing.
  await app.menu('newCharacter')
  await expect(page).toHaveURL(/#\/create/)
  expect(await scriptBytes(page)).toBeGreaterThan(LIMIT)
})
