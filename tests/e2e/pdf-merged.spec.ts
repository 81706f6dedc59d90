import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fixture } from '@tests/support/files'
import { typedInPdfJs } from '@tests/support/pdf-form'
import { expect, test } from './app'
import { drop } from './drop'

test('sheets merged by qpdf all come back, and pages with no data are named', async ({ app }) => {
  const path = (name) => join(app.folder, name)
  const { records, ...header } = JSON.parse(readFileSync('resources/examples/ambush.matricule', 'utf8'))
  const pair = records.filter(({ type, data }) => type === 'campaign' || /^(Inès|Kenji)/.test(data.name))
  writeFileSync(path('pair.matricule'), JSON.stringify({ ...header, records: pair }))
  const print = ['pdf', path('pair.matricule'), '-o', app.folder, '--fillable', '--lang', 'en']
  execFileSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...print])
  const [ines, kenji, old] = ['Inès Valcourt.pdf', 'Kenji Haugen.pdf', 'old.pdf'].map(path)
  writeFileSync(ines, await typedInPdfJs(readFileSync(ines), { hitPoints: '12' }))
  writeFileSync(kenji, await typedInPdfJs(readFileSync(kenji), { hitPoints: '21' }))
  writeFileSync(old, fixture('filled.pdf', 1))
  execFileSync('qpdf', [
    '--warning-exit-0',
    '--empty',
    '--pages',
    old,
    '1',
    ines,
    kenji,
    '--',
    path('all.pdf'),
  ])

  const page = await app.launch()
  await drop(page, { 'all.pdf': readFileSync(path('all.pdf')) })
  await expect(app.panel('Changes')).toContainText(/HP lost\s*0\s*→\s*28/)
  await page.getByRole('option', { name: /Kenji/ }).click()
  await expect(app.panel('Changes')).toContainText(/HP lost\s*0\s*→\s*19/)
  await app.button('Apply').click()
  await expect(page.getByRole('alert')).toContainText('all.pdf: this PDF lacks the character data of page 1,')
  await expect(app.link('Inès Valcourt')).toBeVisible()
  await expect(app.link('Kenji Haugen')).toBeVisible()

  // Whoever has the character of that page needs no data from it.
  await page.getByRole('alert').getByRole('button').click()
  await drop(page, { 'old.pdf': readFileSync(old) })
  await app.button('Take nothing').click()
  await drop(page, { 'all.pdf': readFileSync(path('all.pdf')) })
  await expect(app.panel('Changes')).toContainText('Fatigue')
  await app.button('Apply').click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(page.getByRole('alert')).toHaveCount(0)
})
