import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { attachedText } from '@tests/support/pdf-damage'
import { pngHeader, pngOf, pngPixels } from '@tests/support/pictures'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'

const SAMPLE = 'resources/examples/ambush.matricule'
const [ACROSS, DOWN] = [160, 100]

/** The sample ambush over a picture that is green in the west and red in the east. */
function pictured(folder) {
  const file = JSON.parse(readFileSync(SAMPLE, 'utf8'))
  const { data: map } = file.records.find(({ type }) => type === 'map')
  const row = [
    0,
    ...Array.from({ length: ACROSS }, (_, x) => (x < ACROSS / 2 ? [0, 160, 0] : [220, 0, 0])).flat(),
  ]
  const png = pngOf(pngHeader(ACROSS, DOWN, 2), pngPixels(Array(DOWN).fill(row).flat()))
  const { game, campaignId } = map
  const base64 = png.toString('base64')
  map.pictureId = 'ground'
  file.records.push({
    id: 'ground',
    type: 'picture',
    data: { game, campaignId, name: 'Ground', mime: 'image/png', base64 },
  })
  writeFileSync(join(folder, 'ambush.matricule'), JSON.stringify(file))
  return { path: join(folder, 'ambush.matricule'), base64 }
}

/** Which of the two colours a picture has, by its address. */
const coloursOf = (page, address) =>
  page.evaluate(async (source) => {
    const image = Object.assign(new Image(), { src: source })
    await image.decode()
    const brush = new OffscreenCanvas(image.width, image.height).getContext('2d')!
    brush.drawImage(image, 0, 0)
    const { data } = brush.getImageData(0, 0, image.width, image.height)
    const has = (own, other) => data.some((_, at) => at % 4 === 0 && data[at + own] - data[at + other] > 100)
    return [...(has(1, 0) ? ['green'] : []), ...(has(0, 1) ? ['red'] : [])]
  }, address)

async function openScreen(app) {
  const opened = app.electron.waitForEvent('window')
  await app.button(/^(Players’ screen|Écran des joueurs)$/).click()
  const screen = await opened
  screen.on('pageerror', (error) => app.errors.push(error.message))
  screen.on('console', (message) => message.type() === 'error' && app.errors.push(message.text()))
  await screen.getByRole('main').waitFor()
  return screen
}

async function fromMenu(app, name) {
  await app.button('Actions for The ford').click()
  await app.page.getByRole('menuitem', { name, exact: true }).click()
}

/** A point of the GM's map, by its shares of the width and the height. */
async function spot(app, across, down) {
  const { x, y, width, height } = await app.page.locator('.map-table .sheet').boundingBox()
  return [x + width * across, y + height * down] as const
}

async function drag(app, from, to) {
  const { mouse } = app.page
  // The map opens on its figures, and the tool has given it the keyboard.
  await expect(app.page.getByRole('application')).toBeFocused()
  await app.page.keyboard.press('0')
  await mouse.move(...(await spot(app, from[0], from[1])))
  await mouse.down()
  await mouse.move(...(await spot(app, to[0], to[1])), { steps: 4 })
  await mouse.up()
}

async function shoot(screen, name) {
  if (process.env.PICTURES)
    await screen.screenshot({ path: join(process.env.PICTURES, `${name}.png`), animations: 'disabled' })
}

