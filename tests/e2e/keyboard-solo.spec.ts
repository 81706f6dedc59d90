import { expect, test } from './app'
import { activate, expectVisibleFocus, tabTo, typeInto } from './keyboard'

const NEAR = { within: 16 }
const BACK = { ...NEAR, key: 'Shift+Tab' }
const LONGEST_TURN = 60

/** The steps that both games share. Nothing here clicks, or sets the focus. */
function soloPlayer(app) {
  const { page } = app
  const focused = page.locator(':focus')
  const echo = app.panel('ECHO')
  const primary = echo.locator('.button.primary')

  async function press(key) {
    await page.keyboard.press(key)
    await expectVisibleFocus(page)
  }

  async function chooseGame(name) {
    await tabTo(page.getByRole('radio', { checked: true }))
    await tabTo(page.getByRole('radio', { name }), { key: 'ArrowRight', within: 2 })
    await expect(page.getByRole('banner').getByRole('button').first()).toHaveText(name)
    await activate(app.button('Lever une troupe', false), { within: 1 })
  }

  async function raise(newBand, name, counts, way = {}) {
    await activate(app.button(newBand), way)
    await typeInto(app.field('Nom'), name)
    await activate(app.button('Ajouter des figurines'))
    for (const [profile, count] of Object.entries(counts))
      await typeInto(app.field(`Nombre : ${profile}`), String(count))
    await press('Enter')
    await expect(page.getByRole('dialog')).toHaveCount(0)
  }

  async function startAgainstEcho(mine, theirs) {
    await press('Shift+F6')
    await press('Shift+F6')
    await activate(app.link('Combats'), { within: 2 })
    await activate(app.button('Nouveau combat').first())
    await activate(app.button(`Engager ${mine}`).first(), NEAR)
    await activate(app.button(`Engager ${theirs}`).last(), NEAR)
    await activate(app.button('Avancé'), NEAR)
    await typeInto(app.field('Graine des dés'), '7', NEAR)
    await activate(page.getByRole('checkbox', { name: `ECHO joue ${theirs}` }), NEAR)

    // The cautious deck shoots most.
    await press('Shift+F6')
    await press('F6')
    await activate(app.button('ECHO'), NEAR)
    await tabTo(page.getByRole('combobox', { name: 'Paquet' }), NEAR)
    await press('End')
    await press('Escape')
    await expect(page.getByRole('dialog')).toHaveCount(0)
    await press('ControlOrMeta+Enter')
    await expect(echo).toContainText('Prudent')
  }

  /** Enter carries ECHO from card to card. `onOrders` plays what a card says. */
  async function letEchoPlay(onOrders = async () => {}) {
    await expect(primary).toBeFocused()
    for (let step = 0; step < LONGEST_TURN && (await primary.count()) > 0; step++) {
      if ((await primary.innerText()) === 'Terminer l’activation') await onOrders()
      await expect(primary).toBeFocused()
      await press('Enter')
    }
  }

  return { focused, echo, primary, press, chooseGame, raise, startAgainstEcho, letEchoPlay }
}

test('a Cry Havoc band fights a round against ECHO, by keyboard alone', async ({ app }) => {
  const page = await app.launch({ language: 'fr_FR', size: [1024, 700] })
  const { focused, echo, press, chooseGame, raise, startAgainstEcho, letEchoPlay } = soloPlayer(app)
  await chooseGame('Cry Havoc')
  await raise('Nouvelle bande', 'Ost', { Chevalier: 2 })
  await raise('Nouvelle bande', 'Routiers', { Archer: 5 }, BACK)
  await startAgainstEcho('Ost', 'Routiers')

  await activate(app.button('Agit : Chevalier 1'))
  await tabTo(app.button('Cible : Chevalier 1'), { within: 1 })
  await activate(app.button('Cible : Archer 1'), { key: 'ArrowDown', within: 2 })
  await activate(app.button('Lancer'))
  await expect(page.getByRole('article').first()).toContainText('Chevalier 1')
  await press('ControlOrMeta+Enter')

  let shots = 0
  await letEchoPlay(async () => {
    const range = echo.getByRole('combobox', { name: 'Portée' }).first()
    if ((await range.count()) === 0 || shots++ > 0) return
    await tabTo(range, BACK)
    await press('ArrowDown')
    await activate(echo.getByRole('button', { name: /^Résoudre/ }).first(), { within: 1 })
    await expect(focused).toHaveText('Lancer')
    await expect(page.getByRole('tabpanel').getByLabel('Portée').locator(':checked')).toHaveText(/moyenne/i)
    await press('Enter')
    await press('F2')
  })
  expect(shots).toBeGreaterThan(0)
  await expect(focused).toHaveText('Finir le tour')
  await press('Enter')
  await expect(page.getByRole('status').filter({ hasText: 'Round 2' })).toBeVisible()

  await press('ControlOrMeta+1')
  await expect(page.getByRole('main')).toContainText('7 figurines')
  await expect(page.getByRole('main')).not.toContainText(/personnage|escouade/i)
})

