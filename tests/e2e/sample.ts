// The sample ambush with no map, for the tests of a fight that is played in the head.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from './app'

/** Writes the sample's file in a folder, after any other changes, and gives its path. */
export function sampleFileWithoutMap(folder, change?) {
  const file = JSON.parse(readFileSync('resources/examples/ambush.matricule', 'utf8'))
  file.records = file.records.filter(({ type }) => type !== 'map')
  const { data: fight } = file.records.find(({ type }) => type === 'fight')
  delete fight.map
  for (const fighter of fight.fighters) delete fighter.place
  change?.(file.records)
  const path = join(folder, 'ambush.matricule')
  writeFileSync(path, JSON.stringify(file))
  return path
}

/** From the list of fights. */
export async function openSampleWithoutMap(app) {
  const { page } = app
  await app.button('Sample fight', false).first().click()
  await page.getByRole('tab', { name: 'Map' }).click()
  await app.button('Actions for The ford').click()
  await page.getByRole('menuitem', { name: 'Play without a map' }).click()
  await expect(app.panel('Choose the map')).toBeVisible()
  await page.getByRole('tab').first().click()
}
