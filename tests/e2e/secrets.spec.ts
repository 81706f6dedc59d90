import { readFileSync } from 'node:fs'
import { attachedText } from '@tests/support/pdf-damage'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'
import { sampleFileWithoutMap } from './sample'

const SECRETS = /Vance|Sold them|informer|ONI"|Kig-yar sniper 1/

/** The sample fight, in which the last of the party is a hidden traitor and the hidden sniper plays first. */
const ambushIn = (folder) =>
  sampleFileWithoutMap(folder, (records) => {
    const [fight] = records.filter(({ type }) => type === 'fight').map(({ data }) => data)
    const characters = records.filter(({ type }) => type === 'character').map(({ data }) => data)
    Object.assign(characters[3], { name: 'Traitor Vance', role: 'npc', story: 'Sold them out' })
    Object.assign(characters[0], { tags: ['informer'], gmNotes: 'Reports to ONI' })
    Object.assign(fight.fighters[3], { hero: false, hidden: true })
    fight.fighters.at(-1).status.initiative = 30
    fight.fighters[3].status.initiative = -9
  })

test('every dialog says who stays hidden, and its file holds no secret', async ({ app }) => {
  const page = await app.launch({ args: [ambushIn(app.folder)] })
  const dialog = page.getByRole('dialog')
  await app.button('Start the fight').waitFor()

  async function saved(name) {
    const path = await app.saveAs(name)
    await dialog.getByRole('button', { name: /^Save/ }).click()
    await expect(dialog).toBeHidden()
    return name.endsWith('.pdf') ? attachedText(readFileSync(path)) : readFileSync(path, 'utf8')
  }

  for (const [command, name] of [
    ['exportCampaign', 'campaign.matricule'],
    ['export', 'roster.matricule'],
    ['printCampaign', 'booklet.pdf'],
  ]) {
    await app.menu(command)
    await expect(dialog).toContainText('A fight hides Traitor Vance from the players: this character stays')
    await expect(dialog).toContainText('tags of 1 character')
    await expectAccessible(app)
    const text = await saved(name)
    expect(text).toContain('Kenji Haugen')
    expect(text).not.toMatch(SECRETS)
  }

  await app.go('Roster')
  await page.getByRole('checkbox', { name: /Kenji Haugen/ }).check()
  await page.getByRole('checkbox', { name: /Traitor Vance/ }).check()
  for (const included of [false, true]) {
    await page.keyboard.press('Control+k')
    await dialog.getByRole('combobox').fill('Export as CSV')
    await page.getByRole('option', { name: /CSV/ }).first().click()
    await dialog.getByRole('checkbox', { name: 'Include the hidden character' }).setChecked(included)
    expect((await saved(`${included}.csv`)).includes('Traitor Vance')).toBe(included)
  }

  await app.link('Traitor Vance').click()
  await app.field('Name').waitFor()
  await app.menu('export')
  await expect(dialog).toContainText('do not give them this copy')
  expect(await saved('vance.matricule')).toContain('Sold them out')
})

test('the players’ screen skips a hidden turn, and follows again after a reload or a crash', async ({
  app,
}) => {
  const page = await app.launch({ args: [ambushIn(app.folder)] })
  await app.button('Start the fight').click()
  const opened = app.electron.waitForEvent('window')
  await app.button('Players’ screen').click()
  const screen = await opened
  const playing = screen.locator('[aria-current=true] .name')
  await expect(page.getByRole('main').getByRole('status').first()).toContainText('Kig-yar sniper')
  const first = await playing.innerText()
  await app.button('Next turn').click()
  await expect(page.getByRole('main').getByRole('status').first()).toContainText(first)
  await expect(playing).toHaveText(first)

  await app.button('Actions for Unggoy 2').click()
  await page.getByRole('menuitem', { name: /^Hide/ }).click()
  await expect(page.getByText('The players see other numbers: Unggoy 3 → Unggoy 2')).toBeVisible()
  await expect(screen.locator('.order .name', { hasText: 'Unggoy' })).toHaveText([/1$/, /2$/, /3$/])

  // Away from the fight, nothing else would bring the screen back.
  await app.go('Roster')
  await app.link('Kenji Haugen').click()
  await app.saved()
  await screen.evaluate(`
    window.alerts = []
    new MutationObserver(() => alerts.push(document.querySelector('[role=alert]')?.textContent))
      .observe(document.body, { childList: true, subtree: true })`)
  const losses = async () => (await screen.evaluate('alerts')).filter((it) => /Out of touch/.test(it)).length
  await page.reload()
  await expect.poll(losses).toBe(1)
  await expect(playing).toHaveText(first)
  await page
    .getByRole('textbox', { name: /^Hit points/ })
    .first()
    .fill('7')
  await page.keyboard.press('Enter')
  await expect(screen.getByRole('listitem').filter({ hasText: 'Kenji Haugen' }).first()).toContainText('7/')
  await app.saved()

  await app.inMain(({ BrowserWindow }) => BrowserWindow.fromId(1).webContents.forcefullyCrashRenderer())
  await expect.poll(losses).toBe(2)
  await expect(screen.getByRole('listitem').filter({ hasText: 'Kenji Haugen' }).first()).toContainText('7/')
})
