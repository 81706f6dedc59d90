import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { readPdf } from '@tests/support/pdf'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'

const radio = ({ page }, name) => page.getByRole('radio', { name, exact: true })
const box = ({ page }, name) => page.getByRole('checkbox', { name, exact: true })

/** The shares of the first previewed page that are inked, and that are coloured. */
async function previewed({ page }) {
  await expect(page.getByRole('region', { name: 'Preview' })).toHaveAttribute('aria-busy', 'false')
  const first = page.getByRole('img', { name: 'Page 1 of' })
  await expect(first).toHaveAttribute('aria-busy', 'false')
  return first.evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    let [inked, coloured] = [0, 0]
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] < 200) inked++
      if (Math.abs(data[at + 1] - data[at + 2]) > 40) coloured++
    }
    return { inked: (4 * inked) / data.length, coloured: (4 * coloured) / data.length }
  })
}

async function saved(app, name) {
  const path = await app.saveAs(name)
  await app.button('Save the PDF…').click()
  await expect(app.page.getByText(`${name} was saved.`)).toBeVisible()
  return readPdf(readFileSync(path))
}

test('the dialog previews, remembers, and sends each layout to a file, a folder or the viewer', async ({
  app,
}) => {
  await app.launch({ size: [1024, 700] })
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').click()
  await app.button('PDF sheet').click()
  expect((await previewed(app)).coloured).toBeGreaterThan(0.001)
  await expectAccessible(app)
  for (const name of ['Ink-saving', 'US Letter', 'Français']) await radio(app, name).check()
  await box(app, 'Story').uncheck()
  const { inked, coloured } = await previewed(app)
  expect(inked).toBeGreaterThan(0.02)
  expect(coloured).toBeLessThan(0.0001)
  await radio(app, 'Blank sheet').check()
  await app.page.keyboard.press('Escape')

  await app.restart()
  await app.menu('print')
  for (const name of ['Character sheet', 'Ink-saving', 'US Letter', 'Français'])
    await expect(radio(app, name)).toBeChecked()
  await expect(box(app, 'Story')).not.toBeChecked()
  const folder = join(app.folder, 'sheets')
  mkdirSync(folder)
  writeFileSync(join(folder, 'Kenji Haugen.pdf'), 'filled in last week')
  await app.willOpen(folder)
  await box(app, 'Fillable in a PDF reader').check()
  await app.button('Save 4 files…').click()
  await expect(app.page.getByText('4 files were saved in sheets.')).toBeVisible()
  expect(readdirSync(folder)).toHaveLength(5)
  expect(readFileSync(join(folder, 'Kenji Haugen.pdf'), 'utf8')).toBe('filled in last week')
  const kenji = await readPdf(readFileSync(join(folder, 'Kenji Haugen (2).pdf')))
  expect([kenji.language, kenji.pages[0].width]).toEqual(['fr-FR', 612])

  await app.go('Rules')
  await app.button('Print…').click()
  await expect(radio(app, 'GM screen')).toBeChecked()
  await expect(radio(app, 'Character sheet')).toBeHidden()
  await radio(app, 'English').check()
  await app.inMain(({ shell }) => {
    shell.openPath = async (path) => ((globalThis.viewed = path), '')
  })
  await app.button('Open to print').click()
  await expect(app.page.getByText('is opening in your PDF viewer')).toBeVisible()
  const viewed = await app.inMain(() => globalThis.viewed)
  expect((await readPdf(readFileSync(viewed))).title).toBe('My campaign – GM screen')

  await app.go('Fights')
  await app.button('Sample fight', false).click()
  await app.button('Print…').click()
  expect((await saved(app, 'fight.pdf')).title).toMatch(/– Fight sheet$/)

  // Of the four, the hidden one takes the last number, so that no gap gives it away.
  await app.button('Hide from the players: Unggoy 2').click()
  await app.button('Print…').click()
  await radio(app, 'NPC cards').check()
  const { text } = await saved(app, 'cards.pdf')
  expect(text.match(/UNGGOY \d/g)).toEqual(['UNGGOY 1', 'UNGGOY 2', 'UNGGOY 3'])
  expect(text).not.toContain('VALCOURT')
  await app.close()
  expect(existsSync(viewed)).toBe(false)
})

test('a long batch previews its first sheets, shows its progress and can be cancelled', async ({ app }) => {
  const page = await app.launch()
  await app.button('Ready-made party', false).click()
  await app.link('Inès Valcourt').waitFor()
  const path = await app.saveAs('crowd.matricule')
  await app.menu('export')
  await expect(page.getByText('crowd.matricule was saved.')).toBeVisible()
  const [campaign, model] = JSON.parse(readFileSync(path, 'utf8')).records
  const crowd = Array.from({ length: 146 }, (_, at) => ({
    ...model,
    id: `copy-${at}`,
    data: { ...model.data, name: `Copy ${at}` },
  }))
  writeFileSync(path, writeMatricule({ content: 'characters', records: [campaign, ...crowd] }))
  await app.willOpen(path)
  await app.menu('import')
  await expect(page.getByText('150 characters', { exact: true })).toBeVisible()

  await app.menu('printCampaign')
  await expect(page.getByText('Preview of the first 12 characters of 150')).toBeVisible()
  await radio(app, 'Character sheet').check()
  await box(app, 'Fillable in a PDF reader').check()
  const folder = join(app.folder, 'sheets')
  mkdirSync(folder)
  await app.willOpen(folder)
  await app.button('Save 150 files…').click()
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/)
  await app.button('Cancel').click()
  await expect(page.getByRole('progressbar')).toBeHidden()
  expect(readdirSync(folder).length).toBeLessThan(150)

  await radio(app, 'GM screen').check()
  expect((await saved(app, 'after.pdf')).title).toMatch(/GM screen$/)
})
