import { readFileSync } from 'node:fs'
import { readPdf } from '@tests/support/pdf'
import { expectAccessible } from './accessibility'
import { App, expect, test } from './app'
import { activate, expectVisibleFocus, tabTo, typeInto } from './keyboard'

const SMALL = { size: [1024, 700] }
const BACK = { key: 'Shift+Tab' }

const radio = (app, name) => app.page.getByRole('radio', { name, exact: true })
const dialog = (app) => app.page.getByRole('dialog')

async function press(app, ...keys) {
  for (const key of keys) {
    await app.page.keyboard.press(key)
    await expectVisibleFocus(app.page)
  }
}

async function skipToContent(app) {
  await activate(app.button('Skip to the content'), { within: 1 })
  await expect(app.page.getByRole('main')).toBeFocused()
}

test('a new player makes a character, prints it, plays a mission and spends XP', async ({ app }) => {
  const page = await app.launch(SMALL)

  await test.step('creation', async () => {
    await skipToContent(app)
    await activate(app.button('Guided creation', false), { within: 2 })
    await expect(page.getByRole('heading', { name: 'Who do you fight for?' })).toBeFocused()
    await activate(app.button('Next'), { within: 4 })
    await press(app, 'Control+Enter')
    await tabTo(radio(app, 'Marine'), { within: 2 })
    await press(app, 'ArrowDown')
    await expect(app.panel('Summary')).toContainText('ODST')
    await press(app, 'ArrowUp', 'Control+Enter')
    await typeInto(app.field('Charisma'), '35', { within: 10 })
    await typeInto(app.field('Strength'), '40', { within: 12 })
    await press(app, 'Control+Enter')
    await typeInto(page.getByRole('searchbox'), 'Tough', { within: 2 })
    await tabTo(page.getByRole('checkbox', { name: 'Tough', exact: true }), { within: 4 })
    await press(app, 'Control+Enter')
    await activate(app.button('Remove Combat knife'), { within: 20 })
    await expect(app.button('Remove Combat knife')).toBeHidden()
    await press(app, 'Control+Enter')
    await typeInto(app.field('Name'), 'James Okafor', { within: 3 })
    await press(app, 'Control+Enter')
    await expect(page.getByRole('heading', { name: 'James Okafor' })).toBeAttached()
    await expect(app.panel('Creation rules broken')).toBeHidden()
    await expectVisibleFocus(page)
  })

  await test.step('printing', async () => {
    const path = await app.saveAs('okafor.pdf')
    await activate(app.button('PDF sheet'), { within: 4 })
    await activate(app.button('Save the PDF', false), { within: 3 })
    await expect(page.getByText('okafor.pdf')).toBeVisible()
    expect((await readPdf(readFileSync(path))).text).toMatch(/James Okafor/i)
    await expect(app.button('PDF sheet')).toBeFocused()
  })

  await test.step('the mission', async () => {
    await tabTo(page.getByRole('log'), { key: 'F6', within: 2 })
    await activate(page.getByRole('checkbox', { name: 'I roll real dice' }), { within: 3 })
    await press(app, 'Alt+4')
    await activate(app.button('Roll'), { within: 8 })
    await typeInto(dialog(app).getByRole('textbox'), '3', { within: 0 })
    await press(app, 'Enter')
    await expect(page.getByRole('log')).toContainText('Perception')
    await tabTo(page.getByRole('log'), { key: 'F6', within: 2 })
    await activate(page.getByRole('log').getByRole('button', { name: /\+5/ }), { within: 4 })
    await expect(page.getByRole('slider', { name: 'Fate points' })).toHaveAttribute('aria-valuenow', '2')
    await activate(page.getByRole('checkbox', { name: 'I roll real dice' }), { within: 6 })
    await press(app, 'Alt+4')
    await activate(app.button('Take damage'))
    await typeInto(dialog(app).getByRole('textbox', { name: 'Damage' }), '15', { within: 0 })
    await press(app, 'Enter')
    // 15 damage, less the marine's absorption of 11.
    await expect(app.field('Hit points left')).toHaveValue('36')
    await activate(app.button('Sleep 8 h'), { within: 44 })
  })

  await test.step('experience', async () => {
    const balance = page.getByRole('status', { name: 'XP to spend' })
    await press(app, 'Alt+5')
    await activate(app.button('End of mission'), { within: 4 })
    await typeInto(app.field('Mission name'), 'Fall of Reach', { within: 0 })
    await press(app, 'Enter')
    await expect(balance).toHaveText('100')
    await expect(app.field('Hit points left')).toHaveValue('40')
    await activate(app.button('Buy Dexterity 50 → 55'), { within: 11 })
    await expect(balance).toHaveText('0')
    await activate(app.button('Buy Endurance 50 → 55'), { within: 3 })
    await tabTo(app.button('Overrule'), { key: 'F6', within: 1 })
    await press(app, 'Enter')
    await expect(balance).toHaveText('−100')
    await expect(app.button('Buy Endurance 55 → 60')).toBeFocused()
    await press(app, 'Control+z')
    await expect(balance).toHaveText('0')
  })
})

