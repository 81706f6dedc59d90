import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { plan, vault } from '@tests/support/universal-vtt'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'
import { drop } from './drop'

async function openMaps(app) {
  await app.go('Campaign')
  await app.page.getByRole('radio', { name: 'Maps' }).click()
}

/** Points at a map in its own unit, and reads it back through its export. */
function editorOf(app, width) {
  const { page } = app
  let exports = 0
  async function pixel(x, y) {
    const box = await page.locator('.map-view .sheet').boundingBox()
    return [box.x + (x * box.width) / width, box.y + (y * box.width) / width]
  }
  async function records() {
    const name = `map-${++exports}.matricule`
    const path = await app.saveAs(name)
    await app.button('Export the map…').click()
    await page.getByText(name).waitFor()
    return JSON.parse(readFileSync(path, 'utf8')).records
  }
  const map = async () => (await records()).find(({ type }) => type === 'map').data
  return {
    records,
    map,
    tool: (name) => page.getByRole('radio', { name, exact: true }).check(),
    click: async (x, y) => page.mouse.click(...(await pixel(x, y))),
    doubleClick: async (x, y) => page.mouse.dblclick(...(await pixel(x, y))),
    async drag(x, y, toX, toY, options = {}) {
      await page.mouse.move(...(await pixel(x, y)))
      await page.mouse.down(options)
      await page.mouse.move(...(await pixel(toX, toY)), { steps: 4 })
      await page.mouse.up(options)
    },
    shapes: async () =>
      (await map()).features.map(({ kind, points }) =>
        [kind, ...points.map(({ x, y }) => `${x},${y}`)].join(' '),
      ),
  }
}

test('a map is drawn with the mouse, corrected, undone, and found again after a restart', async ({ app }) => {
  test.slow()
  let page = await app.launch()
  await openMaps(app)
  await app.button('The outpost', false).waitFor()
  await expectAccessible(app)
  await app.picture('map-gallery')
  await app.button('New map').dblclick()
  await app.field('Map name').fill('Depot')
  const { tool, click, doubleClick, drag, shapes, map } = editorOf(app, 60)

  await test.step('each tool draws, and snaps to the grid', async () => {
    await drag(10.2, 9.8, 29.7, 24.3)
    await tool('Door')
    await doubleClick(30.1, 15.2)
    await tool('Wall')
    await click(20, 10)
    await click(20.2, 17.8)
    await doubleClick(25, 18)
    await tool('Cover')
    await page.getByRole('radio', { name: '+7' }).check()
    await drag(36, 12, 36, 18)
    await tool('Ground')
    await page.getByRole('combobox', { name: 'Surface' }).selectOption({ label: 'Water' })
    for (const [x, y] of [
      [44, 0],
      [50, 0],
      [56, 40],
      [48, 40],
      [44, 0],
    ])
      await click(x, y)
    await tool('Level')
    await drag(4, 30, 16, 38)
    await tool('Objective')
    await click(14, 14)
    await expect(app.field('Name')).toBeFocused()
    await page.keyboard.type('Radio\n')
    expect(await shapes()).toEqual([
      'wall 30,16 30,24 10,24 10,10 30,10 30,14',
      'door 30,14 30,16',
      'wall 20,10 20,18 25,18',
      'cover 36,12 36,18',
      'ground 44,0 50,0 56,40 48,40',
      'level 4,30 16,30 16,38 4,38',
      'objective 14,14',
    ])
    expect((await map()).features.slice(3)).toMatchObject([
      { strength: 4 },
      { surface: 'water', going: 'difficult' },
      { level: 1 },
      { name: 'Radio' },
    ])
  })

  await test.step('a feature and a corner move, and each move is one undo step', async () => {
    await drag(36, 15, 38, 17)
    await drag(38, 20, 41, 22)
    await app.picture('map-editor')
    await expectAccessible(app)
    expect(await shapes()).toContain('cover 38,14 41,22')
    await page.keyboard.press('ControlOrMeta+z')
    expect(await shapes()).toContain('cover 38,14 38,20')
  })

  await test.step('a box selects, and the selection is copied, changed together and deleted', async () => {
    await drag(33, 10, 42, 24)
    await page.keyboard.press('ControlOrMeta+c')
    await click(30, 33)
    await page.keyboard.press('ControlOrMeta+v')
    await page.keyboard.down('Shift')
    await click(38, 17)
    await page.keyboard.up('Shift')
    await expect(page.getByRole('heading', { name: '2 features selected' })).toBeVisible()
    await page.getByRole('radio', { name: '+10' }).check()
    const covers = (await map()).features.filter(({ kind }) => kind === 'cover')
    expect(covers.map(({ strength, points }) => [strength, points[0]])).toEqual([
      [5, { x: 38, y: 14 }],
      [5, { x: 30, y: 30 }],
    ])
    await page.keyboard.press('Delete')
    expect(await shapes()).toHaveLength(6)
    await page.keyboard.press('ControlOrMeta+z')
  })

  await app.saved()
  page = await app.restart()
  await openMaps(app)
  const own = page.getByRole('list', { name: 'The campaign’s maps' }).getByRole('listitem')
  await expect(own).toHaveText([/Depot/])
  await app.button('Actions for Depot').click()
  await page.getByRole('menuitem', { name: 'Duplicate' }).click()
  await app.button('Actions for Depot').click()
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await expect(own).toHaveText([/Depot \(copy\)/])
  await page.locator('.toast').getByRole('button', { name: 'Undo' }).click()
  await expect(own).toHaveCount(2)
  await own.first().getByRole('button').first().click()
  const reopened = editorOf(app, 60)
  expect(await reopened.shapes()).toHaveLength(8)

  await test.step('the right button pans, and draws nothing', async () => {
    const sheet = page.locator('.map-view .sheet')
    const { x } = await sheet.boundingBox()
    await reopened.tool('Wall')
    await reopened.drag(2, 2, 8, 2, { button: 'right' })
    expect((await sheet.boundingBox()).x).toBeGreaterThan(x + 50)
    expect(await reopened.shapes()).toHaveLength(8)
  })
})

