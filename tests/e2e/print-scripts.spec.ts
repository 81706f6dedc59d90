import { execFileSync } from 'node:child_process'
import { copyFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'

const WORDS = ['佐藤', '이서연', 'ليلى', '🦊']

test('a sheet draws with the system’s fonts what its own lack', async ({ app }) => {
  const page = await app.launch()
  const table = join(app.folder, 'names.csv')
  const name = `Fox ${WORDS.join(' ')}`
  writeFileSync(
    table,
    `Name,Species,Notes\n${name},Human,"${'東京から来た。'.repeat(20)} مرحبا بكم 2 مرات \u{10fff0}"\n`,
  )
  await app.willOpen(table)
  await app.button('Import a spreadsheet', false).click()
  await app.button('Choose a file…').click()
  await app.button('Import 1 character').click()
  await app.link(name).click()
  await app.button('PDF sheet').click()
  const path = await app.saveAs('sheet.pdf')
  await app.button('Save the PDF…').click()
  await expect(page.getByText('sheet.pdf was saved.')).toBeVisible()
  // Only the letter that no font has.
  await expect(page.locator('.toast', { hasText: 'font lacks' })).toContainText('lacks this character')
  if (process.env.PICTURES) copyFileSync(path, join(process.env.PICTURES, 'scripts.pdf'))

  const text = execFileSync('pdftotext', [path, '-'], { encoding: 'utf8' })
  expect([...WORDS.join('')].filter((letter) => !text.includes(letter))).toEqual([])
  expect(text.match(/□/g)).toHaveLength(1)
  const images = execFileSync('pdfimages', ['-list', path], { encoding: 'utf8' })
  expect([images.includes('stencil'), images.includes('smask')]).toEqual([true, true])
})
