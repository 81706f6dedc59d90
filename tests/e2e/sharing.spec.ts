import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { readPdf } from '@tests/support/pdf'
import { expectAccessible } from './accessibility'
import { ELECTRON, expect, ROOT_FLAGS, test } from './app'
import { drop } from './drop'

const read = (path) => JSON.parse(readFileSync(path, 'utf8'))
const dataOf = (file, type) => file.records.filter((it) => it.type === type).map(({ data }) => data)

async function exported(app, command, name, answer = undefined) {
  const path = await app.saveAs(name)
  await app.menu(command)
  await answer?.()
  await expect(app.page.getByText(`${name} was saved.`)).toBeVisible()
  return path
}

async function find(app, query, first) {
  await app.page.keyboard.press('Control+k')
  await app.page.getByRole('dialog').getByRole('combobox').fill(query)
  await expect(app.page.getByRole('option', { selected: true })).toContainText(first)
  await app.page.keyboard.press('Enter')
  await expect(app.page.getByRole('dialog', { name: 'Find anything' })).toBeHidden()
}

test('a campaign opens on another computer, keeps its secrets, and takes back what players changed', async ({
  app,
}) => {
  const save = () => app.button('Save the file…').click()
  const notesBox = () => app.page.getByRole('checkbox', { name: /^Include GM notes/ })
  await app.launch()
  await app.button('Ready-made party', false).click()
  await app.saved()
  // With no GM notes, nothing is asked.
  const path = await exported(app, 'exportCampaign', 'campaign.matricule')
  const file = read(path)
  const party = file.records.filter(({ type }) => type === 'character')
  const ines = party.find(({ data }) => data.name === 'Inès Valcourt')
  const other = party.find((record) => record !== ines)
  const mission = { id: 'm', name: 'Relay', level: '', briefing: '', notes: 'SECRET trap', done: false }
  const organisation = {
    squads: [{ id: 'alpha', name: 'Alpha', leaderId: ines.id }],
    missions: [{ ...mission, cast: [ines.id] }],
  }
  Object.assign(dataOf(file, 'campaign')[0], { name: 'Harvest', ...organisation })
  Object.assign(ines.data, { squadId: 'alpha', gmNotes: 'SECRET informer' })
  other.data.squadId = 'alpha'
  writeFileSync(path, JSON.stringify(file))

  await app.close()
  app.profile = join(app.folder, 'another-computer')
  const page = await app.launch({ args: [path] })
  await expect(page.getByText('Campaign imported from campaign.matricule, with 4 characters')).toBeVisible()
  await expect(app.link('Inès Valcourt')).toBeVisible()
  await app.go('Party')
  await page.getByRole('checkbox', { name: 'Secret roll' }).check()
  await app.button('Roll for', false).click()
  await expect(page.getByRole('log')).toContainText('Secret')
  await app.go('Roster')
  const squadPath = await exported(app, 'exportSquad', 'alpha.matricule', async () => {
    await expect(notesBox()).not.toBeChecked()
    await expectAccessible(app)
    await save()
  })
  expect(readFileSync(squadPath, 'utf8')).not.toMatch(/secret/i)

  const squad = read(squadPath)
  expect(dataOf(squad, 'character')).toHaveLength(2)
  for (const data of dataOf(squad, 'character'))
    Object.assign(data, { player: 'Sam', story: 'Born on Reach' })
  writeFileSync(squadPath, JSON.stringify(squad))
  const args = [resolve('.'), `--user-data-dir=${app.profile}`, ...ROOT_FLAGS, 'alpha.matricule']
  const second = spawn(ELECTRON, args, { cwd: app.folder, stdio: 'ignore' })
  expect((await once(second, 'exit'))[0]).toBe(0)
  await expect(page.getByRole('dialog', { name: '2 characters have changed' })).toBeVisible()
  await page.getByRole('option', { name: 'Inès Valcourt' }).click()
  await page.getByRole('checkbox', { name: /Born on Reach/ }).uncheck()
  await expectAccessible(app)
  await page.getByRole('option', { name: other.data.name }).click()
  await page.getByRole('radio', { name: 'Keep both' }).check()
  await app.button('Apply').click()
  await expect(app.link(`${other.data.name} (copy)`)).toBeVisible()

  const after = read(
    await exported(app, 'exportCampaign', 'after.matricule', () => notesBox().check().then(save)),
  )
  expect(dataOf(after, 'campaign')).toMatchObject([organisation])
  expect(after.records).toContainEqual({ ...ines, data: { ...ines.data, player: 'Sam' } })
  expect(after.records).toContainEqual(other)
  expect(dataOf(after, 'log')).toEqual([])
  await app.menu('undo')
  await expect(app.link(`${other.data.name} (copy)`)).toBeHidden()

  // A bad file stops no other.
  await drop(page, { 'photo.png': 'not ours', 'again.matricule': JSON.stringify(file) })
  await expect(page.getByRole('alert')).toContainText('photo.png: this is not a Matricule file')
  await expect(page.getByText('4 characters were already here, unchanged.')).toBeVisible()

  await app.link('Inès Valcourt').click()
  await app.field('Name').waitFor()
  for (const asked of [false, true]) {
    const pdf = await exported(app, 'print', `${asked}.pdf`, async () => {
      await notesBox().setChecked(asked)
      await app.button('Save the PDF…').click()
    })
    const { text } = await readPdf(new Uint8Array(readFileSync(pdf)))
    expect(text.includes('SECRET informer')).toBe(asked)
  }
})

test('the palette reaches a command, a character, an entry and a rule by keyboard', async ({ app }) => {
  const page = await app.launch()
  await app.button('Find anything', false).click()
  await expect(page.getByRole('option', { name: 'New character' })).toContainText('Ctrl+N')
  await expectAccessible(app)
  await page.keyboard.press('Escape')

  await find(app, 'ready', 'Ready-made party')
  await expect(app.link('Inès Valcourt')).toBeVisible()
  await find(app, 'VALCOURT ines', 'Inès Valcourt')
  await expect(app.field('Name')).toHaveValue('Inès Valcourt')
  await find(app, 'pdf', 'PDF sheet')
  await expect(app.button('Save the PDF…')).toBeFocused()
  await page.keyboard.press('Escape')
  await find(app, 'csv', 'Export as CSV')
  await expect(page.getByRole('dialog', { name: 'Export 1 character as CSV' })).toBeVisible()
  await page.keyboard.press('Escape')
  await find(app, 'dupliquer', 'Inès Valcourt')
  await expect(page.getByText('Inès Valcourt duplicated')).toBeVisible()
  await app.menu('undo')
  await expect(page.getByText(/^Undone/)).toBeVisible()
  await find(app, 'new campaign', 'New campaign')
  await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused()
  await page.keyboard.press('Escape')
  await find(app, 'import excel', 'Import a spreadsheet')
  await expect(app.field('Pasted text')).toBeVisible()
  await find(app, 'fusil d assaut ma5b', 'MA5B assault rifle')
  await expect(page.getByRole('heading', { name: 'MA5B assault rifle' })).toBeVisible()
  await find(app, 'fatigue', 'Fatigue')
  await expect(page).toHaveURL(/rules\/fatigue$/)
  await find(app, 'undo', 'Ready-made party')
  await find(app, 'roster', 'Roster')
  await expect(app.button('Blank character', false)).toBeVisible()
})
