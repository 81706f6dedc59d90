import { expectAccessible } from './accessibility'
import { expect, test } from './app'
import { openSampleWithoutMap } from './sample'

test('a character, a roll and a fight’s log reach the system’s clipboard', async ({ app }) => {
  let page = await app.launch()
  const choose = (name) => page.getByRole('radio', { name }).check()
  const tick = (name) => page.getByRole('dialog').getByRole('checkbox', { name, exact: true }).check()
  const preview = () => app.field('Text to paste')

  async function copied() {
    const shown = await preview().inputValue()
    await app.button('Copy').press('Enter')
    await expect(page.getByRole('dialog')).toHaveCount(0)
    const text = await app.inMain(({ clipboard }) => clipboard.readText())
    expect(text.replaceAll('\r', '')).toBe(shown)
    return shown
  }

  await test.step('the ticked characters, as BBCode', async () => {
    await page.getByRole('button', { name: 'Ready-made party' }).click()
    await page.getByRole('checkbox', { name: 'Select all' }).check()
    await page.getByRole('group', { name: 'Selection' }).getByRole('button').last().click()
    await page.getByRole('menuitem', { name: 'Copy for a forum…' }).click()
    await tick('Story')
    await expectAccessible(app)
    expect((await copied()).match(/\[b\]\[u\].+\[\/u\]\[\/b\]|\[b\]Story/g)).toHaveLength(8)
  })

  await test.step('a roll, as Markdown', async () => {
    await app.link('Kenji Haugen').click()
    await page.getByRole('button', { name: /^Roll Strength/ }).click()
    await app.button('Copy this roll for a forum…').click()
    await choose('Markdown')
    expect(await copied()).toMatch(/^\*\*Kenji Haugen · .*Strength.*\*\* {2}\nD20 \(\d+\) .*= −?\d+/)
  })

  await test.step('after a restart, a fight’s log in the same format', async () => {
    await app.saved()
    page = await app.restart()
    await app.go('Fights')
    await openSampleWithoutMap(app)
    await app.button('Start the fight').click()
    await page
      .locator('li:not(.out)')
      .getByRole('button', { name: /^Target / })
      .first()
      .click()
    await app.panel('Attack').getByRole('button', { name: /^Roll/ }).first().click()
    await app.button('Apply').click()
    await app.button('Copy the log for a forum…').click()
    await expect(preview()).toHaveValue(/^## Round 1$/m)
    await expect(preview()).not.toHaveValue(/against \d/)
    await tick('The NPCs’ numbers')
    await expect(page.getByRole('dialog')).toContainText('what the players do not see')
    await expectAccessible(app)
    expect(await copied()).toMatch(/against \d/)
  })
})

test('a long post is copied in parts that Discord takes, none of which cuts a character', async ({ app }) => {
  const page = await app.launch()
  await app.button('Ready-made party', false).click()
  await page.getByRole('checkbox', { name: 'Select all' }).check()
  await page.getByRole('group', { name: 'Selection' }).getByRole('button').last().click()
  await page.getByRole('menuitem', { name: 'Copy for a forum…' }).click()
  await page.getByRole('radio', { name: 'Markdown' }).check()
  const whole = await app.field('Text to paste').inputValue()
  expect(whole).toMatch(/Soak 10.*Thresholds 29\/19\/9\/0.*rounds 36\/36.*Salvo/s)

  const parts = []
  for (const button of await page
    .getByRole('group', { name: /for Discord/ })
    .getByRole('button')
    .all()) {
    await button.press('Enter')
    await expect(button.getByRole('img', { name: 'Copied' })).toBeVisible()
    parts.push((await app.inMain(({ clipboard }) => clipboard.readText())).replaceAll('\r', ''))
  }
  await expectAccessible(app)
  await app.picture('post-parts')
  expect(parts.filter((part) => part.length > 2000 || !part.startsWith('## '))).toEqual([])
  expect(parts.join('\n\n')).toBe(whole)
})
