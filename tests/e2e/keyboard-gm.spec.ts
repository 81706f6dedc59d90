import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readPdf } from '@tests/support/pdf'
import { typedInPdfJs } from '@tests/support/pdf-form'
import { asFrenchExcel } from '@tests/support/roster-rows'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'
import { activate, expectVisibleFocus, tabTo } from './keyboard'

const BACK = 'Shift+Tab'

test('a GM goes from a spreadsheet to a returned sheet by keyboard alone', async ({ app }) => {
  test.slow()
  const page = await app.launch({ size: [1024, 700] })
  const { keyboard } = page
  const dialog = page.getByRole('dialog')
  const radio = (name) => page.getByRole('radio', { name, exact: true })
  const tab = (name) => page.getByRole('tab', { name, exact: true })
  const order = page.getByRole('list', { name: 'Turn order' })

  async function command(words, found = words) {
    await keyboard.press('ControlOrMeta+K')
    await expect(dialog.getByRole('combobox')).toBeFocused()
    await keyboard.type(words)
    await expect(dialog.getByRole('option', { selected: true })).toContainText(found)
    await keyboard.press('Enter')
  }

  /** Radio buttons and tabs: each arrow chooses the next. */
  async function arrowTo(target, key = 'ArrowRight') {
    await tabTo(target, { key, within: 5 })
  }

  async function savePdf(name) {
    const path = await app.saveAs(name)
    await activate(app.button('Save the PDF…'), { within: 22 })
    await expect(page.getByText(`${name} was saved.`)).toBeVisible()
    await expectVisibleFocus(page)
    return path
  }

  await test.step('imports a spreadsheet', async () => {
    await app.button('Ready-made party', false).waitFor()
    await command('Ready-made party')
    await app.link('Inès Valcourt').waitFor()
    await command('Import a spreadsheet')
    const path = join(app.folder, 'pnj.csv')
    writeFileSync(path, asFrenchExcel())
    await app.willOpen(path)
    await activate(app.button('Choose a file…'), { within: 2 })
    await activate(app.button('Import 5 characters'), { within: 2 })
    await expect(page.getByText('9 characters', { exact: true })).toBeVisible()
    await expectVisibleFocus(page)
  })

  await test.step('generates a lance and sets it against the party', async () => {
    await command('NPCs')
    await expect(radio('Templates')).toBeVisible()
    await expect(page.getByRole('main')).toBeFocused()
    await tabTo(radio('Templates'), { within: 1 })
    await arrowTo(radio('Squads'))
    await activate(app.button('Create: Standard lance'), { within: 2 })
    await activate(app.button('Fight them'), { key: BACK, within: 2 })
    await expect(app.panel('Enemies').getByRole('listitem')).toHaveCount(7)
    await expect(page.getByTestId('outlook')).toContainText('of simulated fights won')
    await expectAccessible(app)
  })

  await test.step('makes it an ambush, and asks the simulator for a harder one', async () => {
    await tabTo(tab('Sides'), { within: 10 })
    await arrowTo(tab('Surprise and initiative'))
    await activate(page.getByRole('checkbox', { name: 'Surprised: Enemies' }), { within: 20 })
    await tabTo(tab('Surprise and initiative'), { key: BACK, within: 20 })
    await arrowTo(tab('Simulator'))
    await tabTo(radio('Normal'), { within: 6 })
    await arrowTo(radio('Legendary'))
    await app.button('Change the fight').waitFor({ timeout: 60_000 })
    await activate(app.button('Change the fight'), { within: 2 })
    await expect(page.getByText(/against ([89]|\d\d) enemies/)).toBeVisible({ timeout: 60_000 })
    await expectVisibleFocus(page)
  })

  await test.step('prints the enemies’ cards', async () => {
    await keyboard.press('ControlOrMeta+P')
    await tabTo(radio('Fight sheet'), { within: 2 })
    await arrowTo(radio('NPC cards'), 'ArrowLeft')
    const { text } = await readPdf(readFileSync(await savePdf('cards.pdf')))
    expect(text).toContain('SANGHEILI MINOR 1')
    expect(text).not.toContain('VALCOURT')
  })

  await test.step('runs a turn in front of the players', async () => {
    const opened = app.electron.waitForEvent('window')
    await activate(app.button('Players’ screen'), { key: BACK, within: 13 })
    const screen = await opened
    await activate(app.button('Start the fight'), { within: 4 })
    const target = page.getByRole('combobox', { name: 'Target', exact: true })
    await expect(target).toBeFocused()

    // However long the turn order, Tab stops in one row of it, and the arrows lead to the others.
    const names = order.getByRole('button', { name: /^(Target|Act with) / })
    await tabTo(names.and(page.locator('[aria-current=true] *')), { key: BACK, within: 26 })
    await tabTo(names.first(), { key: 'ArrowUp' })
    await tabTo(app.button('Target Unggoy minor 1 ·', false), { key: 'ArrowDown' })
    await keyboard.press('Enter')
    await expect(app.button('Roll')).toBeFocused()
    await keyboard.press('Enter')
    await expect(app.button('Apply')).toBeFocused()
    await expectVisibleFocus(page)
    await keyboard.press('Enter')
    await expect(screen.getByRole('region', { name: 'Latest rolls' })).toContainText('→ Unggoy minor 1')

    await keyboard.press('ControlOrMeta+Enter')
    await expect(target).toBeFocused()
  })

  await test.step('overrules a second move, and picks an attack among the odds', async () => {
    await activate(app.button('Half move · Slow', false), { key: BACK, within: 16 })
    await keyboard.press('Enter')
    await app.button('Overrule').waitFor()
    await activate(app.button('Overrule'), { key: 'F6', within: 1 })
    await expect(app.button('Overrule')).toBeHidden()
    await expect(app.button('Half move · Slow', false)).toBeFocused()

    await tabTo(tab('Turn'), { key: BACK, within: 14 })
    await arrowTo(tab('Odds'))
    const cells = (row) => page.locator('tbody tr').nth(row).getByRole('button')
    await tabTo(cells(0).first(), { within: 5 })
    await keyboard.press('ArrowDown')
    await arrowTo(cells(1).nth(2))
    await keyboard.press(BACK)
    await expect(page.getByRole('main').getByRole('checkbox')).toBeFocused()
    await activate(cells(1).nth(2), { within: 1 })
    await expect(app.panel('Attack').getByRole('button', { name: /^Roll/ })).toBeFocused()

    await keyboard.press('Shift+F6')
    await keyboard.press('F6')
    await activate(app.button('End the fight'), { within: 10 })
  })

  await test.step('accepts the results', async () => {
    await app.button('Accept the results').waitFor()
    await activate(app.button('Accept the results'), { within: 9 })
    await expect(app.button('Play again')).toBeVisible()
    await expectVisibleFocus(page)
  })

  await test.step('reaches the party’s actions, tags and fights from the palette', async () => {
    await command('hours pass')
    await expect(page.getByRole('dialog', { name: /Let hours pass/ })).toContainText('Kenji Haugen')
    await keyboard.press('Escape')
    await command('Kenji Haugen')
    await app.button('PDF sheet').waitFor()
    await command('Tag')
    await expect(dialog.getByRole('combobox', { name: /tags/i })).toBeFocused()
    await keyboard.type('Nightwatch\n')
    await expect(dialog).toBeHidden()
    await app.saved()
    await command('Fight 1')
    await app.button('Play again').waitFor()
    await command('Nightwatch', 'Kenji Haugen')
  })

  await test.step('sends out a fillable sheet, and takes it back', async () => {
    await command('Valcourt')
    await expect(app.field('Name')).toHaveValue('Inès Valcourt')
    await keyboard.press('ControlOrMeta+P')
    await activate(page.getByRole('checkbox', { name: 'Fillable in a PDF reader' }), { within: 17 })
    const path = await savePdf('ines.pdf')
    writeFileSync(path, await typedInPdfJs(new Uint8Array(readFileSync(path)), { fatigue: '7' }))
    await app.willOpen(path)
    await keyboard.press('ControlOrMeta+O')
    await expect(app.panel('Changes')).toContainText(/Fatigue\s*0\s*→?.*7/)
    await activate(app.button('Apply'), { within: 6 })
    await expect(dialog).toBeHidden()
    await expectVisibleFocus(page)
  })
})