test('a skirmish squad plays the six phases of a turn against ECHO, by keyboard alone', async ({ app }) => {
  const page = await app.launch({ language: 'fr_FR', size: [1024, 700] })
  const { focused, echo, primary, press, chooseGame, raise, startAgainstEcho, letEchoPlay } = soloPlayer(app)
  const phase = page.locator('[aria-current=step]')
  const waiting = page.getByRole('group', { name: 'À jouer' }).getByRole('button')
  await chooseGame('Escarmouche D20')
  await raise('Nouvelle escouade', 'Baker', { Ranger: 3 })
  await raise('Nouvelle escouade', 'Anton', { Grenadier: 4 }, BACK)
  await startAgainstEcho('Baker', 'Anton')

  const tab = page.getByRole('tabpanel')
  const main = tab.locator('.button.primary').first()
  const log = page.getByRole('log')
  async function nextPhase(name) {
    await press('ControlOrMeta+Enter')
    await expect(phase).toContainText(name)
  }

  await letEchoPlay()
  await expect(tab).toBeFocused()
  const orders = page.getByRole('group', { name: 'Ordre : Baker' })
  await activate(orders.getByRole('button', { name: 'Tir', exact: true }), { within: 1 })

  await nextPhase('Premier tir')
  await expect(tab).toBeFocused()
  await expect(waiting.first()).toHaveAttribute('aria-pressed', 'true')
  await activate(app.button('Cible : Grenadier 1'), BACK)
  await expect(focused).toHaveText('Tirer')
  await press('Enter')
  await expect(log).toContainText('Ranger 1')

  // ECHO throws a grenade once it would catch several opponents.
  await activate(waiting.filter({ hasText: 'Grenadier' }).last(), BACK)
  await expect(primary).toBeFocused()
  await expect(app.button('Cible : Grenadier 1')).toHaveAttribute('aria-pressed', 'false')
  await typeInto(echo.getByRole('textbox', { name: 'Distance (cm)' }), '10', BACK)
  await typeInto(app.field('Adversaires dans une aire d’effet'), '3', { within: 1 })
  await activate(app.button('Résoudre : Grenade'), { within: 1 })
  await expect(focused).toHaveText('Faire feu')
  await press('Enter')
  await expect(app.button('Personne d’autre n’est atteint')).toBeVisible()
  await tabTo(app.button('Cible : Ranger 1'), BACK)
  for (const name of ['Ranger 2', 'Ranger 3'])
    await activate(app.button(`Cible : ${name}`), { key: 'ArrowDown', within: 1 })
  // The explosion opened its own tab, which Tab must not leave for the last one.
  for (const field of await tab.getByRole('textbox', { name: 'Distance (cm)' }).all())
    await typeInto(field, '2', { within: 20 })
  await activate(app.button('Résoudre pour 2 figurines'), NEAR)
  await expect(log).toContainText('Ranger 3')

  await nextPhase('Mouvement')
  await expect(primary).toBeFocused()
  await press('Enter')
  await expect(tab).toBeFocused()
  await typeInto(app.field('Distance (cm)'), '5', NEAR)
  await activate(main, NEAR)

  await nextPhase('Deuxième tir')
  await nextPhase('Combat')
  await nextPhase('Moral')
  await tabTo(page.getByRole('tab', { name: 'Moral' }), BACK)
  await press('ArrowRight')
  await expect(page.getByRole('tab', { selected: true })).toHaveText('État')
  await press('ArrowLeft')
  const due = page
    .getByRole('group', { name: 'Groupes' })
    .getByRole('button')
    .filter({ has: page.locator('.tag') })
  while ((await due.count()) > 0) {
    await activate(due.first(), NEAR)
    await activate(main, NEAR)
    await tabTo(tab, BACK)
  }
  await nextPhase('Ordres')
  await expect(page.getByRole('status').filter({ hasText: 'Round 2' })).toBeVisible()
  await expect(focused).toHaveText(/^Piocher pour Grenadier/)
})
