import { expectAccessible } from './accessibility'
import { expect, test } from './app'
import { playedRows, named } from './stored'

const LONGEST_FIGHT = 80
const PARTY = ['Inès Valcourt', 'Kenji Haugen', 'Noor Sarrazin', 'Tiago Fofana']

test('a seeded ambush is prepared, shown to the players, and played to its end across a restart', async ({
  app,
}) => {
  let page = await app.launch()
  const log = () => page.getByRole('log')
  const status = () => page.getByRole('main').getByRole('status').first()
  const recruit = () => app.panel('Enemies').getByRole('button', { name: 'Templates and stand-ins' }).click()

  async function stored() {
    await app.saved()
    const rows = await playedRows(page)
    return { rows, fight: rows.find(({ type }) => type === 'fight').data }
  }

  /** Target, roll, apply: the first enemy standing, with the weapon in hand. */
  async function attack(name = /^Target /) {
    await page.locator('li:not(.out)').getByRole('button', { name }).first().click()
    await app.panel('Attack').getByRole('button', { name: /^Roll/ }).first().click()
    await app.button('Apply').click()
    await expect(app.button('Apply')).toHaveCount(0)
  }

  async function openPlayersScreen() {
    const opened = app.electron.waitForEvent('window')
    await app.button('Players’ screen').click()
    const screen = await opened
    await screen.getByRole('main').waitFor()
    return screen
  }

  await test.step('the party lies in wait for three unggoy and one that it has not seen', async () => {
    await page.getByRole('button', { name: 'Ready-made party' }).click()
    await app.saved()
    await app.go('Fights')
    await app.button('New fight').click()
    await app.field('The fight’s name').fill('Ambush')
    await recruit()
    await app.field('Unggoy minor').fill('3')
    await expectAccessible(app)
    await app.button('Add').click()
    await recruit()
    await page.getByRole('radio', { name: 'Stand-in' }).check()
    await page.getByRole('dialog').getByRole('textbox', { name: 'Name' }).fill('Lurker')
    await page.getByRole('dialog').getByLabel('Hidden from the players').check()
    await app.button('Add').click()
    await app.seed('117')
    await expect(app.panel('Players').getByRole('listitem')).toContainText(PARTY)
    await expectAccessible(app)
    await page.getByRole('tab', { name: 'Surprise and initiative' }).click()
    await page.getByRole('checkbox', { name: 'Surprised: Enemies' }).check()
    await expectAccessible(app)
  })

  await test.step('the players’ window is sent nothing that is the GM’s', async () => {
    const screen = await openPlayersScreen()
    await expect(screen.getByRole('main')).toHaveText('All is quiet')
    await screen.evaluate(`
      window.heard = []
      window.channel = new BroadcastChannel('matricule-players')
      channel.onmessage = ({ data }) => heard.push(data)`)
    await app.button('Start the fight').click()
    await attack(/^Target Unggoy/)
    await expect(screen.getByRole('region', { name: 'Turn order' }).getByRole('listitem')).toHaveCount(7)
    await expect(screen.getByRole('region', { name: 'Latest rolls' })).toContainText(/Success|Failure/)
    await expect(status()).toContainText(await screen.locator('[aria-current=true] .name').innerText())
    await expect(log()).toContainText('Lurker')
    const heard = JSON.stringify(await screen.evaluate('heard'))
    expect(heard).toContain('Unggoy minor 3')
    expect(heard).not.toMatch(/Lurker|Ambush/)
    expect(await screen.evaluate('typeof matricule')).toBe('undefined')
    await expectAccessible({ page: screen })
  })

  await test.step('after a restart, an attack that was undone has the same dice', async () => {
    await app.button('Next turn').click()
    const before = (await stored()).fight
    await attack()
    const rolled = (await stored()).fight.log[0].roll
    await page.keyboard.press('Control+z')
    expect((await stored()).fight).toEqual(before)

    // The players' window is still open, and must not keep the app alive.
    page = await app.restart()
    await app.link('Kenji Haugen').click()
    await expect(page.getByRole('main')).toContainText('In a fight: Ambush')
    await app.link('Resume the fight').click()
    await attack()
    expect((await stored()).fight).toMatchObject({ steps: before.steps + 1, log: { 0: { roll: rolled } } })
  })

  await test.step('it is fought to the last enemy', async () => {
    for (
      let turn = 0;
      turn < LONGEST_FIGHT && !(await status().innerText()).includes('Holding the field');
      turn++
    ) {
      await app.button('Next turn').click()
      await attack()
    }
    await app.button('End the fight').click()
    await expect(app.panel('Enemies')).toContainText('0 of 4 standing')
  })

  await test.step('the review decides what the characters keep', async () => {
    await app
      .panel('Loot')
      .getByRole('button', { name: /^Plasma pistol/ })
      .first()
      .click()
    await expect(app.panel('Inès Valcourt')).toContainText('Plasma pistol')
    await app.panel('Noor Sarrazin').getByRole('checkbox').first().uncheck()
    await app.field('XP for Tiago Fofana').fill('35')
    await expectAccessible(app)
    await app.button('Accept the results').click()

    const { rows, fight } = await stored()
    const [ines, , noor, tiago] = PARTY.map((name) => named(rows, name).data.sheet)
    expect(fight.phase).toBe('closed')
    // A fifth of a mission's 100 XP, at the normal level.
    expect(ines.build.ledger.at(-1)).toMatchObject({ title: 'Ambush', amount: 20 })
    expect(tiago.build.ledger.at(-1)).toMatchObject({ amount: 35 })
    expect(ines.build.items.map(({ entry }) => entry.id)).toContain('plasma-pistol')
    expect(tiago.state.items).not.toEqual({})
    expect(noor.state).toEqual(fight.opening.find(({ name }) => name === 'Noor Sarrazin').sheet.state)
  })

  await test.step('it can be played again, and carried in a file', async () => {
    await app.button('Play again').click()
    await expect(app.field('The fight’s name')).toHaveValue('Ambush 2')
    const path = await app.saveAs('ambush.matricule')
    await app.button('Actions for Ambush 2').click()
    await page.getByRole('menuitem', { name: 'Export…' }).click()
    await expect(page.getByRole('dialog')).toContainText('1 hidden figure')
    await page.getByRole('checkbox', { name: 'Include GM notes' }).check()
    await page.getByRole('dialog').getByRole('button', { name: /^Save/ }).click()
    await expect(page.getByText('ambush.matricule')).toBeVisible()
    await app.button('Actions for Ambush 2').click()
    await page.getByRole('menuitem', { name: 'Delete' }).click()
    await expect(app.panel('No mission').getByRole('link')).toHaveText(['Ambush'])
    await app.willOpen(path)
    await app.button('Import…').click()
    await expect(app.panel('Enemies').getByRole('listitem')).toContainText([
      /Plasma/,
      /Plasma/,
      /Plasma/,
      /25\/25.*Hidden/,
    ])
  })
})
