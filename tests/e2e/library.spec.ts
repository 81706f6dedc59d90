import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'

const RIFLE = 'BR55 battle rifle'

async function openLibrary(app, section = 'Weapons') {
  await app.go('Library')
  await app.page
    .getByRole('navigation', { name: 'Sections of the library' })
    .getByRole('link', { name: section, exact: true })
    .click()
}

async function openSergeant(app) {
  await app.go('Roster')
  await app.link('Inès Valcourt').click()
}

async function launchWithParty(app) {
  await app.launch()
  await app.button('Ready-made party', false).click()
}

const row = (app, name) => app.page.getByRole('row').filter({ hasText: name })

async function correctRifle(app, figures) {
  await openLibrary(app)
  await app.page.getByRole('searchbox').fill('COMBÂT br55')
  await row(app, RIFLE).click()
  for (const [field, value] of Object.entries(figures)) await app.field(field).fill(value)
}

async function importTable(app, path) {
  await app.willOpen(path)
  await app.button('Spreadsheet').click()
  await app.page.getByRole('menuitem', { name: 'Import a table…' }).click()
  await app.button('Choose a file…').click()
}

test('a house weapon is corrected in the library, and the sheet takes the update', async ({ app }) => {
  await launchWithParty(app)
  await openSergeant(app)
  await app.link('Gear').click()
  await app.button(`Edit ${RIFLE}`).click()
  await app.field('Range (m)').fill('250')
  await app.button('Done').click()

  await correctRifle(app, { Damage: '19', 'Range (m)': '300' })
  await expect(row(app, RIFLE)).toContainText('Yours')
  await app.restart()
  await openSergeant(app)
  const damage = (value) => row(app, RIFLE).getByText(value, { exact: true })
  await expect(damage('16')).toBeVisible()

  await app.button('Review').click()
  await expect(app.page.getByRole('dialog')).toContainText(/Damage\s*16\s*19/)
  await expect(app.page.getByRole('dialog')).toContainText(/250\s*Your edit is kept\s*300/)
  await app.button('Update (1)').click()
  await expect(damage('19')).toBeVisible()
  await expect(app.button('Review')).toBeHidden()

  await app.link('Gear').click()
  await app.button(`Edit ${RIFLE}`).click()
  await expect(app.field('Range (m)')).toHaveValue('250')
})

test('one field is reverted, then the whole entry', async ({ app }) => {
  await app.launch()
  await correctRifle(app, { Damage: '19', Bonus: '5' })
  await app.button('Damage: revert to 16').click()
  await expect(app.field('Damage')).toHaveValue('16')
  await expect(app.field('Bonus')).toHaveValue('5')
  await app.button('Revert to the original').click()
  await expect(app.field('Bonus')).toHaveValue('3')
  await expect(row(app, RIFLE)).not.toContainText('Yours')
})

test('entries are sorted, filtered and compared from the keyboard', async ({ app }) => {
  await app.launch()
  await openLibrary(app)
  await app.page.getByRole('combobox', { name: 'Category' }).selectOption({ label: 'Melee' })
  await app.page.getByRole('searchbox').fill('ma')
  await app.button('Name').click()
  await expect(app.page.getByRole('rowheader').first()).toHaveText('Stun baton')
  await app.page.getByRole('searchbox').press('ArrowDown')
  for (const key of ['Space', 'ArrowDown', 'Space']) await app.page.keyboard.press(key)
  await app.button('Compare (2)').click()
  await expect(app.page.getByRole('dialog').getByRole('columnheader')).toContainText([
    'Stun baton',
    'Machete',
  ])
  await expect(row(app, 'Damage types').getByRole('img', { name: 'differs' })).toBeVisible()
})

test('a catalogue is previewed, imported in one step, and comes back unchanged', async ({ app }) => {
  await app.launch()
  await openLibrary(app)
  const path = join(app.folder, 'armes.csv')
  const table = (damage) =>
    Buffer.from(
      `Nom;Catégorie;Dégâts;Types de dégâts;Prix\r\nAaa tromblon;Fusil;${damage};B;40\r\nFusil de combat BR55;;18;;\r\n`,
      'latin1',
    )
  const preview = app.page.getByRole('main')

  writeFileSync(path, table('2d6'))
  await importTable(app, path)
  await expect(preview).toContainText('row 2, column C (Dégâts): “2d6” is not a whole number')
  await expect(app.button('Import 1 entry')).toBeEnabled()
  await app.field('Row 2: Dégâts').fill('12')
  await app.page.keyboard.press('Enter')
  await expect(preview).toContainText('column E (Prix): unknown column')
  await expect(preview).toContainText('Damage 16 → 18')
  await app.button('Import 2 entries').click()
  await expect(row(app, 'Aaa tromblon')).toBeVisible()

  const exported = await app.saveAs('weapons.csv')
  await app.button('Spreadsheet').click()
  await app.page.getByRole('menuitem', { name: 'French Excel' }).click()
  await expect(app.page.getByText('weapons.csv was saved.')).toBeVisible()
  await importTable(app, exported)
  await expect(preview).toContainText('This table changes nothing')
  await openLibrary(app)

  await app.button('Undo: 2 entries imported from armes.csv').click()
  await expect(row(app, 'Aaa tromblon')).toBeHidden()
})

test('a table figure changes sheets, and leaves and returns with its pack', async ({ app }) => {
  const expectWeakenedAt = async (value) => {
    await openSergeant(app)
    await expect(app.panel('Fatigue')).toContainText(new RegExp(`Weakened at\\s*${value}`))
  }
  await launchWithParty(app)
  await openLibrary(app, 'Rule tables')
  // Endurance 40 makes five steps.
  await app.field('Weakened limit, per Endurance step').fill('7')
  await expectWeakenedAt(35)

  await openLibrary(app, 'Packs')
  const path = await app.saveAs('mine.matricule')
  await app.button('Export').click()
  await expect(app.page.getByText('mine.matricule was saved.')).toBeVisible()
  await app.button('Actions for My pack').click()
  await app.page.getByRole('menuitem', { name: 'Delete' }).click()
  await expectWeakenedAt(25)

  const file = JSON.parse(readFileSync(path, 'utf8'))
  file.records[0].data.entries.push({
    id: 'club',
    kind: 'handShield',
    name: 'Lid',
    source: 'user',
    bonus: 400,
  })
  writeFileSync(join(app.folder, 'bad.matricule'), JSON.stringify(file))
  await app.go('Roster')
  await app.willOpen(join(app.folder, 'bad.matricule'))
  await app.menu('import')
  await expect(app.page.getByText(/Lid \(.*bonus\): 400 is above the maximum of 99/)).toBeVisible()
  await expectWeakenedAt(25)

  await app.go('Roster')
  await app.willOpen(path)
  await app.menu('import')
  await expect(app.field('Pack name')).toHaveValue('My pack')
  await expectWeakenedAt(35)
})

test('names are kept as they are typed, and one that is too long is refused', async ({ app }) => {
  await app.launch()
  await openLibrary(app, 'Species')
  await row(app, 'Huragok').click()
  const names = app.field('Family names')
  await names.pressSequentially('Far, Drifts Up')
  await names.press('Escape')
  await openLibrary(app, 'Packs')
  await openLibrary(app, 'Species')
  await row(app, 'Huragok').click()
  await expect(names).toHaveValue('Far, Drifts Up')
  await names.fill('x'.repeat(200))
  await expect(app.page.getByRole('alert')).toContainText('Not saved')
  await app.menu('undo')
  await expect(names).toHaveValue('')
})
