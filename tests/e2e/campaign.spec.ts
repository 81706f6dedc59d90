import { expectAccessible } from './accessibility'
import { expect, test } from './app'

const radio = (app, name) => app.page.getByRole('radio', { name, exact: true })
const tick = (app, name) => app.page.getByRole('checkbox', { name, exact: true })
const card = (app, name) => app.page.getByRole('main').getByRole('article', { name })
const figure = (app, who, name) => card(app, who).getByRole('textbox', { name, exact: true })
const logged = (app) => app.page.getByRole('log').getByRole('article')
const undo = (app) => app.button('Undo:', false).click()

async function enter(field, value) {
  await field.fill(String(value))
  await field.press('Enter')
}

test('a GM sets up a mission and a squad, runs them from the party screen, and finds it all after a restart', async ({
  app,
}) => {
  await app.launch()
  await app.button('Ready-made party', false).click()
  await app.link('Tiago Fofana').click()
  await app.link('Story').click()
  await radio(app, 'NPC').check()
  await app.field('GM notes').fill('Reports to ONI')
  await enter(app.field('Tags'), 'spy, Spy, act 2')
  await expect(app.field('Tags')).toHaveValue('spy, act 2')

  await app.go('Campaign')
  await app.button('New mission').click()
  await app.page.keyboard.type('Cold Harbour')
  await app.field('Briefing').fill('Hold the relay.')
  await radio(app, 'Squads').check()
  await app.button('New squad').click()
  await app.page.keyboard.type('Kilo')
  await app.button('Add').click()
  const search = app.page.getByRole('searchbox')
  for (const words of ['INES', 'spy']) await enter(search, words)
  await expectAccessible(app)
  await search.press('Enter')
  await app.button('Squad leader: Tiago Fofana').click()
  await expect(app.panel('Members').getByRole('listitem')).toHaveText([/Tiago.*Squad leader/, /Inès/])
  await radio(app, 'Missions').check()
  await app.button('Add').click()
  await tick(app, 'Kilo').check()
  await app.page.getByRole('dialog').getByRole('button', { name: 'Add' }).click()
  await expectAccessible(app)
  await app.link('Show on the party screen').click()

  // The sergeant has Strength 32: +3 against 10 succeeds on 14 faces of 20.
  await app.page.getByRole('main').getByRole('combobox').nth(1).selectOption({ label: 'Strength' })
  await expect(card(app, 'Inès')).toContainText('70%')
  await tick(app, 'Secret roll').check()
  await tick(app, 'Real dice').check()
  await app.button('Roll for 2').click()
  for (const [name, face] of [
    ['Inès Valcourt', 6],
    ['Tiago Fofana', 20],
  ])
    await enter(app.page.getByRole('dialog', { name: `Strength (${name})` }).getByRole('textbox'), face)
  await expect(logged(app)).toHaveText([
    /Inès.*Secret.*Failure against 10/,
    /Tiago.*Secret.*Success against 10/,
  ])

  // Four hours cost 48 PV: on Normal that spares a player's character, but not an NPC.
  for (const name of ['Inès', 'Tiago']) await enter(figure(app, name, 'Bleeding'), 1)
  await app.button('Let hours pass').click()
  await enter(app.field('Hours'), 4)
  await expect(card(app, 'Inès')).toContainText('Out of action')
  await expect(card(app, 'Tiago')).toContainText('Dead')
  await expect(app.button('Roll for 0')).toBeDisabled()
  await expectAccessible(app)
  await undo(app)
  await expect(figure(app, 'Inès', 'Hit points left')).toHaveValue('40')
  await expect(logged(app)).toHaveCount(2)

  await app.button('Award XP').click()
  await app.button('Record').click()
  await app.button('End of mission').click()
  await expect(app.field('Mission name')).toHaveValue('Cold Harbour')
  await expect(app.panel('What will change').getByRole('listitem')).toHaveText([
    /XP: 25 → 125/,
    /XP: 25 → 125/,
  ])
  await expectAccessible(app)
  await app.button('End the mission').click()
  await expect(figure(app, 'Inès', 'Bleeding')).toHaveValue('0')

  await app.button('My campaign').click()
  await app.page.getByRole('menuitem', { name: 'New campaign' }).click()
  await enter(app.page.getByRole('dialog').getByRole('textbox'), 'Reach')
  await expect(app.field('Campaign name')).toHaveValue('Reach')
  await radio(app, 'Campaigns').check()
  await app.button('Open').click()
  await app.button('Delete My campaign').click()
  await expect(app.field('Campaign name')).toHaveValue('Reach')
  await expect(app.button('Delete Reach')).toBeDisabled()
  await undo(app)
  await expect(app.page.getByRole('main')).toContainText('4 characters')
  await app.saved()

  await app.restart()
  await app.button('Dice log').click()
  await expect(logged(app).filter({ hasText: 'Secret' })).toHaveCount(2)
  await app.go('Campaign')
  await expect(app.page.getByRole('list', { name: 'Missions' })).toHaveText(/Cold Harbour.*Done/)
  await expect(app.field('Briefing')).toHaveValue('Hold the relay.')
  await app.button('Reopen').click()
  await radio(app, 'Heroic').check()
  await app.link('Tiago Fofana').click()
  await app.link('Story').click()
  await expect(app.field('GM notes')).toHaveValue('Reports to ONI')
  await app.link('Progress').click()
  await expect(app.page.getByRole('main')).toContainText('Cold Harbour')
  await app.link('Play').click()
  await app.button('Take damage').click()
  await expect(app.page.getByRole('combobox', { name: 'Mission level' }).locator(':checked')).toHaveText(
    'Heroic',
  )
})
