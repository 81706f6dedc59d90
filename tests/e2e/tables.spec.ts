import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import writeXlsxFile from 'write-excel-file/node'
import { asFrenchExcel } from '../support/roster-rows'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'

test('a GM imports a spreadsheet and pasted cells, and exports them again', async ({ app }) => {
  let page = await app.launch()
  const previewed = (name) => page.getByRole('row').filter({ hasText: name })
  const openImport = async () => {
    await app.button('Import').click()
    await page.getByRole('menuitem', { name: 'Spreadsheet or stat blocks…' }).click()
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
    await app.field('Pasted text').press('ControlOrMeta+V')
    await expect(page.getByRole('alert')).toContainText('no column gives the name')
    await page.getByLabel('Column A (Who)').selectOption({ label: 'Name' })
    await expect(page.getByText('column C (Role): read as “Career”')).toBeVisible()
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

test('a GM mends an untidy table in the preview, and its mapping serves the next file', async ({ app }) => {
  const page = await app.launch()
  const row = (name) => page.getByRole('row').filter({ hasText: name })
  async function open(body) {
    const path = join(app.folder, 'crew.csv')
    writeFileSync(path, `Who,Species,D,HP,Mood\n${body}`)
    await app.willOpen(path)
    await app.menu('import')
  }
  await open(
    'REBELS,,,,\nLea,Squid,lots,40,sad\nMax,Squid,40,12/30,\nZed,Grunt,41,20,\n,,47,30,\nTotal,,81,90,',
  )
  await page.getByLabel('Column A (Who)').selectOption({ label: 'Name' })
  await expect(app.button('Import 2 characters')).toBeEnabled()
  await expect(page.getByLabel('Meaning of “Grunt”').locator('option:checked')).toHaveText('Unggoy (guessed)')
  await app.picture('table')
  await expectAccessible(app)
  await app.field('Row 3: D').fill('53')
  await page.keyboard.press('Enter')
  await page.getByLabel('Meaning of “Squid”').selectOption({ label: 'Sangheili' })
  await expect(row('Lea')).toContainText('Sangheili')
  await app.button('Keep the unknown column as notes').click()
  await page.getByLabel('Import row 5').uncheck()
  await app.button('Lea').click()
  await expect(page.getByRole('dialog')).toContainText('Mood: sad')
  await app.picture('row')
  await page.keyboard.press('Escape')
  await app.button('Import 2 characters').dblclick()
  await expect(page.getByText('2 characters', { exact: true })).toBeVisible()

  await open('Ozzie,Squid,44,30,glad')
  await expect(row('Ozzie')).toContainText('Sangheili')
  await expect(page.getByText('mapped as they were last time')).toBeVisible()
})

test('a stat block pasted on the roster is shown beside its sheet, and a table finds its game', async ({
  app,
}) => {
  const page = await app.launch()
  const paste = async (text) => {
    await app.inMain(({ clipboard }, copied) => clipboard.writeText(copied), text)
    await page.keyboard.press('ControlOrMeta+V')
  }
  await app.button('Ready-made party', false).waitFor()
  await paste(
    'Vekk, Jackal scout\nAGI 52 DEX 55 END 26 PER 60\nHP 24, AC 13. Plasma pistol, 2 plasma grenades.\nHe never sleeps.',
  )
  const block = page.getByRole('article', { name: 'Vekk' })
  await expect(block.locator('mark', { hasText: 'DEX 55' })).toBeVisible()
  await expect(block.locator('dl')).toContainText('AC 15')
  await page.getByLabel('Adjust the sheets to the stated figures').check()
  await expect(block.locator('dl')).toContainText('AC 13')
  if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/block.png` })
  await expectAccessible(app)
  await app.button('Import 1 character').click()
  await app.link('Vekk').waitFor()

  await paste('Nom\tProfil\tATT\tDEF\tMVT\nAymeric\tArcher\t4\t3\t8')
  await app.button('Read it for that game').click()
  await expect(page.getByRole('combobox', { name: 'Game', exact: true })).toBeFocused()
  await app.button(/^Import 1/, false).click()
  await expect(app.link('Aymeric')).toBeVisible()
})

test('cells pasted on the roster keep their empty corner, and a layout chosen by hand is remembered', async ({
  app,
}) => {
  const page = await app.launch()
  async function paste(text) {
    await app.inMain(({ clipboard }, copied) => clipboard.writeText(copied), text)
    await page.keyboard.press('ControlOrMeta+V')
  }
  await app.button('Ready-made party', false).waitFor()
  await paste('\tDEX\tHP\nLea\t50\t31\n')
  await expect(page.getByRole('row').filter({ hasText: 'Lea' })).toContainText('31')
  await app.button('Import 1 character').click()
  await app.link('Lea').waitFor()

  await paste('Who\tMax\tZed\nLife\t27\t28')
  await page.getByLabel('One to a column').check()
  await page.getByLabel('(Who)').selectOption({ label: 'Name' })
  await page.getByLabel('(Life)').selectOption({ label: 'HP' })
  await page.getByLabel('Import column C').uncheck()
  await app.button('Import 1 character').click()
  await app.link('Max').waitFor()

  await paste('Who\tOzzie\tPia\nLife\t33\t34')
  await expect(page.getByRole('row').filter({ hasText: 'Pia' })).toContainText('34')
})

test('a workbook’s sheets are ticked in one list, and each row names its sheet', async ({ app }) => {
  const page = await app.launch()
  const path = join(app.folder, 'crew.xlsx')
  const sheet = (sheet, name) => ({
    sheet,
    data: [
      ['Name', 'HP'],
      [name, 30],
    ],
  })
  writeFileSync(
    path,
    await writeXlsxFile([
      sheet('Deck', 'Lea'),
      sheet('Hold', 'Max'),
      {
        sheet: 'Kit',
        data: [
          ['Weapon', 'Damage'],
          ['Harpoon', 13],
        ],
      },
    ]).toBuffer(),
  )
  await app.willOpen(path)
  await app.menu('import')
  await expect(page.getByRole('row').filter({ hasText: 'Max' })).toContainText('Hold')
  await page.getByRole('group', { name: 'Tables to import' }).getByLabel('Hold').uncheck()
  await expect(app.button('Import 1 character')).toBeEnabled()
  await page.getByRole('group', { name: 'Tables to import' }).getByLabel('Kit').check()
  await expect(page.getByRole('row').filter({ hasText: 'Harpoon' })).toContainText('Weapons · New')
  await expectAccessible(app)
})
