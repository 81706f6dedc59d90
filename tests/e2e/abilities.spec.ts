import { expectAccessible } from './accessibility'
import { expect, test } from './app'

test('abilities are built from plain choices, used on a sheet, and counted in a fight', async ({ app }) => {
  const page = await app.launch()
  const choose = (name, label) =>
    page.getByRole('combobox', { name, exact: true }).last().selectOption({ label })
  async function add(kind) {
    await app.button('Add an ability').click()
    await page.getByRole('menuitem', { name: kind }).click()
  }
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').click()

  await app.button('Edit Tactician').click()
  await add('Action with limited uses')
  await app.field('Name of the action').fill('Rally')
  await app.field('Uses').fill('2')
  await app.field('HP regained').fill('4')
  await add('Condition on the target')
  await choose('Set off by', 'A hit')
  await choose('Test to resist', 'Willpower')
  await add('Reroll or second die')
  await page.getByText('Only when…').last().click()
  await page.getByRole('checkbox', { name: 'once wounded' }).last().check()
  await expect(page.getByRole('dialog').locator('output')).toHaveText([
    'Rally: Twice per fight, as a miscellaneous action, regain 4 HP',
    'A hit inflicts Dazed, unless resisted (Willpower, DC 15)',
    'Attack: reroll a failure (once wounded)',
  ])
  await expectAccessible(app)
  await app.picture('ability-editor')
  await app.button('Done').click()

  const uses = () => app.page.getByRole('slider', { name: 'Uses left: Rally' })
  await app.field('Hit points left').fill('33')
  await page.keyboard.press('Enter')
  await app.button('Use: Rally').dblclick()
  await expect(app.field('Hit points left')).toHaveValue('37')
  await expect(uses()).toHaveAttribute('aria-valuenow', '1')
  await app.picture('ability-sheet')
  await app.button('End of the fight').press('Enter')
  await expect(uses()).toHaveAttribute('aria-valuenow', '2')
  await app.menu('undo')
  await expect(uses()).toHaveAttribute('aria-valuenow', '1')

  await app.go('Fights')
  await app.button('New fight').click()
  await app.panel('Enemies').getByRole('button', { name: 'Templates and stand-ins' }).click()
  await app.field('Unggoy minor').fill('1')
  await page.getByRole('dialog').locator('[type=submit]').click()
  await page.getByRole('tab', { name: 'Simulator' }).click()
  await expect(page.getByText(/Abilities not used: .*Rally/)).toBeVisible()
  await page.getByRole('tab', { name: 'Surprise and initiative' }).click()
  await app.field('Situation, for initiative: Inès Valcourt').fill('30')
  await app.button('Start the fight').click()
  await app.button('Target Unggoy minor 1', false).click()
  await choose('The target’s cover', 'Very heavy (+10)')
  const attack = app.panel('Attack')
  await expect(attack).toContainText(
    /A hit inflicts Dazed.*Panic: if its leader falls.*Tactician: reroll a failure/,
  )
  await app.picture('ability-tracker')
  await page.getByRole('checkbox', { name: 'I roll real dice' }).check()
  await app.button('Roll').click()
  // A miss, its reroll, the wound’s place, then the target's Willpower.
  await app.typeDice(1, 20, 20, 1)
  await app.picture('ability-strike')
  await expect(page.getByText('Tactician: reroll a failure (1, then 20)')).toBeVisible()
  await app.button('Apply').click()
  await expect(page.getByRole('listitem', { name: 'Unggoy minor 1', exact: true })).toContainText('Dazed')

  await app.button('Rally 1/2').dblclick()
  await app.button('Rally 0/2').click()
  await expect(page.getByText('No use left until the fight ends')).toBeVisible()
  await expectAccessible(app)
  await app.picture('ability-spent')
})

test('a sheet counts a damage bonus whose circumstance the player ticks', async ({ app }) => {
  const page = await app.launch()
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').click()
  await app.button('Career: Squad leader').click()
  await app.pick('Guerrilla')
  await app.link('Play').click()
  const rifle = page.getByRole('group', { name: 'BR55 battle rifle' })
  await rifle.getByRole('checkbox', { name: /^Damage \+5/ }).check()
  await rifle.getByRole('button', { name: /Salvo/ }).click()
  // The rifle's 16, and 5.
  await expect(page.getByRole('log')).toContainText('On a hit: 21')
  await app.picture('ability-damage')
})
