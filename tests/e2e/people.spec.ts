import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'

test('a GM makes people, finds them, and ties them together', async ({ app }) => {
  let page = await app.launch()
  const dialog = () => page.getByRole('dialog').last()
  const person = () => app.panel('Who they are')
  const ties = () => app.panel('Relationships').first()
  const cards = () => page.getByRole('main').getByRole('listitem')
  let name, other

  await test.step('the generator offers lines, each rerolled or edited alone', async () => {
    await app.go('NPCs')
    await page.getByRole('radio', { name: 'Scientist', exact: true }).check()
    await page.getByRole('radio', { name: 'Names', exact: true }).check()
    await page.getByLabel('Count', { exact: true }).fill('6')
    const rows = page.getByRole('table', { name: 'Preview of the NPCs' }).getByRole('button')
    await expect(rows).toHaveCount(6)
    ;[name, other] = (await rows.allInnerTexts()).map((it) => it.trim())
    await rows.first().click()
    const [look, manner] = [await app.field('Look').inputValue(), await app.field('Manner').inputValue()]
    await app.button('Roll another look').click()
    await expect(app.field('Look')).not.toHaveValue(look)
    await expect(app.field('Manner')).toHaveValue(manner)
    await app.field('Secret').fill('Keeps a zeppelin')
    await expectAccessible(app)
    await app.picture('people-generator')
    await app.button('Create 6 NPCs').click()
    await expect(app.link('See in the roster')).toBeVisible()
    await page.getByRole('radio', { name: 'Smuggler', exact: true }).check()
    await app.button('Create 6 NPCs').click()
    await app.go('Roster')
    await expect(cards()).toHaveCount(12)
    await page.getByRole('searchbox').fill('scientist')
    await expect(cards()).toHaveCount(6)
  })

  await test.step('the sheet edits them, and undo takes a reroll back', async () => {
    await app.link(name).click()
    await app.link('Story').click()
    await expect(app.field('Secret')).toHaveValue('Keeps a zeppelin')
    await app.button('Roll another secret').click()
    await expect(app.field('Secret')).not.toHaveValue('Keeps a zeppelin')
    await page.keyboard.press('Control+z')
    await expect(app.field('Secret')).toHaveValue('Keeps a zeppelin')
    await person().getByRole('combobox', { name: 'Attitude' }).selectOption({ label: 'Wary' })
    await person().getByRole('combobox', { name: 'Status' }).selectOption({ label: 'Missing' })
  })

  await test.step('a relationship is made by keyboard, and shows on both sheets', async () => {
    for (const [label, whom, secret] of [
      ['owes money to', other, false],
      ['spies for', 'insurrection', true],
    ] as const) {
      await app.button('Add a relationship').press('Enter')
      await expect(app.field('What joins them')).toBeFocused()
      await page.keyboard.type(label)
      await page.keyboard.press('Tab')
      await page.keyboard.type(whom)
      await dialog().getByRole('checkbox').setChecked(secret)
      await expectAccessible(app)
      await app.picture('people-relationship')
      await page.keyboard.press('Enter')
      await expect(ties()).toContainText(label)
    }
    await expectAccessible(app)
    await app.picture('people-sheet')
    await ties().getByRole('link', { name: other }).click()
    await expect(app.field('Name')).toHaveValue(other)
    await app.link('Story').click()
    await expect(ties()).toContainText(`${name} owes money to`)
    await ties()
      .getByRole('button', { name: /^Delete/ })
      .click()
    await expect(ties()).toContainText('No relationships yet')
    await page.keyboard.press('Control+z')
    await app.button('Who knows whom').click()
    await expect(dialog().getByRole('group').getByRole('button')).toHaveCount(3)
    await app.picture('people-circle')
    await page.keyboard.press('Escape')
  })

  await test.step('after a restart the roster filters, and an export keeps the secrets back', async () => {
    await app.saved()
    await app.restart()
    page = app.page
    await app.go('Roster')
    await page.getByRole('combobox', { name: 'Filter by status' }).selectOption({ label: 'Missing' })
    await expect(cards()).toHaveCount(1)
    await expect(cards()).toContainText('Wary')
    await page.getByRole('combobox', { name: 'Filter by attitude' }).selectOption({ label: 'Loyal' })
    await expect(cards()).toHaveCount(0)
    await app.menu('exportCampaign')
    await expect(dialog()).toContainText('1 secret relationship')
    const path = await app.saveAs('players.matricule')
    await dialog().getByRole('button', { name: /^Save/ }).click()
    await expect(dialog()).toBeHidden()
    expect(readFileSync(path, 'utf8')).toContain('owes money to')
    expect(readFileSync(path, 'utf8')).not.toMatch(/zeppelin|spies for|"missing"/)
  })
})

