import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PDFDocument } from 'pdf-lib'
import { fixture } from '@tests/support/files'
import { typedInPdfJs } from '@tests/support/pdf-form'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'
import { drop } from './drop'

test('a filled sheet brings its character, then only what is typed in it', async ({ app }) => {
  const sheet = fixture('filled.pdf')
  const page = await app.launch()
  const review = page.getByRole('dialog')

  await drop(page, { 'empty.pdf': await (await PDFDocument.create()).save(), 'eloise.pdf': sheet })
  await expect(page.getByRole('alert')).toContainText('empty.pdf: this PDF holds no character data')
  await expect(review).toContainText('This is what was typed in eloise.pdf')
  await expect(review.getByRole('checkbox', { name: /Fatigue/ })).toBeChecked()
  await review.getByRole('checkbox', { name: /Жуков/ }).uncheck()
  await app.button('Apply').click()
  await expect(review).toBeHidden()
  await expect(page.locator('main img[src^="data:"], main img[src^="blob:"]').first()).toBeVisible()

  await app.field('Name').fill('Éloïse, promoted')
  await app.field('Name').blur()
  await app.saved()
  const path = join(app.folder, 'later.pdf')
  writeFileSync(path, await typedInPdfJs(sheet, { fatigue: '9', hitPoints: 'lots', experience: '500' }))
  await app.willOpen(path)
  await app.menu('import')
  await expect(app.panel('To check')).toContainText('Hit points: “lots” is not taken')
  await expect(app.panel('To check')).toContainText('typed as 9, but now 7 here')
  await expect(app.panel('Changes')).toContainText('Жуков')
  await expect(app.panel('Changes')).not.toContainText('promoted')
  await expectAccessible(app)

  const whole = review.getByRole('checkbox', { name: /^Also compare the rest/ })
  await whole.check()
  await expect(app.panel('Changes')).toContainText('promoted')
  await whole.uncheck()
  await expect(app.panel('Changes')).not.toContainText('promoted')
  await app.button('Apply').click()
  await expect(review).toBeHidden()
  await expect(app.field('Name')).toHaveValue('Éloïse, promoted')

  // Read again it has nothing new, until the import is undone.
  await app.menu('import')
  await expect(app.panel('Changes')).toContainText('There is no change to take.')
  await app.button('Take nothing').click()
  await app.menu('undo')
  await app.menu('import')
  await expect(app.panel('Changes')).toContainText('Жуков')
})
