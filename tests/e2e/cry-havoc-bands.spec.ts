import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import writeXlsxFile from 'write-excel-file/node'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'

test('a band comes from a workbook, keeps its edits, and prints with its portraits', async ({ app }) => {
  let page = await app.launch({ size: [1024, 700] })
  await page.getByRole('radio', { name: 'Cry Havoc' }).click()
  const workbook = join(app.folder, 'ost.xlsx')
  const rows = [
    ['Nom', 'Profil', 'Habileté', 'Bande'],
    ['Gauvain', 'Chevalier', null, 'Ost'],
    ['Wat', 'Archer', -2, 'Ost'],
  ]
  writeFileSync(workbook, await writeXlsxFile(rows).toBuffer())
  await app.button('Import a spreadsheet', false).click()
  await app.willOpen(workbook)
  await app.button('Choose a file…').click()
  await app.button('Import 2 figures').click()
  await expect(page.getByRole('heading', { name: 'Roster' })).toBeVisible()

  await app.go('Bands')
  const marksmanship = () => app.field('Marksmanship: Wat')
  await marksmanship().fill('0')
  await marksmanship().blur()
  await expect(app.panel('Marksmanship').locator('output')).toHaveClass(/good/)
  await app.menu('undo')
  await expect(app.panel('Marksmanship').locator('output')).toHaveClass(/bad/)

  await app.link('Gauvain').click()
  const scores = () => page.locator('.vitals dd')
  await app.willOpen('docs/images/sheet.png')
  await app.button('Choose a portrait').click()
  await expect(app.button('Choose a portrait').locator('img')).toBeVisible()
  await page.getByRole('button', { name: /^Remove .*arhorse$/ }).click()
  await expect(scores().first()).toHaveText('14')
  await app.menu('undo')
  await expect(scores().first()).toHaveText('28')
  await app.button('Add a weapon').click()
  await expect(page.getByRole('dialog').getByRole('option').first()).toBeVisible()
  await expectAccessible(app)
  await app.pick('Sling')
  await page.getByLabel('Tired').check()

  await app.saved()
  page = await app.restart()
  await app.go('Bands')
  await app.link('Gauvain').click()
  await expect(scores().nth(2)).toHaveText('11')
  await expect(app.button('Remove Sling')).toBeVisible()

  await app.go('Bands')
  await page
    .getByRole('main')
    .getByRole('button', { name: /^Print/ })
    .first()
    .click()
  await page
    .getByRole('dialog')
    .getByRole('radio', { name: /Counters/ })
    .click()
  const path = await app.saveAs('counters.pdf')
  await app.button('Save the PDF…').click()
  await expect(page.getByText('counters.pdf was saved.')).toBeVisible()
  expect(readFileSync(path, 'latin1')).toContain('/Subtype /Image')
})
