import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { relay } from '@tests/print/missions'
import { readPdf } from '@tests/support/pdf'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'

async function saved(app, name) {
  const path = await app.saveAs(name)
  await app.button('Save the PDF…').click()
  await expect(app.page.getByText(`${name} was saved.`)).toBeVisible({ timeout: 60_000 })
  return (await readPdf(readFileSync(path))).text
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
  writeFileSync(file, writeMatricule({ content: 'characters', records: relay() }))
  await app.launch({ size: [1024, 700] })
  await app.willOpen(file)
  await app.menu('import')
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
  await app.page.getByRole('checkbox', { name: /Include GM notes.*1 fight.*1 page/ }).check()
  await previewed(app)
  await app.picture('dossier-booklet')
  expect(await saved(app, 'booklet.pdf')).toMatch(
    /went silent at dawn.*SECRET page text.*SECRET fight note.*Hold the ford/,
  )
})
