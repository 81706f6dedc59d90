import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from './app'

async function importStory(app) {
  const path = join(app.folder, 'story.matricule')
  execFileSync('npx', ['tsx', 'tests/e2e/write-story.ts', path])
  await app.willOpen(path)
  await app.menu('import')
  await expect(app.page.getByTitle('Switch campaign')).toHaveText('Harvest')
  await app.saved()
}

test('a word of any text is found, from any campaign, and a sheet lists where it appears', async ({
  app,
}) => {
  let page = await app.launch()
  const options = () => page.getByRole('option')
  async function find(words) {
    await app.menu('palette')
    await page.getByRole('dialog').getByRole('combobox').fill(words)
  }
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').waitFor()
  await importStory(app)
  page = await app.restart()
  expect(page.workers()).toEqual([])

  await test.step('Enter waits for the texts, and opens the tab that has the word', async () => {
    await find('lighthuose')
    await page.keyboard.press('Enter')
    await expect(page).toHaveURL(/character\/.*\/story/)
    const panel = app.panel('Appears in')
    await expect(panel.getByRole('list', { name: 'Missions' })).toHaveText('Cold Harbour')
    await expect(panel.getByRole('list', { name: 'Fights' })).toHaveText('Quayside ambush')
    await expect(panel.getByRole('list', { name: 'Mentions' })).toContainText(
      'Meet Odile Marchetti at the depot',
    )
    await app.picture('appearances')
    await panel.getByRole('button', { name: /^Tomas Reyl/ }).click()
    await expect(page.getByRole('main')).toContainText('No mission, fight or mention yet')
  })

  await test.step('results follow an edit and its undoing', async () => {
    await page.getByRole('textbox', { name: 'Tags' }).fill('Zéppelin')
    await page.keyboard.press('Tab')
    await app.saved()
    await find('zeppelin')
    await expect(options().locator('mark')).toHaveText('Zéppelin')
    await page.keyboard.press('Escape')
    await app.button(/^Undo/).first().click()
    await find('zeppelin')
    await expect(page.getByRole('dialog').getByRole('status')).not.toContainText('Reading')
    await expect(options()).toHaveCount(0)
    await page.keyboard.press('Escape')
  })

  await test.step('another campaign is named, and opens', async () => {
    await page.getByTitle('Switch campaign').click()
    await page
      .getByRole('menuitem')
      .filter({ hasNotText: /Harvest|New/ })
      .click()
    await app.link('Inès Valcourt').click()
    await find('depot')
    await expect(options().filter({ hasText: 'Cold Harbour' })).toContainText('Harvest · Briefing')
    await app.picture('palette')
    await options().filter({ hasText: 'Cold Harbour' }).dblclick()
    await expect(page).toHaveURL(/campaign\/missions\?open=/)
    await expect(page.getByTitle('Switch campaign')).toHaveText('Harvest')
  })
})

test('the empty log, the seeds and ECHO keep out of the way', async ({ app }) => {
  const page = await app.launch()
  const log = page.getByRole('complementary', { name: 'Dice log' })
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').waitFor()
  await expect(log).toHaveCount(0)
  await app.button('Dice log').click()
  await expect(log).toBeVisible()
  await app.go('NPCs')
  await expect(log).toHaveCount(0)
  await expect(app.field('Seed')).toHaveCount(0)
  await app.picture('npcs')
  await app.seed('117')
  await app.picture('npcs-seed')

  await app.menu('toggleLog')
  await app.field('Dice to roll').fill('2d6')
  await page.keyboard.press('Enter')
  await app.go('Library')
  await expect(log).toContainText('2D6')

  await expect(app.link('ECHO')).toHaveCount(0)
  await app.goToEcho()
  await expect(app.field('Names, one a line')).toHaveAttribute('placeholder', /Unggoy/)
  await app.picture('echo')
  await app.go('Fights')
  await app.picture('fights')
})

test('Help opens the guide in the user’s language, with its links and pictures', async ({ app }) => {
  const page = await app.launch({ language: 'fr_FR' })
  const article = page.getByRole('article')
  const contents = page.getByRole('navigation', { name: 'Sommaire' })
  await app.menu('help')
  await expect(article.getByRole('heading').first()).toHaveText('Guide du MJ')
  await app.picture('help')

  await contents.getByRole('link', { name: 'Impression', exact: true }).click()
  await expect.poll(() => article.getByRole('img').evaluate((it) => it.naturalWidth)).toBeGreaterThan(0)
  await app.picture('help-picture')

  await contents.getByRole('link', { name: 'Le simulateur', exact: true }).click()
  await article.getByRole('link', { name: 'simulate', exact: true }).click()
  await expect(article.getByRole('heading', { name: 'Simulating' })).toBeInViewport()
  await expect(article.getByRole('heading').first()).not.toBeInViewport()
  await app.picture('help-anchor')
  await app.button('Revenir en arrière').click()
  await expect(article.getByRole('heading').first()).toHaveText('Le simulateur')
})
