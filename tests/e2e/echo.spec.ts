import { expectAccessible } from './accessibility'
import { expect, test } from './app'
import { playedRows } from './stored'
import { openSampleWithoutMap } from './sample'

const LONGEST_CYCLE = 120

/** The button that carries a cycle, and the game as it is on disk. */
function driver(app, type) {
  const panel = () => app.panel('ECHO')
  const primary = () => panel().locator('.button.primary')
  async function stored() {
    await app.saved()
    return (await playedRows(app.page)).find((row) => row.type === type).data
  }
  return { panel, primary, stored }
}

const actedIn = ({ activations }) => activations.flatMap((it) => [it.figureId, ...it.companionIds])

test('ECHO plays the enemy for a whole round of a Halo fight', async ({ app }) => {
  const page = await app.launch({ size: [1024, 700] })
  const { panel, primary, stored } = driver(app, 'fight')
  await app.go('Fights')
  await openSampleWithoutMap(app)
  await app.button('ECHO').click()
  await page.getByRole('dialog').getByRole('checkbox').last().check()
  await page.getByRole('dialog').getByRole('combobox', { name: 'Deck' }).selectOption({ index: 1 })
  await expectAccessible(app)
  await app.button('Done').click()
  await app.button('Start the fight').click()

  // The ambushed lose their first round.
  let resolved = false
  let last = await stored()
  for (let step = 0; step < LONGEST_CYCLE; step++) {
    const fight = await stored()
    if (fight.round > 2) break
    last = fight
    const resolve = panel().getByRole('button', { name: /^Resolve: / })
    if (!resolved && (await resolve.count()) > 0) {
      await expectAccessible(app)
      await resolve.first().click()
      await app.panel('Attack').getByRole('button', { name: /^Roll/ }).first().click()
      await app.button('Apply').click()
      await page.keyboard.press('F2')
      await expect(primary()).toBeFocused()
      await expect(primary()).toBeInViewport()
      resolved = true
    } else if ((await primary().count()) > 0) await primary().click()
    else await app.button('Next turn').click()
  }

  const enemies = last.fighters.filter(({ sideId }) => last.echo.sideIds.includes(sideId)).map(({ id }) => id)
  expect(resolved).toBe(true)
  expect(actedIn(last.echo)).toEqual(last.flow.played.filter((id) => enemies.includes(id)))
  expect(actedIn(last.echo).toSorted()).toEqual(enemies.toSorted())
  await expect(panel()).toContainText('Cycle 3')
  await expect(page.getByRole('log')).toContainText(/ECHO, card \d+: /)
})

test('ECHO plays a cycle alone, by keyboard, across a restart', async ({ app }) => {
  let page = await app.launch({ language: 'fr_FR' })
  const { panel, primary, stored } = driver(app, 'solo')
  const queue = () => page.getByRole('list', { name: 'Ordre d’activation' }).getByRole('listitem')
  await app.goToEcho()
  await app.field('Noms, un par ligne').fill('Orque x2\nChef *\nTroll')
  await app.button('Ajouter les figurines').click()
  await app.seed('7')
  await page.getByRole('radio', { name: 'Pouces' }).check()
  await app.field('Longueur de 1 U').fill('6')
  await app.field('Distance de Troll à l’adversaire le plus proche').fill('4')
  await page.keyboard.press('Enter')
  await expect(queue()).toContainText(['Chef', 'Troll', 'Orque 1', 'Orque 2'])

  await primary().press('Enter')
  await app.button('Raté').click()
  const question = panel().getByRole('checkbox').first()
  await expect(question).not.toBeChecked()
  await page.keyboard.press((await question.getAttribute('aria-keyshortcuts')).toLowerCase())
  await expect(question).toBeChecked()
  await expectAccessible(app)
  await page.keyboard.press('Enter')
  await expect(panel()).toContainText(/Ligne (ECHO|Générale)/)

  const before = await stored()
  await page.keyboard.press('Enter')
  await page.keyboard.press('Enter')
  const card = (await stored()).echo.activations[1].card
  await app.menu('undo')
  await app.menu('undo')
  await expect.poll(stored).toEqual(before)

  page = await app.restart({ language: 'fr_FR' })
  await app.goToEcho()
  await primary().focus()
  for (let step = 0; step < LONGEST_CYCLE && (await primary().innerText()) !== 'Cycle suivant'; step++)
    await page.keyboard.press('Enter')
  const { echo, figures } = await stored()
  expect(echo.activations[1].card).toBe(card)
  expect(actedIn(echo).map((id) => figures.find((it) => it.id === id).name)).toEqual([
    'Chef',
    'Troll',
    'Orque 1',
    'Orque 2',
  ])
  await page.keyboard.press('Enter')
  await expect(panel()).toContainText('Cycle 2')
  await expect(panel()).toContainText('Pioche 18 · Défausse 0')
})
