import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Resvg } from '@resvg/resvg-js'
import { expect, test } from './app'

const section = (app, name) => app.page.getByRole('radio', { name, exact: true }).click()

async function withParty(app) {
  await app.launch()
  await app.button('Ready-made party', false).click()
  await app.go('Campaign')
}

async function newPage(app, name, text) {
  await section(app, 'Pages')
  await app.button('New page').dblclick()
  await expect(app.field('Page name')).toBeFocused()
  await app.page.keyboard.type(name)
  await app.field('Page text').fill(text)
}

async function insertMap(app) {
  const path = join(app.folder, 'Sketch map.png')
  writeFileSync(path, new Resvg(readFileSync('resources/examples/ford.svg')).render().asPng())
  await app.willOpen(path)
  await app.button('Insert a picture').click()
  await app.button('Add a file…').click()
  await expect(app.field('Page text')).toBeFocused()
}

test('links are typed with @, follow a rename, preview, and say when they are in the bin', async ({
  app,
}) => {
  await withParty(app)
  const { page } = app
  await newPage(app, 'The dock', '## Pier 4\nRust and **gulls**.')
  await section(app, 'Missions')
  await app.button('New mission').click()
  await app.field('Briefing').click()
  await page.keyboard.type('- Meet @ines')
  await expect(page.getByRole('option').first()).toContainText('Inès Valcourt')
  await app.picture('notes-suggestions')
  await page.keyboard.press('Enter')
  await page.keyboard.type('\nat [[the dock|the old pier]], write to ops@unsc\n\nGo.')
  const typed = '- Meet [[Inès Valcourt]]\n- at [[the dock|the old pier]], write to ops@unsc\nGo.'
  await expect(app.field('Briefing')).toHaveValue(typed)
  await app.field('GM notes').click()

  await page.getByText('Go.', { exact: true }).click({ position: { x: 1, y: 8 } })
  await page.keyboard.type('Now ')
  await expect(app.field('Briefing')).toHaveValue(/unsc\nNow Go\.$/)
  await app.field('GM notes').click()

  await app.link('the old pier').hover()
  await expect(page.getByRole('tooltip')).toContainText(
    /The dock.*For the GM alone.*Pier 4\s+Rust and gulls\./s,
  )
  await app.picture('notes-preview')
  await app.link('Inès Valcourt').press('Enter')
  await app.field('Name').fill('Inès Delorme')
  await app.saved()
  await app.restart()
  await app.go('Campaign')
  await expect(app.link('Inès Delorme')).toBeVisible()

  await app.link('the old pier').click()
  await app.button('Delete The dock').click()
  await app.page.goBack()
  await expect(app.link('the old pier in the bin')).toBeVisible()
  await app.page.keyboard.press('Control+z')
  await expect(app.link('the old pier')).toBeVisible()
  await app.field('Briefing').focus()
  await expect(app.field('Briefing')).toHaveValue(
    /^- Meet \[\[Inès Delorme\]\]\n- at \[\[The dock\|the old pier\]\]/,
  )

  await app.go('Roster')
  await app.button('Actions for Inès Delorme').click()
  await app.page.getByRole('menuitem', { name: 'Delete' }).click()
  await app.go('Campaign')
  await expect(app.link('Inès Delorme in the bin')).toBeVisible()
})

test('a page has pictures and a history, is shown to the players, and leaves as a folder', async ({
  app,
}) => {
  await withParty(app)
  await newPage(
    app,
    'Orders',
    '# Hold the ford\n<script>alert(1)</script> ![x](https://example.org/x.png)\n> Nobody crosses.',
  )
  await insertMap(app)
  await expect(app.field('Page text')).toHaveValue(/crosses\.\n!\[\[Sketch map\]\]\n$/)
  await app.picture('notes-writing')
  await app.page.getByRole('checkbox', { name: /^Handout/ }).check()
  await expect(app.page.getByRole('main').locator('img')).toHaveCount(1)
  await app.picture('notes-page')

  const opening = app.electron.waitForEvent('window')
  await app.button('Show to the players: Orders').click()
  const players = await opening
  await expect(players.getByRole('main')).toContainText('<script>alert(1)</script>')
  await expect(players.locator('figure img')).toHaveCount(1)
  if (process.env.PICTURES)
    await players.screenshot({ path: join(process.env.PICTURES, 'notes-players.png') })
  await app.saved()
  await app.page.reload()
  await expect(app.page.getByText('On the players’ screen: Orders')).toBeVisible()
  await app.button('Show to the players: Sketch map').click()
  await expect(players.locator('main.picture img')).toBeVisible()
  await app.button('Take it away').click()
  await expect(players.locator('main.waiting')).toBeVisible()

  await app.field('Page text').fill('Lost')
  await app.button('History').click()
  await app.page.getByRole('dialog').getByRole('radio').nth(1).check()
  await app.picture('notes-history')
  await app.button('Restore this version').click()
  await expect(app.page.getByRole('heading', { name: 'Hold the ford' })).toBeVisible()

  await newPage(app, 'The truth', 'The [[Orders]] are forged.')
  const parent = join(app.folder, 'out')
  mkdirSync(parent)
  await app.willOpen(parent)
  for (const forGm of [false, true]) {
    await app.button('Export the notes…').click()
    await app.page.getByRole('dialog').getByRole('checkbox').setChecked(forGm)
    await app.button('Choose a folder…').click()
    await expect(app.page.getByRole('dialog')).toBeHidden()
  }
  const [theirs, ours] = readdirSync(parent)
    .sort()
    .map((name) => join(parent, name))
  expect(readdirSync(join(theirs, 'Pages'))).toEqual(['Orders.md'])
  expect(readFileSync(join(ours, 'Pages/The truth.md'), 'utf8')).toBe(
    '# The truth\n\nThe [[Orders]] are forged.\n',
  )
  expect(readdirSync(join(ours, 'Pictures'))).toEqual(['Sketch map.jpg'])
})