test('the players see the map once it is shared, as far as it is revealed', async ({ app }) => {
  let page = await app.launch({ args: [SAMPLE] })
  await app.button('Start the fight').click()
  let screen = await openScreen(app)
  const map = () => screen.getByRole('region', { name: 'Map' })
  const tokens = () => map().getByRole('img')
  await expect(screen.getByRole('region', { name: 'Turn order' })).toBeVisible()
  await expect(map()).toHaveCount(0)

  await test.step('a drag reveals the party’s bank', async () => {
    await fromMenu(app, 'Copy as a picture')
    await expect(page.getByText('The players see nothing of this map yet')).toBeVisible()
    await app.button('Share with the players').dblclick()
    await app.button('Reveal an area').click()
    await drag(app, [0.1, 0.3], [0.5, 0.9])
    await expect(tokens()).toHaveCount(4)
  })

  await test.step('two clicks reveal the ford, which undo hides again', async () => {
    await app.button('Reveal an area').click()
    await page.mouse.click(...(await spot(app, 0.4, 0.15)))
    await page.mouse.click(...(await spot(app, 0.8, 0.7)))
    await app.picture('map-veil')
    await shoot(screen, 'map-players')
    await expect(tokens()).toHaveCount(11)
    await expectAccessible(app)
    await app.menu('undo')
    await expect(tokens()).toHaveCount(4)
  })

  await test.step('the whole map still has no sniper, and the keyboard hides a part', async () => {
    await fromMenu(app, 'Reveal all')
    await expect(tokens()).toHaveCount(11)
    await expect(screen.getByRole('main')).not.toContainText('sniper')
    await shoot(screen, 'map-players-all')
    const offCentre = () =>
      screen.evaluate(() => {
        const sheet = document.querySelector('.sheet')!
        const token = document.querySelector('.token')!
        const [whole, own] = [sheet.getBoundingClientRect(), token.getBoundingClientRect()]
        const xOf = (it) => Number(it.style.getPropertyValue('--x'))
        return own.x + own.width / 2 - whole.x - (whole.width * xOf(token)) / xOf(sheet)
      })
    await expect.poll(async () => Math.abs(await offCentre())).toBeLessThan(2)
    await app.button('Hide an area').focus()
    await page.keyboard.press('Enter')
    await expect(page.getByRole('application')).toBeFocused()
    for (const key of ['Shift+ArrowUp', 'Shift+ArrowUp', 'Enter']) await page.keyboard.press(key)
    await expect(page.getByText('Pick the opposite corner')).toBeVisible()
    for (let step = 0; step < 5; step++)
      for (const key of ['Shift+ArrowRight', 'Shift+ArrowDown']) await page.keyboard.press(key)
    await page.keyboard.press('Enter')
    await expect(tokens()).toHaveCount(4)
    await expect(app.button('Hide an area')).toBeFocused()
  })

  await test.step('it copies as a picture', async () => {
    for (const [name, said] of [
      ['Copy as a picture', 'what the players see'],
      ['Copy the GM’s view as a picture', 'hidden figures'],
    ]) {
      await fromMenu(app, name)
      await expect(page.getByText(new RegExp(`Picture copied.*${said}`))).toBeVisible()
      const png = Buffer.from(
        await app.inMain(({ clipboard }) => clipboard.readImage().toPNG().toString('base64')),
        'base64',
      )
      expect(png.readUInt32BE(16)).toBe(1800)
      if (process.env.PICTURES) writeFileSync(join(process.env.PICTURES, `map-copy-${said.length}.png`), png)
    }
  })

  await test.step('a restart keeps what is revealed, until the sharing stops', async () => {
    await app.saved()
    page = await app.restart()
    await app.go('Fights')
    await page
      .getByRole('link', { name: /Ambush at the ford/ })
      .first()
      .click()
    screen = await openScreen(app)
    await expect(tokens()).toHaveCount(4)
    await app.button('Stop sharing the map').click()
    await expect(map()).toHaveCount(0)
  })
})

