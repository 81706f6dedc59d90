import { resolve } from 'node:path'
import { expectAccessible } from './accessibility'
import { expect, test } from './app'

const intent = (app) => app.page.getByTestId('echo-intent')
const token = (app, name) =>
  app.page.locator('.token').getByRole('button', { name: new RegExp(`^${name} ·`) })
const placeOf = async (app, name) => (await token(app, name).getAttribute('aria-label'))!.split(' · ').at(-1)

async function reopen(app, name) {
  await app.saved()
  await app.restart()
  await app.go('Fights')
  await app.page.getByRole('link', { name }).click()
}

/** The three clicks of a newcomer. */
async function playAlone(app, game) {
  await app.page.getByRole('radio', { name: game }).check()
  await app.button(/^Play alone against ECHO/, false).click()
  await app.button('Start the fight').click()
}

test('ECHO plays the raiders by itself, with undo and across a restart', async ({ app }) => {
  await app.launch()
  await playAlone(app, /Cry Havoc/)
  await expect(intent(app)).toHaveText('It is your move.')
  await app.button('End the turn').click()

  await test.step('the hero goes first, and says why it does what it does', async () => {
    await expect(intent(app)).toHaveText('Chieftain: draws its card')
    await expect(app.page.getByTestId('map-readout')).toContainText(
      /friend in sight at 1 hex.*in the open.*sees Man-at-arms/,
    )
    await expect(app.button('Play this step')).toBeFocused()
    await app.picture('solo-reasoning')
    await expectAccessible(app)
  })

  await test.step('a double click is one step', async () => {
    await app.button('Play this step').dblclick()
    await expect(app.page.getByTestId('echo-card')).toContainText('Chieftain: card')
    await expect(intent(app)).toContainText('Chieftain: acts with')
  })

  const before = await placeOf(app, 'Berserker 1')
  await test.step('an activation goes on after a restart, and one undo takes it all back', async () => {
    await app.page.keyboard.press('Enter')
    await reopen(app, /Willow Bridge/)
    await app.button('Whole activation').click()
    await expect(intent(app)).toContainText('draws its card', { timeout: 30_000 })
    expect(await placeOf(app, 'Berserker 1')).not.toBe(before)
    await app.menu('undo')
    await expect(intent(app)).toHaveText('Chieftain: draws its card')
    expect(await placeOf(app, 'Berserker 1')).toBe(before)
  })

  await test.step('the user has another figure go first, then lets the side play', async () => {
    await app.button('Other choice').click()
    await app.page.getByRole('menuitem', { name: /Lets Slinger go first/ }).click()
    await expect(app.page.getByRole('complementary').getByText('Slinger').first()).toBeVisible()
    await app.button('Whole side').click()
    await expect(intent(app)).toHaveText('It is your move.', { timeout: 60_000 })
    await expect(app.page.getByText('Round 2', { exact: true }).first()).toBeVisible()
  })

  await app.button('Play ECHO by hand').click()
  await expect(app.panel('ECHO')).toContainText('Cycle 2')
  await app.button('Let ECHO play on the map').click()
  await expect(intent(app)).toBeVisible()
})

test('in the skirmish ECHO gives its orders, and a phase does not pass over it', async ({ app }) => {
  await app.launch()
  await playAlone(app, /Skirmish/)
  await expect(app.page.getByText('Give your orders first')).toBeVisible()
  await app.page
    .getByRole('group', { name: 'Order: Rangers' })
    .getByRole('button', { name: 'Fire', exact: true })
    .click()
  await app.button('Whole side').click()
  await expect(intent(app)).toHaveText('It is your move.', { timeout: 30_000 })
  await app.button('Next phase').click()
  // Each press waives the turns of the user's figures that come first.
  await expect(async () => {
    if (await app.button('Play this step').isVisible()) await app.button('Whole side').press('Enter')
    await expect(intent(app)).toHaveText('It is your move.', { timeout: 2000 })
  }).toPass()
  await app.button('Next phase').click()
  await expect(intent(app)).toContainText(/advances|runs|charges|cover|joins/)
  await app.button('Next phase').click()
  await expect(app.page.getByText('ECHO has not finished playing.', { exact: false })).toBeVisible()

  await test.step('when it waits, the user’s figure is the one that acts', async () => {
    await app.button('Whole side').click()
    await expect(intent(app)).toHaveText('It is your move.', { timeout: 30_000 })
    await app.button('Next phase').click()
    await expect(app.page.getByText('By initiative, Sam Whitlock goes first.')).toBeVisible()
    await token(app, 'Sam Whitlock').click()
    await token(app, 'Paul Imhof').click()
    await app.picture('solo-skirmish')
    const chosen = () => app.page.locator('.acting + span, .aimed + span')
    await expect(chosen()).toHaveText(['Sam Whitlock', 'Paul Imhof'])

    await app.button('Shoot').click()
    await expect(chosen().first()).toHaveText('Lt Harlan Voss')
    await token(app, 'Lutz Berger').click()
    await expect(chosen()).toHaveText(['Lt Harlan Voss', 'Lutz Berger'])
    await reopen(app, /crossroads/)
    await expect(chosen().first()).toHaveText('Lt Harlan Voss')
  })
})

test('in Halo ECHO takes its turns in the initiative, in French', async ({ app }) => {
  const page = await app.launch({ language: 'fr_FR' })
  await app.button(/^Jouer seul contre ECHO/, false).click()
  await app.button('Commencer le combat').click()
  const next = page.getByRole('main').getByRole('button', { name: 'Tour suivant', exact: true })
  for (let turn = 0; turn < 4; turn++) {
    await expect(intent(app)).toHaveText('À vous de jouer.')
    await next.click()
    await app.saved()
  }
  await expect(intent(app)).toContainText('pioche sa carte')
  await app.button('Jouer ce coup').click()
  await app.button('Prendre l’autre ligne').click()
  await app.button('Toute l’activation').click()
  await expect(page.getByText('Round 2', { exact: true }).first()).toBeVisible()
})

test('the simulator weighs two bands on their map, and replays a fight that can be taken over', async ({
  app,
}) => {
  const page = await app.launch()
  await page.getByRole('radio', { name: /Skirmish/ }).check()
  await app.go('Squads')
  await app.go('Fights')
  await app.button('Sample fight', false).first().click()
  await app.button('Simulate the fight').click()
  await page
    .getByRole('combobox', { name: 'Number of simulated fights' })
    .selectOption({ label: '50 fights' })
  await expect(page.getByTestId('played')).toContainText('50 of 50', { timeout: 60_000 })
  await expect(page.getByTestId('evenness')).toHaveText(/Even|Favours/)
  await expect(page.getByTestId('falls')).toContainText('The worst spot is at')
  await app.picture('simulator-bands')
  await expectAccessible(app)

  await app.button('Replay a typical win').click()
  await app.button('Next step').click()
  await expect(page.getByTestId('replay-step')).toContainText('The fight begins')
  await page.getByRole('slider', { name: 'Step shown' }).press('End')
  await app.picture('simulator-replay')
  await app.button('Go on in a new fight').click()
  await expect(page.getByText('Holding the field: Rangers')).toBeVisible()
  await reopen(app, /simulated/)
  await expect(app.page.getByText('Holding the field: Rangers')).toBeVisible()
})

test('the first file of a game opens with no warning about its rules', async ({ app }) => {
  await app.launch({ args: [resolve('resources/examples/skirmish.matricule')] })
  await app.button('Start the fight').waitFor()
  // Counted at once: a toast that is waited for goes away by itself.
  expect(await app.page.getByText('follows other rules').count()).toBe(0)
})
