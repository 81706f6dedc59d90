import { expectAccessible } from './accessibility'
import { expect, test } from './app'

/** The sergeant: 40 PV, soak 10, 3 fate points, Strength 32, a BR55 at +8 with 36 rounds and 4 magazines. */
async function openPlay(app) {
  await app.launch()
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').click()
  await app.link('Play').click()
  await app.page.getByLabel('I roll real dice').check()
}

async function die(app, face) {
  const field = app.page.getByLabel('Roll a D20 and type the result.')
  await field.fill(String(face))
  await field.press('Enter')
}

const latest = (app) => app.page.getByRole('log').getByRole('article').first()
const fate = (app) => app.page.getByRole('slider', { name: 'Fate points' })

test('a character goes through damage, a fate point and a rest, and it all survives a restart', async ({
  app,
}) => {
  await openPlay(app)
  await app.button('Take damage').click()
  await app.field('Damage').fill('22')
  await expect(app.page.getByRole('dialog')).toContainText('−12 HP')
  await app.button('Apply').click()
  await die(app, 2)
  await expect(latest(app)).toContainText(/22 − 10 gives 12.*28 left.*Light handicap \(Head\).*A bleed opens/)
  await app.button('End of round').click()
  await expect(app.field('Hit points left')).toHaveValue('27')
  // Only the bleed is on offer now, until it is undone.
  await expect(app.button('Fate point: cancel it')).toHaveCount(1)
  await app.menu('undo')
  await expect(app.field('Hit points left')).toHaveValue('28')

  await app.button('Fate point: cancel it').click()
  await expect(app.field('Hit points left')).toHaveValue('40')
  await expect(app.button('Head (D20: 1–2), unhurt')).toBeVisible()

  await app.field('Metres climbed').fill('50')
  await app.button('Climb').click()
  const chance = app.page.getByLabel('Chance of success')
  await app.page.getByLabel('What is tested').selectOption('test:strength')
  // +3, and −2 for being weakened, against 10.
  await expect(chance).toHaveText('60%')
  await app.button('Roll').click()
  await die(app, 5)
  await expect(latest(app)).toContainText('Failure against 10')
  await app.button('Fate point: +5').click()
  await expect(latest(app)).toContainText('Success against 10')
  await app.page.keyboard.press('Control+z')
  await expect(latest(app)).toContainText('Failure against 10')
  await expect(fate(app)).toHaveAttribute('aria-valuenow', '2')

  await app.button('Rest').click()
  await expect(chance).toHaveText('70%')
  await expect(app.button('Fate point: reroll')).toBeHidden()
  await app.button('Roll').click()
  await die(app, 5)
  await app.restart()
  await app.link('Inès Valcourt').click()
  await expect(app.field('Fatigue')).toHaveValue('15')
  await app.button('Fate point: reroll').click()
  await die(app, 20)
  await expect(fate(app)).toHaveAttribute('aria-valuenow', '1')
})

test('a weapon fires and reloads, and the opened magazine changes hands', async ({ app }) => {
  await openPlay(app)
  await expectAccessible(app)
  const rifle = app.page.getByRole('group', { name: 'BR55 battle rifle' })
  await app.field('Target’s AC').fill('14')
  const salvo = rifle.getByRole('button', { name: 'Salvo' })
  await expect(salvo).toContainText('75%')
  await salvo.click()
  await die(app, 6)
  await expect(latest(app)).toContainText(/Success against 14.*−3 rounds, 33 left/)
  await rifle.getByRole('button', { name: 'Reload' }).click()
  await expect(rifle).toContainText('4 magazines (141)')

  await app.button('Give an item').click()
  await app.page.getByRole('combobox', { name: 'Item' }).selectOption({ label: 'BR55 magazine, opened (33)' })
  await app.button('Give').click()
  await expect(rifle).toContainText('3 magazines (108)')
  await app.go('Roster')
  await app.link('Kenji Haugen').click()
  await app.link('Gear').click()
  await expect(app.panel('Equipment')).toContainText('Opened: 33')
})

test('an opposed test, a timed condition, support, a drop and a loadout', async ({ app }) => {
  await openPlay(app)
  await app.page.getByLabel('What is tested').selectOption('test:strength')
  await app.page.getByRole('radio', { name: 'Opposed' }).check()
  await app.button('Roll').click()
  await die(app, 12)
  await die(app, 12)
  await expect(latest(app)).toContainText(/Failure against 15.*score 32 against 35/)

  await app.button('Your own').click()
  await app.page.getByRole('dialog').getByLabel('Name').fill('Dazzled')
  await app.page.keyboard.press('Enter')
  await expect(app.button('Roll Initiative +1')).toBeVisible()
  for (let round = 0; round < 3; round++) await app.button('End of round').click()
  await expect(app.button('Roll Initiative +3')).toBeVisible()

  await app.button('Support request').click()
  await app.page.getByRole('checkbox', { name: 'Unofficial operation' }).check()
  await app.page.getByRole('dialog').getByRole('button', { name: 'Roll' }).click()
  // A squad leader rerolls a failed Command test.
  for (const face of [3, 2]) await die(app, face)
  await expect(latest(app)).toContainText('Support refused')

  await app.button('Drop pod').click()
  await app.page.getByRole('dialog').getByRole('button', { name: 'Roll' }).click()
  for (const face of [15, 3, 10]) await die(app, face)
  await expect(latest(app)).toContainText('the hatch jams for 2 rounds')
  await app.menu('undo')
  await expect(latest(app)).toContainText('Support refused')

  await app.link('Gear').click()
  await app.button('Save this loadout').click()
  await app.page.keyboard.press('Enter')
  await app.page.getByLabel('Place: Marine armour').selectOption({ label: 'Stowed' })
  await expect(app.button('Armour class: 12')).toBeVisible()
  await app.button('Loadout 1').click()
  await expect(app.button('Armour class: 10')).toBeVisible()
})

test('an explanation links to its rule, where an option changes the sheet', async ({ app }) => {
  await openPlay(app)
  const grenade = app.page.getByRole('button', { name: /^Roll Attack: M9/ })
  await expect(grenade).toContainText('+5')
  await grenade.click({ button: 'right' })
  await app.link('Rule: Attacks').click()
  await app.page.getByRole('switch', { name: 'Throws use Dexterity' }).check()
  await app.page.getByRole('searchbox').fill('OVERHEATS')
  await expect(app.page.getByRole('heading', { name: 'Fire modes and ammunition' })).toBeVisible()
  await app.page.goBack()
  await expect(grenade).toContainText('+6')
})

test('the reference shows the XP figures, and leads to where they are edited', async ({ app }) => {
  await app.launch()
  await app.go('Rules')
  await app.page.getByRole('link', { name: /^Experience/ }).click()
  await app.page.getByRole('article').getByRole('link').click()
  await expect(app.page.getByRole('heading', { name: 'Rule tables' })).toBeVisible()
})
