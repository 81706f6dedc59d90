import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'

const CODEX = `Faction,Technology,Book,Page
Outer Rangers,Human,Frontier,3

Species,Hit points,Fate points,Factions,Base characteristics,Book,Page
Settler,36,2,Outer Rangers,Agility 30,Frontier,8

Skill,Characteristic,Book,Page
Tracking,Perception,Frontier,21

Weapon,Category,Damage,Damage types,Calibre,Magazine size,Book,Page
Rail pike,Rifle,14,B,3 mm,12,Frontier,42

Talent,Cost,Prerequisites,Effects,Abilities,Book,Page
Alert,100,,Perception tests +1,,Frontier,29
Hardy,100,,Soak +1,,Frontier,30
Second breath,100,Hardy,,"Catch breath: 1 per fight, free, +6 HP",Frontier,31
Far sight,100,,Initiative +2,,Frontier,32

Career,Skills,Kit,Book,Page
Pathfinder,Tracking,Rail pike,Frontier,17
`

test('a character made from the user’s own codex plans, buys and uses a talent', async ({ app }) => {
  await app.launch()
  const radio = (name) => app.page.getByRole('radio', { name, exact: true })
  const steps = () => app.panel('Plan').getByRole('listitem')
  const choose = async (menu, item) => {
    await app.button(menu).click()
    await app.page.getByRole('menuitem', { name: item }).click()
  }

  await test.step('the codex comes from tables, and ours is hidden', async () => {
    const path = join(app.folder, 'frontier.csv')
    writeFileSync(path, CODEX)
    await app.go('Library')
    await app.willOpen(path)
    await choose('Spreadsheet', 'Import a table…')
    await app.button('Choose a file…').click()
    await app.button('Import 9 entries').click()
    await app.go('Library')
    await choose('Hide', 'Hide every house entry')
  })

  await test.step('creation offers only the codex', async () => {
    await app.go('Roster')
    await app.button('Guided creation', false).click()
    for (const name of ['Outer Rangers', 'Settler', 'Pathfinder']) {
      await expect(radio(name)).toBeChecked()
      await expect(app.page.getByRole('main').getByRole('radio')).toHaveCount(1)
      await app.button('Next').click()
    }
    for (let step = 4; step < 7; step++) await app.button('Next').click()
    await app.field('Name').fill('Wren Adeyemi')
    await app.button('Create the character').click()
    await expect(app.panel('Weapons')).toContainText(/Rail pike.*Frontier, p\.\s42/s)
    await app.field('Hit points left').fill('20')
    await app.page.keyboard.press('Enter')
    await app.picture('codex-sheet')
  })

  await test.step('three missions are planned, and two are played and spent', async () => {
    await app.link('Progress').click()
    await radio('Talents').click()
    await app.button('Plan Second breath').click()
    await app.button('Plan Far sight').click()
    await expect(steps()).toHaveText([
      /After 1 mission.*Hardy/,
      /After 2 missions.*Second breath/,
      /After 3 missions.*Far sight/,
    ])
    await app.picture('codex-plan')
    for (const talent of ['Hardy', 'Second breath']) {
      await app.button('Record a mission').click()
      await app.button('Record').click()
      await app.button(`Buy step 1: ${talent}`).click()
    }
    await expect(steps()).toHaveText([/After 1 mission.*Far sight/])
  })

  await test.step('its one use is spent in a fight, and stays spent after a restart', async () => {
    await app.go('Fights')
    await app.button('New fight').click()
    await app.panel('Enemies').getByRole('button', { name: 'Templates and stand-ins' }).click()
    await app.field('Unggoy minor').fill('1')
    await app.page.getByRole('dialog').locator('[type=submit]').click()
    await app.page.getByRole('tab', { name: 'Surprise and initiative' }).click()
    await app.field('Situation, for initiative: Wren Adeyemi').fill('30')
    await app.button('Start the fight').click()
    await app.button('Catch breath 1/1').click()
    const wren = () => app.page.getByRole('listitem', { name: 'Wren Adeyemi', exact: true })
    await expect(wren().getByLabel('Hit points left')).toHaveValue('26')

    await app.saved()
    await app.restart()
    await app.go('Fights')
    await app.page.locator('main a[href*="/fight/"]').first().click()
    await app.button('Catch breath 0/1').click()
    await expect(app.page.getByText('No use left until the fight ends')).toBeVisible()
    await expect(wren().getByLabel('Hit points left')).toHaveValue('26')
  })
})
