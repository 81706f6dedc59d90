import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readPdf } from '@tests/support/pdf'
import { expect, test } from './app'

async function dossier(app, audience, name) {
  await app.button('Print the mission dossier…').click()
  await app.page.getByRole('radio', { name: audience }).check()
  const path = await app.saveAs(name)
  await app.button('Save the PDF…').click()
  await expect(app.page.getByText(`${name} was saved.`)).toBeVisible({ timeout: 60_000 })
  return (await readPdf(readFileSync(path))).text
}

test('a GM prepares a mission, finds its NPC by a secret, shows a handout and prints both dossiers', async ({
  app,
}) => {
  test.slow()
  await app.launch()
  await app.go('Fights')
  await app.button('Sample fight', false).first().click()
  await app.link('Oda Brandvold').waitFor()
  await app.picture('prepare-fight')
  await app.go('Campaign')
  await app.link('Last message').waitFor()
  await app.picture('prepare-sample')

  await app.page.getByRole('radio', { name: 'Pages' }).click()
  await app.button('New page').click()
  await app.field('Page name').fill('Wanted poster')
  await app.field('Page text').fill('**Reward:** 500 credits')
  await app.page.getByRole('checkbox', { name: /^Handout/ }).check()
  await app.page.getByRole('radio', { name: 'Missions' }).click()
  await app.button('New mission').click()
  await app.field('Mission name').fill('The chase')
  await app
    .field('Briefing')
    .pressSequentially('Catch @quill\nat [[Pump station|the old works]]. See @wanted\n')
  await app.field('GM notes').fill('He hides in the turbine.')
  await app.panel('Cast').getByRole('button', { name: 'Add' }).click()
  await app.page.keyboard.type('Marlo\n\n')
  await expect(app.panel('Cast')).toContainText('Smuggler')
  await app.saved()
  await app.restart()

  const { page } = app
  await page.keyboard.press('Control+k')
  await page.keyboard.type('lokced')
  const found = page.getByRole('option', { name: /Marlo Quill/ })
  await expect(found).toContainText('locked in the cistern')
  await app.picture('prepare-palette')
  await found.click()
  const mentions = page.getByRole('list', { name: 'Mentions' })
  await mentions.waitFor()
  await app.picture('prepare-sheet')

  const opening = app.electron.waitForEvent('window')
  await page
    .getByRole('button', { name: /^Actions/ })
    .first()
    .click()
  await page.getByRole('menuitem', { name: 'Show to the players' }).click()
  const players = await opening
  await expect(players.getByRole('main')).toHaveText('Marlo Quill')
  if (process.env.PICTURES)
    await players.screenshot({ path: join(process.env.PICTURES, 'prepare-players.png') })

  await mentions.getByRole('button', { name: /The chase/ }).click()
  await app.link('Wanted poster').click()
  await app.button('Show to the players: Wanted poster').click()
  await expect(players.getByRole('main')).toContainText('Reward: 500 credits')
  await app.button('Take it away').click()
  await expect(players.getByText('Reward')).toBeHidden()
  await mentions.getByRole('button', { name: /The chase/ }).click()

  const theirs = await dossier(app, 'The players', 'players.pdf')
  expect(theirs).toMatch(/Catch Marlo Quill.*the old works.*Smuggler.*500 credits/)
  expect(theirs).not.toMatch(/turbine|cistern|Pump station|full hold/i)
  expect(await dossier(app, 'The GM', 'gm.pdf')).toMatch(
    /turbine.*Sluice hall.*locked in the cistern.*500 credits/,
  )
})
