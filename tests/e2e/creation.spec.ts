import { readFileSync } from 'node:fs'
import { readPdf } from '@tests/support/pdf'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'

const radio = (app, name) => app.page.getByRole('radio', { name, exact: true })
const next = (app) => app.button('Next').click()
const stage = (app, name) =>
  app.page.getByRole('navigation', { name: 'Steps of creation' }).getByRole('button', { name }).click()

async function startWizard(app) {
  await app.launch()
  await app.button('Guided creation', false).click()
  await app.page.getByRole('navigation', { name: 'Steps of creation' }).waitFor()
}

test('Next at every step makes a valid, equipped human', async ({ app }) => {
  await startWizard(app)
  for (let step = 1; step < 7; step++) {
    await expectAccessible(app)
    await next(app)
  }
  await app.field('Name').fill('James Okafor')
  await app.willOpen('docs/images/sheet.png')
  await app.button('Choose a portrait').click()
  await expect(app.button('Remove the portrait')).toBeVisible()
  await app.button('Create the character').click()

  await expect(app.button('Career: Marine')).toBeVisible()
  await expect(app.field('Name')).toHaveValue('James Okafor')
  await expect(app.button('Choose a portrait').locator('img')).toBeVisible()
  // Marine armour 6, and the bonus of a key Dexterity of 25 + 25.
  await expect(app.button('Armour class: 11')).toBeVisible()
  await expect(app.panel('Weapons')).toContainText('MA5B assault rifle')
  await expect(app.panel('Creation rules broken')).toBeHidden()

  await app.menu('undo')
  await app.button('Guided creation', false).click()
  await expect(app.field('Name')).toHaveValue('James Okafor')
})

test('a Covenant draft survives a restart, and its broken budget reaches the sheet and the PDF', async ({
  app,
}) => {
  await startWizard(app)
  await radio(app, 'Covenant').click()
  await expect(app.page.locator('html')).toHaveAttribute('data-accent', 'violet')
  await next(app)
  await radio(app, 'Sangheili').hover()
  // 55 HP, against the unggoy's 22.
  await expect(app.panel('Summary')).toContainText(/55\s*\+33/)
  await radio(app, 'Sangheili').click()
  await next(app)
  await radio(app, 'Warrior').click()
  await next(app)
  await radio(app, 'Copy from paper').click()
  await app.field('Strength').fill('70')
  await expect(app.panel('Summary')).toContainText('3 over')
  await app.saved()

  await app.restart()
  await app.button('Guided creation', false).click()
  await expect(app.field('Strength')).toHaveValue('70')
  await stage(app, 'Faction')
  await radio(app, 'Heretics').click()
  await expect(app.panel('Summary')).toContainText('Sangheili · Warrior · Heretics')
  await radio(app, 'Covenant').click()
  await stage(app, 'Skills and talents')
  await app.page.getByRole('checkbox', { name: 'Tough', exact: true }).check()
  await next(app)
  await app.button('Add an item').click()
  await app.pick('Needler')
  await next(app)
  await app.button('Surprise me').click()
  await expect(app.field('Name')).toHaveValue(/^\w+ ’\w+ee$/)
  await app.button('Create the character').click()

  const notice = app.panel('Creation rules broken')
  await expect(notice).toContainText('Characteristic points: 123 for a budget of 120')
  await expect(app.page.locator('html')).toHaveAttribute('data-accent', 'violet')
  await expect(app.panel('Weapons')).toContainText('Needler')
  await expect(app.panel('Talents')).toContainText('Tough')
  const path = await app.saveAs('warrior.pdf')
  await app.button('PDF sheet').click()
  await app.button('Save the PDF', false).click()
  await expect(app.page.getByText('warrior.pdf')).toBeVisible()
  expect((await readPdf(readFileSync(path))).text).toContain('123 for a budget of 120')
  await app.button('The table accepts').click()
  await expect(notice).toBeHidden()
})

test('characteristics can be rolled with real dice, or the whole character drawn', async ({ app }) => {
  await startWizard(app)
  await stage(app, 'Characteristics')
  await app.page.getByRole('checkbox', { name: 'I roll real dice' }).check()
  await radio(app, 'Roll the dice').click()
  await app.page.getByRole('dialog').getByRole('button', { name: 'Close' }).click()
  await expect(radio(app, 'Buy with points')).toBeChecked()
  await radio(app, 'Roll the dice').click()
  for (let die = 0; die < 16; die++) {
    const prompt = app.page.getByRole('dialog').filter({ hasText: `die ${(die % 2) + 1} of 2` })
    await prompt.getByRole('textbox').fill('10')
    await prompt.getByRole('textbox').press('Enter')
  }
  await expect(app.button('Willpower: 49')).toBeVisible()

  await app.button('All at random').click()
  await expect(app.field('Name')).not.toHaveValue('')
  await app.button('Start again').click()
  await expect(radio(app, 'UNSC')).toBeChecked()
})

test('a marine earns XP, spends it, is refunded and ends a mission', async ({ app }) => {
  const balance = () => app.page.getByRole('status', { name: 'XP to spend' })
  await startWizard(app)
  await app.button('Finish now').click()
  await app.link('Progress').click()
  await app.button('Record a mission').click()
  await app.field('Mission name').fill('Fall of Reach')
  await app.page.getByLabel('Date').fill('2020-08-30')
  await radio(app, 'Heroic').click()
  await app.button('Record').click()
  await expect(app.panel('Service record')).toContainText('30 Aug 2020 · Heroic')
  await expect(balance()).toHaveText('150')

  await app.button('Buy Dexterity 50 → 55').click()
  await expect(balance()).toHaveText('50')
  await expectAccessible(app)
  await radio(app, 'Rank').click()
  await app.button('Buy Lance corporal').click()
  await expect(app.page.getByText('The rules say no. 50 XP short.')).toBeVisible()
  await app.button('Overrule').click()
  await expect(app.button('Rank: Lance corporal')).toBeVisible()
  await expect(balance()).toHaveText('−50')
  await app.button('Refund Dexterity 50 → 55').click()
  await expect(balance()).toHaveText('50')

  const fate = app.page.getByRole('slider', { name: /Fate points/ })
  await fate.press('ArrowLeft')
  await app.button('End of mission').click()
  await expect(app.panel('What will change')).toContainText('1 fate point regained')
  await app.button('End the mission').click()
  await expect(fate).toHaveAttribute('aria-valuenow', '3')
  await expect(balance()).toHaveText('200')
  await app.menu('undo')
  await expect(fate).toHaveAttribute('aria-valuenow', '2')
  await expect(balance()).toHaveText('50')
})