test('a map is drawn and corrected with the keyboard alone', async ({ app }) => {
  const page = await app.launch({ size: [1024, 700] })
  const keys = async (written) => {
    for (const key of written.split(' '))
      await page.keyboard.press(
        key.replace(/(Up|Down|Left|Right)$/, (it) => (key.startsWith('Page') ? it : `Arrow${it}`)),
      )
  }
  await openMaps(app)
  await app.button('New map').press('Enter')
  await page.getByRole('application').focus()
  // The cursor starts at 30, 20 and goes by 1 m, or by 5 with Shift.
  await keys('Enter Enter Shift+Right Shift+Right Shift+Down Enter')
  await keys('d Shift+Left Enter')
  await keys('c Down Down Enter Right Enter Right Enter Backspace Down Enter Escape')
  const { shapes } = editorOf(app, 60)
  await keys('PageDown PageDown')
  await expect(page.getByRole('main').getByRole('status')).toHaveText('Door · at 35, 25')
  await keys('PageDown m Shift+Down Enter n Shift+M Left Enter')
  await keys('t Shift+Left Enter')
  await expect(app.field('Name')).toBeFocused()
  await page.keyboard.type('Yard\n')
  await expect(page.getByRole('application')).toBeFocused()
  await keys('Left Up b Right Right Down Down Enter ControlOrMeta+d')
  expect(await shapes()).toEqual([
    'wall 34,25 30,25 30,20 40,20 40,25 36,25',
    'door 36,25 34,25',
    'cover 34,32 36,32 37,33',
    'label 29,32',
    'label 31,34',
  ])
})