test('a cast of 30 is a graph that the keyboard can walk', async ({ app }) => {
  const page = await app.launch()
  await app.go('NPCs')
  await page.getByRole('radio', { name: 'Names', exact: true }).check()
  await page.getByLabel('Count', { exact: true }).fill('5')
  for (const kind of [
    'Scientist',
    'Smuggler',
    'Marine',
    'Rebel militia',
    'Unggoy minor',
    'Heretic sangheili',
  ]) {
    await page.getByRole('radio', { name: kind, exact: true }).check()
    await app.button('Create 5 NPCs').press('Enter')
    await expect(page.getByRole('main').getByRole('status').first()).toContainText('5 NPCs')
    await app.saved()
  }
  await app.menu('exportCampaign')
  const path = await app.saveAs('cast.matricule')
  await page.getByRole('dialog').getByRole('checkbox').check()
  await page.getByRole('dialog').getByRole('button', { name: /^Save/ }).click()
  await expect(page.getByRole('dialog')).toBeHidden()

  const file = JSON.parse(readFileSync(path, 'utf8'))
  const cast = file.records.filter(({ type }) => type === 'character').map(({ id }) => id)
  const labels = ['owes money to', 'sister of', 'spies on', 'rival of', 'saved the life of', 'commands']
  const pairs = [
    ...cast.slice(1, 27).map((_, at) => [at + 1, Math.floor(at / 2)]),
    [3, 4],
    [9, 20],
    [14, 7],
    [25, 26],
  ]
  Object.assign(file.records.find(({ type }) => type === 'campaign').data, {
    missions: [{ id: 'dam', name: 'The dam', level: '', briefing: '', notes: '', cast, done: false }],
    relationships: pairs.map(([from, to], at) => ({
      ...{ id: `tie-${at}`, label: labels[at % labels.length], secret: at % 6 === 2 },
      from: { kind: 'character', id: cast[from] },
      to: { kind: 'character', id: cast[to] },
    })),
  })
  writeFileSync(join(app.folder, 'tied.matricule'), JSON.stringify(file))
  await app.willOpen(join(app.folder, 'tied.matricule'))
  await app.menu('import')
  await expect(page.getByText('Campaign imported')).toBeVisible()
  await app.go('Roster')
  await app.picture('people-roster')
  await app.go('Campaign')
  await app.button('Who knows whom').click()
  const nodes = page.getByRole('dialog').getByRole('group').getByRole('button')
  await expect(nodes).toHaveCount(30)
  await app.picture('people-graph')
  await expectAccessible(app)

  await nodes.first().focus()
  // The cast is random, so the first may be on any edge.
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'])
    if (await nodes.first().evaluate((node) => node === document.activeElement))
      await page.keyboard.press(key)
  const chosen = page.getByRole('dialog').getByRole('button', { pressed: true })
  await expect(chosen).toBeFocused()
  await expect(nodes.first()).not.toBeFocused()
  await expect(chosen).toHaveAccessibleName(/relationship/)
  await expect(page.getByRole('dialog').getByRole('heading', { level: 3 })).toHaveText(
    await chosen.innerText(),
  )
  await app.picture('people-graph-chosen')
  await expectAccessible(app)
})