test('the unrevealed part of a picture is never sent, and a move sends no picture', async ({ app }) => {
  const { path, base64 } = pictured(app.folder)
  const page = await app.launch({ args: [path] })
  await app.button('Start the fight').click()
  const screen = await openScreen(app)
  await screen.evaluate(`
    window.heard = []
    window.channel = new BroadcastChannel('matricule-players')
    channel.onmessage = ({ data }) => heard.push(data)`)
  await app.button('Share with the players').click()
  await app.button('Reveal an area').click()
  await drag(app, [0.1, 0.3], [0.48, 0.9])
  await expect(screen.locator('.sheet > img')).toBeVisible()

  const pictures = (await screen.evaluate('heard.splice(0)')).flatMap((it) => it.backdrop?.picture ?? [])
  expect(pictures).toHaveLength(1)
  expect(await coloursOf(screen, pictures[0])).toEqual(['green'])

  await page.getByRole('button', { name: /^Kenji Haugen · Marines/ }).focus()
  await page.keyboard.press('r')
  await expect.poll(() => screen.evaluate('heard.length')).toBeGreaterThan(0)
  await app.saved()
  expect(await screen.evaluate('heard.filter((it) => it.backdrop)')).toEqual([])

  const dialog = page.getByRole('dialog')
  for (const [command, name] of [
    ['exportCampaign', 'players.matricule'],
    ['print', 'players.pdf'],
  ]) {
    await (command === 'print' ? app.button(/^Print/).click() : app.menu(command))
    await expect(dialog).toContainText(command === 'print' ? '2 pages' : '1 unrevealed map')
    const saved = await app.saveAs(name)
    await dialog.getByRole('button', { name: /^Save/ }).click()
    await expect(dialog).toBeHidden()
    const text = name.endsWith('.pdf') ? await attachedText(readFileSync(saved)) : readFileSync(saved, 'utf8')
    if (process.env.PICTURES) writeFileSync(join(process.env.PICTURES, name), readFileSync(saved))
    const { records } = JSON.parse(text)
    const { pictureId } = records.find(({ type }) => type === 'map').data
    const { data } = records.find(({ id }) => id === pictureId)
    expect(text).not.toContain(base64)
    expect(await coloursOf(page, `data:${data.mime};base64,${data.base64}`)).toEqual(['green'])
  }

  await fromMenu(app, 'Reveal all')
  await expect(screen.locator('.sheet > img')).toHaveAttribute('src', `data:image/png;base64,${base64}`)
})

test('a map is found by its name, and linked from a page', async ({ app }) => {
  const page = await app.launch({ args: [SAMPLE] })
  await app.button('Start the fight').waitFor()
  await app.saved()
  await page.keyboard.press('Control+k')
  await page.getByRole('dialog').getByRole('combobox').fill('The ford')
  await expect(page.getByRole('option', { name: /^The ford/ })).toBeVisible()
  await page.keyboard.press('Escape')
  await app.go('Campaign')
  await page.getByRole('radio', { name: 'Pages' }).click()
  await app.button('New page').first().click()
  await app.field('Page text').focus()
  await page.keyboard.type('See @The fo')
  await page.getByRole('option', { name: /^The ford/ }).click()
  await app.field('Page name').click()
  await page.getByRole('main').getByRole('link', { name: 'The ford' }).hover()
  await expect(page.getByRole('tooltip')).toContainText(/Map · \d+ × \d+ m/)
  await app.picture('map-link')
})

test('a map’s own file joins another campaign once, and the players’ screen speaks French', async ({
  app,
}) => {
  const { path } = pictured(app.folder)
  const file = JSON.parse(readFileSync(path, 'utf8'))
  const [campaign] = file.records.filter(({ type }) => type === 'campaign')
  const own = file.records.filter(({ id, type }) => type === 'map' || id === 'ground')
  const alone = join(app.folder, 'map.matricule')
  writeFileSync(
    alone,
    JSON.stringify({ ...file, records: [{ ...campaign, data: { ...campaign.data, whole: false } }, ...own] }),
  )
  const page = await app.launch({ language: 'fr_FR', args: [alone], size: [1024, 700] })
  await expect(page.getByText(/Carte importée/)).toBeVisible()
  await expect(page).toHaveURL(/campaign\/maps/)
  await app.willOpen(alone)
  await app.menu('import')
  await expect(page.getByText('n’a rien changé')).toBeVisible()

  await app.willOpen(SAMPLE)
  await app.menu('import')
  await app.button('Commencer le combat').click()
  const screen = await openScreen(app)
  for (const shown of [page, screen]) await shown.emulateMedia({ colorScheme: 'dark' })
  await app.button('Montrer aux joueurs').click()
  await app.button(/^Actions .*The ford$/).click()
  await page.getByRole('menuitem', { name: 'Tout dévoiler' }).click()
  await expect(screen.getByRole('region', { name: 'Carte' }).getByRole('img')).toHaveCount(11)
  await app.button('Masquer une zone').click()
  await drag(app, [0.52, 0.42], [0.45, 0.55])
  await app.picture('map-veil-dark')
  await shoot(screen, 'map-players-dark')
})
