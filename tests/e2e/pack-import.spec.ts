import { readFileSync, writeFileSync } from 'node:fs'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'
import { drop } from './drop'

const FIGURE = 'Weakened limit, per Endurance step'
const LOSSES = 'Replaces or removes what you have'

async function openLibrary(app, section) {
  await app.go('Library')
  await app.page.getByRole('main').getByRole('link', { name: section, exact: true }).click()
}

test('an older export of a pack shows its differences, and takes only what is ticked', async ({ app }) => {
  const page = await app.launch()
  const review = page.getByRole('dialog')
  const expectFigure = async (value) => {
    await openLibrary(app, 'Rule tables')
    await expect(app.field(FIGURE)).toHaveValue(value)
  }
  await app.button('Ready-made party', false).click()
  await openLibrary(app, 'Rule tables')
  await app.field(FIGURE).fill('7')
  await openLibrary(app, 'Packs')
  const path = await app.saveAs('mine.matricule')
  await app.button('Export').click()
  await expect(page.getByText('mine.matricule was saved.')).toBeVisible()
  await app.willOpen(path)
  await app.button('Import a pack').click()
  await expect(page.getByText('Pack unchanged: My pack')).toBeVisible()

  await openLibrary(app, 'Rule tables')
  await app.field(FIGURE).fill('9')
  const file = JSON.parse(readFileSync(path, 'utf8'))
  for (let number = 1; number <= 130; number++)
    file.records[0].data.entries.push({
      id: `lid-${number}`,
      kind: 'handShield',
      name: `Lid ${number}`,
      source: 'user',
      bonus: 1,
    })
  writeFileSync(path, JSON.stringify(file))

  await drop(page, { 'mine.matricule': readFileSync(path) })
  await expect(app.panel(LOSSES)).toContainText(/9\s*→\s*7/)
  await expectAccessible(app)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('listitem', { name: 'My pack' })).toContainText('0 entries')

  await app.button('Import a pack').click()
  await expect(review).toContainText('130 changes ticked')
  await review.getByRole('checkbox', { name: /30 more/ }).uncheck()
  await app.button('Show more (30)').click()
  await review.getByRole('checkbox', { name: /Lid 130/ }).check()
  await app.button('Apply').dblclick()
  await expect(page.getByRole('listitem', { name: 'My pack' })).toContainText('101 entries')
  await expectFigure('9')

  await app.menu('import')
  await app.panel(LOSSES).getByRole('checkbox').press('Space')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('listitem', { name: 'My pack' })).toContainText('130 entries')
  await expectFigure('7')
  await app.menu('undo')
  await expectFigure('9')
  await app.saved()
  await app.restart()
  await expectFigure('9')
})