test('every tab of the sheet can be crossed with the focus in sight', async ({ app }) => {
  const page = await app.launch(SMALL)
  await skipToContent(app)
  await activate(app.button('Guided creation', false))
  await activate(app.button('Finish now'))
  await app.button('PDF sheet').waitFor()
  for (const digit of [1, 2, 3, 4, 5, 6]) {
    await press(app, `Alt+${digit}`)
    await tabTo(page.getByRole('log'), { within: 150 })
    await tabTo(app.link('Overview'), { ...BACK, within: 150 })
  }
  await tabTo(app.button('Roll Initiative', false), BACK)
  await press(app, 'Shift+Enter')
  await expect(dialog(app)).toContainText('The table’s adjustments')
})

test('someone moves to a new computer with only a backup', async ({ app }) => {
  await app.launch(SMALL)
  await skipToContent(app)
  await activate(app.button('Ready-made party', false), { within: 3 })
  await expect(app.link('Inès Valcourt')).toBeVisible()
  await expectVisibleFocus(app.page)
  await tabTo(app.link('Roster'), { key: 'Shift+F6', within: 2 })
  await activate(app.link('Vault'), { within: 8 })
  await expect(app.page.getByRole('main')).toBeFocused()
  const backup = await app.saveAs('everything.matricule')
  await activate(app.button('Save a backup…'), { within: 5 })
  await expect(app.page.getByText('everything.matricule')).toBeVisible()
  await app.close()

  const other = new App()
  try {
    await other.launch(SMALL)
    await other.willOpen(backup)
    await skipToContent(other)
    await activate(other.button('Start from a backup', false), { within: 8 })
    await activate(other.button('Restore everything'), { within: 0 })
    await expect(dialog(other)).toBeHidden()
    await expectVisibleFocus(other.page)
    await activate(other.link('Inès Valcourt'), { within: 30 })
    await expect(other.field('Name')).toHaveValue('Inès Valcourt')
    expect(other.errors).toEqual([])
  } finally {
    await other.dispose()
  }
})

test('the shortcut sheet opens from keys, the menu, the palette and the settings', async ({ app }) => {
  const page = await app.launch({ ...SMALL, language: 'fr_FR' })
  const sheet = page.getByRole('dialog', { name: 'Raccourcis clavier' })
  async function expectOpened() {
    await expect(sheet).toContainText(/Rétablir\s*Ctrl Maj Z/)
    await page.keyboard.press('Escape')
    await expect(sheet).toBeHidden()
  }

  await page.keyboard.press('F1')
  await sheet.waitFor()
  await expectAccessible(app)
  await expectOpened()
  await page.keyboard.press('?')
  await expectOpened()
  await app.menu('shortcuts')
  await expectOpened()

  await page.keyboard.press('Control+k')
  await typeInto(page.getByRole('combobox'), '?')
  await expect(page.getByRole('combobox')).toHaveValue('?')
  await typeInto(page.getByRole('combobox'), 'raccourcis')
  await page.keyboard.press('Enter')
  await expectOpened()

  await page.keyboard.press('Control+,')
  await activate(app.button('Voir les raccourcis'), { within: 3 })
  await expectOpened()
})
