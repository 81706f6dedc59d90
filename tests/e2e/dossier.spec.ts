import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BLANK_PERSONA } from '@/core/character/persona'
import { readPdf } from '@tests/support/pdf'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'

/** The sample fight, as part of a mission with an NPC, a secret page and a handout that has a picture. */
function relay() {
  const file = JSON.parse(readFileSync('resources/examples/ambush.matricule', 'utf8'))
  const all = (wanted) => file.records.filter(({ type }) => type === wanted)
  const [campaign] = all('campaign')
  const characters = all('character')
  const owned = { game: 'halo', campaignId: campaign.id }
  const page = (id, text, handout) => ({
    id,
    type: 'page',
    data: { ...owned, name: id, kind: 'place', text, handout },
  })
  const persona = {
    ...BLANK_PERSONA,
    occupation: 'Scientist',
    look: 'Frost-burnt cheeks',
    secret: 'SECRET past',
  }
  const varga = {
    ...characters[0],
    id: 'varga',
    data: { ...characters[0].data, name: 'Ilse Varga', role: 'npc', persona },
  }
  const mission = {
    ...{ id: 'relay', name: 'The silent relay', level: 'heroic', done: false },
    briefing:
      'The relay **went silent at dawn**. Find [[character:varga|Ilse Varga]] in [[page:bunker|the bunker]].\n\n[[page:orders|Orders]]',
    notes: 'SECRET mission note',
    cast: [...characters, varga].map(({ id }) => id),
  }
  Object.assign(campaign.data, { missions: [mission], missionId: 'relay', whole: true })
  Object.assign(all('fight')[0].data, { missionId: 'relay', notes: 'SECRET fight note' })
  const base64 = readFileSync('docs/images/print-dialog.png').toString('base64')
  const records = [
    ...file.records,
    varga,
    page('bunker', 'SECRET page text', false),
    page('orders', 'Hold the ford.\n[[picture:map|]]', true),
    { id: 'map', type: 'picture', data: { ...owned, name: 'Map', mime: 'image/png', base64 } },
  ]
  return JSON.stringify({ ...file, records })
}

async function saved(app, name) {
  const path = await app.saveAs(name)
  await app.button('Save the PDF…').click()
  await expect(app.page.getByText(`${name} was saved.`)).toBeVisible({ timeout: 60_000 })
  const bytes = readFileSync(path)
  expect(bytes.includes('/Subtype /Image')).toBe(true)
  return (await readPdf(bytes)).text
}

async function previewed({ page }) {
  await expect(page.getByRole('region', { name: 'Preview' })).toHaveAttribute('aria-busy', 'false', {
    timeout: 60_000,
  })
  await expect(page.getByRole('img', { name: 'Page 1 of' })).toHaveAttribute('aria-busy', 'false')
}

test('a mission prints for the players, for the GM, and in the campaign’s booklet', async ({ app }) => {
  test.slow()
  const file = join(app.folder, 'relay.matricule')
  writeFileSync(file, relay())
  await app.launch({ size: [1024, 700], args: [file] })
  await app.go('Roster')
  await expect(app.link('Ilse Varga')).toBeVisible()
  await app.go('Campaign')

  await app.button('Print the mission dossier…').dblclick()
  await expect(app.page.getByRole('radio', { name: 'The players' })).toBeChecked()
  await previewed(app)
  await expectAccessible(app)
  await app.picture('dossier-players')
  const players = await saved(app, 'players.pdf')
  expect(players).toMatch(/went silent at dawn.*Scientist.*Hold the ford/)
  expect(players).not.toContain('SECRET')

  await app.page.keyboard.press('Control+k')
  await app.page.keyboard.type('dossier of mission The silent')
  await app.page.getByRole('option', { name: /Print the dossier of mission The silent/ }).click()
  await app.page.getByRole('radio', { name: 'The GM' }).check()
  await previewed(app)
  await app.picture('dossier-gm')
  expect(await saved(app, 'gm.pdf')).toMatch(
    /SECRET mission note.*SECRET page text.*SECRET past.*RATING.*SECRET fight note/,
  )

  await app.menu('printCampaign')
  await expect(
    app.page.getByRole('dialog').getByRole('listitem').filter({ hasText: '1 fight' }).first(),
  ).toBeVisible()
  await app.page.getByRole('checkbox', { name: 'Include GM notes' }).check()
  await previewed(app)
  await app.picture('dossier-booklet')
  expect(await saved(app, 'booklet.pdf')).toMatch(
    /went silent at dawn.*SECRET page text.*SECRET fight note.*Hold the ford/,
  )
})

test('a mission to come is only in the GM’s folder of notes', async ({ app }) => {
  const data = JSON.parse(relay())
  const { missions } = data.records.find(({ type }) => type === 'campaign').data
  missions.splice(1, Infinity, { ...missions[0], id: 'sequel', name: 'The sequel' })
  const [file, parent] = [join(app.folder, 'relay.matricule'), join(app.folder, 'out')]
  writeFileSync(file, JSON.stringify(data))
  mkdirSync(parent)
  await app.launch({ args: [file] })
  await app.go('Roster')
  await expect(app.link('Ilse Varga')).toBeVisible()
  await app.go('Campaign')
  await app.page.getByRole('radio', { name: 'Pages', exact: true }).click()
  await app.willOpen(parent)
  for (const forGm of [false, true]) {
    await app.button('Export the notes…').click()
    await expect(app.page.getByRole('dialog')).toContainText('1 mission to come')
    await app.picture('notes-export')
    await app.page.getByRole('checkbox', { name: 'Include GM notes' }).setChecked(forGm)
    await app.button('Choose a folder…').click()
    await expect(app.page.getByRole('dialog')).toBeHidden()
  }
  const hasSequel = (name) => readdirSync(join(parent, name, 'Missions')).includes('The sequel.md')
  expect(readdirSync(parent).sort().map(hasSequel)).toEqual([false, true])
})

test('a squad leaves for the players without its mission to come, twice and in French', async ({ app }) => {
  const data = JSON.parse(relay())
  const campaign = data.records.find(({ type }) => type === 'campaign').data
  campaign.missions.splice(1, Infinity, { ...campaign.missions[0], id: 'sequel', name: 'The sequel' })
  campaign.squads = [{ id: 'echo', name: 'Écho', leaderId: null }]
  for (const it of data.records) if (it.type === 'character') it.data.squadId = 'echo'
  const file = join(app.folder, 'relay.matricule')
  writeFileSync(file, JSON.stringify(data))
  const page = await app.launch({ language: 'fr_FR', args: [file] })
  await expect(app.link('Ilse Varga')).toBeVisible()
  await app.saved()
  await app.go('Campagne')
  await page.getByRole('radio', { name: 'Escouades', exact: true }).click()
  for (const name of ['first', 'second']) {
    const path = await app.saveAs(`${name}.matricule`)
    await app.button('Exporter…').dblclick()
    await expect(page.getByRole('dialog')).toContainText('1 mission à venir')
    await app.picture('squad-export')
    await app.button('Enregistrer le fichier…').dblclick()
    await expect(page.getByText(`${name}.matricule`)).toHaveCount(1)
    const { missions } = JSON.parse(readFileSync(path, 'utf8')).records.find(
      ({ type }) => type === 'campaign',
    ).data
    expect(missions.map(({ id }) => id)).toEqual(['relay'])
    await page.reload()
  }
})
