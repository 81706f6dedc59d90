import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { asFrenchExcel } from '../support/roster-rows'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'

test('a GM imports a spreadsheet and pasted cells, and exports them again', async ({ app }) => {
  let page = await app.launch()
  const previewed = (name) => page.getByRole('row').filter({ hasText: name })
  const openImport = async () => {
    await app.button('Import').click()
    await page.getByRole('menuitem', { name: 'Spreadsheet or pasted cells…' }).click()
  }
  await app.button('Import a spreadsheet', false).click()
  const blank = await app.saveAs('blank.csv')
  await app.button('Save a blank table…').click()
  await expect(page.getByText('blank.csv was saved.')).toBeVisible()
  expect(readFileSync(blank, 'utf8')).toMatch(/^\ufeffName,Species,/)
  await expectAccessible(app)

  await test.step('a file from French Excel, in one undo step', async () => {
    const path = join(app.folder, 'pnj.csv')
    writeFileSync(path, asFrenchExcel())
    await app.willOpen(path)
    await app.button('Choose a file…').click()
    await expect(previewed('Maëlle Lebœuf').getByRole('cell')).toHaveText([
      '4',
      /Écho/,
      '40',
      '—',
      '10',
      '4',
      '6',
      /MA5B/,
    ])
    await expect(page.getByText('row 1: above the headings')).toBeVisible()
    await expectAccessible(app)
    await page.getByRole('combobox', { name: 'Encoding' }).selectOption({ label: 'Mac Roman' })
    await expect(previewed('MaÎlle')).toBeVisible()
    await page.getByRole('combobox', { name: 'Encoding' }).selectOption({ label: 'Windows-1252' })
    await expect(previewed('Maëlle')).toBeVisible()
    await app.button('Import 5 characters').click()
    await expect(page.getByRole('heading', { name: 'Roster' })).toBeVisible()
    await app.menu('undo')
    await expect(app.button('Ready-made party', false)).toBeVisible()
    await app.menu('redo')
    await expect(page.getByText('5 characters', { exact: true })).toBeVisible()
  })

  await test.step('pasted cells, with a column to map and one to leave out', async () => {
    await openImport()
    await app.inMain(({ clipboard }) =>
      clipboard.writeText('Who\tDex\tRole\tSecrets\r\n=Gezh, jr\t52\tSniper\tA traitor\r\n'),
    )
    await app.field('Pasted cells').press('ControlOrMeta+V')
    await expect(page.getByRole('alert')).toContainText('no column gives the name')
    await page.getByLabel('Column A (Who)').selectOption({ label: 'Name' })
    await expect(page.getByRole('alert')).toContainText('row 2, column C (Role)')
    await expect(app.button('Import')).toBeDisabled()
    await page.getByLabel('Column C (Role)').selectOption({ label: 'Tags' })
    await app.button('Import 1 character').press('Enter')
    await expect(page.getByText('6 characters', { exact: true })).toBeVisible()
  })

  page = await app.restart()
  await test.step('an export without the GM’s notes, which imports back', async () => {
    await page.getByLabel('Select all').check()
    await app.button('More actions').click()
    await page.getByRole('menuitem', { name: 'Export as CSV…' }).click()
    await expect(page.getByText('These sheets fit whole in a table.')).toBeVisible()
    await expectAccessible(app)
    await page.getByRole('radio', { name: 'Français' }).check()
    const path = await app.saveAs('out.csv')
    await app.button('Save the CSV…').click()
    await expect(page.getByText('out.csv was saved.')).toBeVisible()
    expect(readFileSync(path, 'utf8')).toMatch(/^\ufeffNom;Race;.*\r\n'=Gezh, jr;.*;PNJ;;\r\n.*;Écho;/s)
    expect(readFileSync(path, 'utf8')).not.toMatch(/traitor|Sniper/)
    await openImport()
    await app.willOpen(path)
    await app.button('Choose a file…').click()
    await expect(page.getByText('6 names are already in the roster')).toBeVisible()
  })
})
