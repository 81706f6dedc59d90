import { expectAccessible } from './accessibility'
import { expect, test } from './app'

const steps = (app) => app.panel('Plan').getByRole('listitem')
const radio = (app, name) => app.page.getByRole('radio', { name, exact: true })
const balance = (app) => app.page.getByRole('status', { name: 'XP to spend' })

async function openProgress(app) {
  await app.go('Roster')
  await app.link('Inès Valcourt').click()
  await app.link('Progress').click()
}

async function launchWithParty(app) {
  await app.launch()
  await app.button('Ready-made party', false).click()
  await openProgress(app)
}

test('a plan is made, reordered, previewed, bought from, undone and kept', async ({ app }) => {
  await launchWithParty(app)
  await app.button('Plan Dexterity 42 → 47').dblclick()
  await expect(steps(app)).toHaveCount(1)
  await app.button('Plan Dexterity 47 → 52').click()
  await radio(app, 'Talents').click()
  await app.button('Plan Sharpshooter').click()
  // 80, 100, 150 and 300 XP, at 100 a mission.
  await expect(steps(app)).toHaveText([
    /After 1 mission.*Dexterity 42 → 47.*Total 80/,
    /After 2 missions.*Dexterity 47 → 52.*Total 180/,
    /After 4 missions.*Steady aim.*Total 330/,
    /After 7 missions.*Sharpshooter.*Total 630/,
  ])
  await expect(balance(app)).toHaveText('0')

  const enemy = () => app.page.getByRole('combobox', { name: 'Enemy' })
  await enemy().selectOption({ label: 'Marine · UNSC' })
  // +8, then +9, to reach a marine's AC of 11: 4 for Dexterity, 6 for armour and 1 for the undersuit.
  await expect(steps(app).nth(1)).toContainText(/Hit Marine.*BR55 battle rifle\s*90% → 95%/)

  await app.button('Move Sharpshooter earlier').press('Enter')
  await expect(steps(app).nth(2)).toContainText('Sharpshooter')
  await app.page.keyboard.press('Enter')
  await expect(steps(app).nth(1)).toContainText('Sharpshooter')
  await app.button('Move Sharpshooter later').press('Enter')
  await expect(app.button('Move Sharpshooter later')).toBeFocused()
  await expectAccessible(app)
  await app.button('Plan what is missing').click()
  await expect(steps(app)).toHaveText([/Dexterity/, /Dexterity/, /Steady aim/, /Sharpshooter/])

  await app.button('View the sheet at step 1').click()
  const preview = app.page.getByRole('dialog')
  await expect(preview.getByRole('group', { name: 'Characteristics' })).toContainText('42 → 47')
  await app.button('Next step').dblclick()
  await expect(preview.getByRole('group', { name: 'Characteristics' })).toContainText('42 → 52')
  await expect(preview.getByRole('listitem').filter({ hasText: 'Steady aim' })).toContainText('New')
  await expectAccessible(app)
  await app.page.keyboard.press('Escape')

  await app.button('Record a mission').click()
  await radio(app, 'Legendary').click()
  await app.button('Record').click()
  await app.button('Buy step 1: Dexterity 42 → 47').dblclick()
  await expect(balance(app)).toHaveText('120')
  await app.button('Buy step 1: Dexterity 47 → 52').click()
  await expect(balance(app)).toHaveText('20')
  await app.menu('undo')
  await expect(balance(app)).toHaveText('120')
  await app.button('Remove Sharpshooter from the plan').press('Enter')
  await expect(steps(app)).toHaveCount(2)

  await app.saved()
  await app.restart()
  await openProgress(app)
  await expect(steps(app)).toHaveText([/Now.*Dexterity 47 → 52/, /After 2 missions.*Steady aim/])
  await expect(enemy().locator('option:checked')).toHaveText('Marine · UNSC')
})

test('the plan follows a prerequisite built in the library, which can be overruled', async ({ app }) => {
  await launchWithParty(app)
  await radio(app, 'Talents').click()
  await app.button('Plan Tough').click()

  await app.go('Library')
  await app.link('Talents').click()
  await app.page.getByRole('searchbox').fill('Tough')
  await app.page.getByRole('rowheader', { name: 'Tough' }).click()
  const editor = app.page.getByRole('group', { name: 'Prerequisites' })
  const choose = (name, label) =>
    editor.getByRole('combobox', { name, exact: true }).last().selectOption({ label })
  await app.button('Add a prerequisite').click()
  await choose('Kind of prerequisite', 'Any of…')
  await app.button('Add to the group').click()
  await choose('Kind of prerequisite', 'Species')
  await choose('Species', 'Sangheili')
  await expect(editor).toContainText('Requires Agility 40 or Sangheili')
  await expectAccessible(app)

  await openProgress(app)
  await expect(steps(app)).toContainText([/Agility 40\s*\(you: 35\)\s*or\s*Sangheili\s*\(you: Human\)/])
  await app.button('Plan what is missing').click()
  await expect(steps(app)).toHaveText([/Agility 35 → 40/, /Tough/])
  await app.button('Buy step 2: Tough').click()
  await expect(app.page.getByText('Tough requires Agility 40 or Sangheili')).toBeVisible()
  await app.button('Overrule').click()
  await expect(balance(app)).toHaveText('−200')
  await expect(steps(app)).toHaveText([/After 3 missions.*Agility 35 → 40/])
})
