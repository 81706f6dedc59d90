import { execFileSync } from 'node:child_process'
import { resolve } from 'node:path'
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

test('on a map several cores give the command line’s figures, and Stop frees them all', async ({ app }) => {
  const file = resolve('resources/examples/ambush.matricule')
  const simulate = ['--import', 'tsx', 'src/cli/main.ts', 'simulate', file, '--runs', '50', '--json']
  const { fighters } = JSON.parse(execFileSync(process.execPath, simulate, { encoding: 'utf8' }))
  const page = await app.launch({ args: [file] })
  const [played, runs] = [
    page.getByTestId('played'),
    page.getByRole('combobox', { name: 'Number of simulated fights' }),
  ]
  await page.getByRole('tab', { name: 'Simulator' }).click()

  await runs.selectOption({ label: '1,000 fights' })
  await expect(played).toHaveText(/^[1-9]\d* of 1,000/, { timeout: 30_000 })
  await expect.poll(() => page.workers().length).toBeGreaterThan(2)
  await app.button('Stop').click()
  await expect.poll(() => page.workers().length).toBe(0)

  await runs.selectOption({ label: '50 fights' })
  await expect(played).toHaveText(/^50 of 50/, { timeout: 60_000 })
  await expect(page.locator('.risk .chance')).toHaveText(
    fighters.map(({ downChance }) => `${Math.round(100 * downChance)}%`),
  )
})
