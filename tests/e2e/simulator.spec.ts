import { expectAccessible } from './accessibility'
import { expect, test } from './app'
import { openSampleWithoutMap } from './sample'

test('the sample fight is rated, stopped, adjusted to a level, and put back', async ({ app }) => {
  const page = await app.launch()
  const [rating, played] = [page.getByTestId('rating'), page.getByTestId('played')]
  const runs = page.getByRole('combobox', { name: 'Number of simulated fights' })
  const forces = (enemies) => page.getByText(`4 player characters against ${enemies} enemies.`)
  const slowly = { timeout: 30_000 }
  await app.go('Fights')
  await openSampleWithoutMap(app)
  await page.getByRole('tab', { name: 'Simulator' }).click()

  await runs.selectOption({ label: '100,000 fights' })
  await expect(played).toHaveText(/^[1-9][\d,]* of 100,000/, slowly)
  await app.button('Stop').click()
  await expect(app.button('Restart')).toBeEnabled()
  await expect(played).not.toHaveText(/^100,000/)

  await runs.selectOption({ label: '1,000 fights' })
  await expect(forces(8)).toBeVisible(slowly)
  await expect(rating).toHaveText('Heroic')
  await expectAccessible(app)

  await page.getByRole('radio', { name: 'Legendary' }).check()
  await expect(page.getByText(/^Add \d+ × Unggoy\.$/)).toBeVisible(slowly)
  await app.button('Change the fight').click()
  await expect(rating).toHaveText('Legendary', slowly)
  await expect(page.getByText('Unggoy 5')).not.toHaveCount(0)

  await app.menu('undo')
  await expect(forces(8)).toBeVisible(slowly)
  await expect(rating).toHaveText('Heroic')
})