test('a picture takes its scale from two points, and stays out of the notes', async ({ app }) => {
  const page = await app.launch()
  const path = join(app.folder, 'Farm.png')
  writeFileSync(path, plan(3000, 2000))
  await openMaps(app)
  await app.willOpen(path)
  await app.button('From a picture…').click()
  await expect(page.getByText('Click two points')).toBeVisible()
  const { click, records } = editorOf(app, 60)
  await click(6, 5)
  await click(42, 5)
  await app.field('Real distance between these points (m)').fill('18')
  await app.picture('map-scale')
  await page.keyboard.press('Enter')
  const [, { data: map }, { data: picture }] = await records()
  expect([map.name, Math.round(map.width), Math.round(map.height)]).toEqual(['Farm', 30, 20])
  expect(await page.locator('.map-view img').evaluate((it) => it.naturalWidth)).toBe(3000)
  expect(picture.mime).toBe('image/jpeg')

  await test.step('once deleted, it comes back from its export with its picture', async () => {
    await app.link('Maps').click()
    await app.button('Actions for Farm').click()
    await page.getByRole('menuitem', { name: 'Delete' }).click()
    await page.getByText('This campaign has no map yet').waitFor()
    await app.willOpen(join(app.folder, 'map-1.matricule'))
    await app.button('Import a file…').click()
    await expect(page.locator('.map-view img')).toHaveJSProperty('naturalWidth', 3000)
  })

  await app.link('Maps').click()
  await page.getByRole('radio', { name: 'Pages' }).click()
  await app.button('New page').first().click()
  await app.button('Pictures', false).click()
  await expect(page.getByRole('dialog').getByRole('button').first()).toBeVisible()
  await expect(page.getByRole('dialog').locator('img')).toHaveCount(0)
})

test('a dropped Universal VTT file becomes a map, and a bad one is refused', async ({ app }) => {
  const page = await app.launch()
  await drop(page, { 'bad.uvtt': JSON.stringify(vault({ portals: [{ bounds: [] }] })) })
  await expect(page.locator('.toast')).toContainText(/bad\.uvtt.*portals\[0\]\.bounds/)

  const image = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 6144, height: 3456 })
    Object.assign(canvas.getContext('2d'), { fillStyle: '#55663f' }).fillRect(0, 0, 6144, 3456)
    return canvas.toDataURL('image/webp').split(',')[1]
  })
  await drop(page, { 'Vault.dd2vtt': JSON.stringify(vault({ image })) })
  await expect(page.getByText('a square is taken as 1.5 m')).toBeVisible({ timeout: 30_000 })
  await expect(page.locator('.map-view img')).toHaveJSProperty('naturalWidth', 6144)
  await app.button('By a square…').click()
  await app.field('Real side of a square (m)').fill('2')
  await page.keyboard.press('Enter')
  const { click, map } = editorOf(app, 20)
  await click(14, 7)
  await app.button('Make it a window').click()
  await app.picture('map-imported')
  const { width, grid, features } = await map()
  expect([width, grid.size]).toEqual([20, 2])
  expect(features.at(-1)).toMatchObject({
    kind: 'wall',
    blocksSight: false,
    points: [
      { x: 14, y: 6 },
      { x: 14, y: 8 },
    ],
  })
})

test('a fight takes a ready-made map, has it edited, and changes it for another', async ({ app }) => {
  const page = await app.launch()
  const choose = async (name, item) => {
    await app.button(`Actions for ${name}`).click()
    await page.getByRole('menuitem', { name: item }).click()
  }
  await app.go('Fights')
  await app.button('Sample fight', false).first().click()
  await page.getByRole('tab', { name: 'Map' }).click()
  await choose('The ford', 'Choose another map')
  await app.button('The outpost', false).waitFor()
  await app.picture('map-choice')
  await app.button('The outpost', false).click()
  await expect(page.locator('[data-figure]')).toHaveCount(0)

  await choose('The outpost', 'Edit the map')
  await app.field('Map name').fill('Firebase')
  await app.picture('map-outpost')
  await app.link('Back to the fight').click()
  await page.getByRole('tab', { name: 'Map' }).click()
  await expect(page.getByRole('heading', { name: 'Firebase' })).toBeVisible()
  await app.menu('undo')
  await app.menu('undo')
  await expect(page.getByRole('heading', { name: 'The ford', exact: true })).toBeVisible()
  await expect(page.locator('[data-figure]')).toHaveCount(12)
})
