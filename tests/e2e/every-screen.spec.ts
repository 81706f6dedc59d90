import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './app'

/** Runs in the page. What a user would see wrong on it, beyond what axe knows. */
function faultsOnPage(): string[] {
  const elements = [...document.querySelectorAll<HTMLElement>('*')]
  const markup = (element) => element.outerHTML.slice(0, 120)
  const labels = elements.flatMap((it) =>
    ['aria-label', 'title', 'placeholder'].map((name) => it.getAttribute(name)),
  )
  const words = [document.body.innerText, ...labels].join(' ').split(/\s+/)
  // Styles may put a key in capitals. File names and paths are no keys.
  const keys = words.filter(
    (it) => /^[a-z-]{3,}(\.[a-z][\w-]+)+$/i.test(it) && !/\.(csv|xlsx|pdf|json|matricule)$/i.test(it),
  )
  const wide = [...document.querySelectorAll('html, main, [role=dialog]')].filter(
    (it) => it.scrollWidth > it.clientWidth + 1,
  )
  const moving = elements.filter((element) =>
    [null, '::before', '::after'].some((part) => {
      const style = getComputedStyle(element, part)
      return (
        style.animationName !== 'none' ||
        /[1-9]/.test(style.transitionDuration) ||
        style.scrollBehavior === 'smooth'
      )
    }),
  )
  return [
    ...keys.map((it) => `raw key: ${it}`),
    ...wide.map((it) => `scrolls sideways: ${markup(it)}`),
    ...moving.map((it) => `moves: ${markup(it)}`),
    ...document.getAnimations().map(({ id }) => `animation running: ${id}`),
  ]
}

async function violationsOf(axe: AxeBuilder): Promise<string[]> {
  const { violations } = await axe.setLegacyMode().analyze()
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, any }) => `${id}: ${html.slice(0, 160)} ${any[0]?.message ?? ''}`),
    )
}

/** Walks the app in French, whose words are the longer, in the smallest window. */
async function startTour(app) {
  const page = await app.launch({ language: 'fr_FR', size: [1024, 700] })
  const main = page.getByRole('main')
  let screens = 0

  async function inspect(name, shown = page) {
    await shown.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' })
    // Two frames and an idle moment let a lazily loaded part arrive.
    await shown.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done, { timeout: 500 }))),
    )
    const options = { resultTypes: ['violations' as const] }
    const faults = await violationsOf(new AxeBuilder({ page: shown }).options(options))
    faults.push(...(await shown.evaluate(faultsOnPage)))
    await shown.emulateMedia({ colorScheme: 'dark' })
    // A theme changes nothing but colours.
    const colours = new AxeBuilder({ page: shown })
      .options(options)
      .withRules(['color-contrast', 'link-in-text-block'])
    faults.push(...(await violationsOf(colours)).map((it) => `dark ${it}`))
    expect.soft(faults, name).toEqual([])
    screens++
  }

  /** Opens each of these tabs, sections or links in turn. */
  async function each(name, controls) {
    await controls.first().waitFor()
    for (const control of await controls.all()) {
      const title = await control.evaluate((it) => (it.closest('label') ?? it).textContent.trim())
      await control.click()
      await inspect(`${name}: ${title}`)
    }
  }

  async function overlay(name, open) {
    await open()
    const shown = page.locator('[role=dialog], [role=menu]')
    await shown.first().waitFor()
    await inspect(name)
    await page.keyboard.press('Escape')
    await expect(shown).toHaveCount(0)
  }

  async function go(name) {
    const link = page.getByRole('navigation').first().getByRole('link', { name, exact: true })
    await link.click()
    await expect(link).toHaveClass(/here/)
  }

  return {
    page,
    main,
    inspect,
    each,
    overlay,
    go,
    tabs: (name) => each(name, main.getByRole('tablist').first().getByRole('tab')),
    sections: (name) => each(name, main.getByRole('radiogroup').first().getByRole('radio')),
    behind: (name) => overlay(name, () => app.button(name, false).first().click()),
    end: () => console.log(`${test.info().title}: ${screens} screens`),
  }
}

const GAMES = [
  { title: 'Halo', readyMade: 'Escouade prête à jouer' },
  { title: 'Cry Havoc', readyMade: 'Forces prêtes à jouer', bands: 'Bandes' },
  { title: 'Escarmouche D20', readyMade: 'Forces prêtes à jouer', bands: 'Escouades' },
]

/** A tab of the sheet, then the buttons that open its dialogs. */
const HALO_DIALOGS = [
  ['En jeu', 'Subir des dégâts'],
  ['Équipement', 'Ajouter'],
  ['Progression', 'Accorder des XP', 'Noter une mission', 'Fin de mission'],
]

async function tourOf(app, { title, readyMade }) {
  const tour = await startTour(app)
  await tour.page.getByRole('radio', { name: title }).click()
  await app.button(readyMade, false).waitFor()
  await tour.inspect('welcome')
  await app.button(readyMade, false).click()
  await tour.page.getByRole('heading', { name: 'Effectif' }).waitFor()
  return tour
}

test.describe.configure({ mode: 'parallel', timeout: 600_000 })

for (const game of GAMES) {
  test(`${game.title}: roster, sheets and campaign`, async ({ app }) => {
    const { main, inspect, each, overlay, go, sections, behind, end } = await tourOf(app, game)
    for (const view of ['Cartes', 'Tableau']) {
      await app.button(view).click()
      await inspect(`roster: ${view}`)
    }
    await behind('Actions pour')
    await overlay('print', () => app.menu('print'))

    const sheets = main.locator('a[href*="/character/"]')
    await sheets.first().click()
    await app.button('Fiche PDF').waitFor()
    await behind('Historique')
    await each('first sheet', main.getByRole('navigation').getByRole('link'))
    if (game.bands) {
      await go('Effectif')
      await sheets.last().click()
      await app.button('Fiche PDF').waitFor()
      await each('last sheet', main.getByRole('navigation').getByRole('link'))
      await go(game.bands)
      await app.button('Ajouter des figurines').waitFor()
      await inspect('bands')
      await behind('Ajouter des figurines')
    } else {
      for (const [tab, ...dialogs] of HALO_DIALOGS) {
        await app.link(tab).click()
        for (const dialog of dialogs) await behind(dialog)
      }
      await go('Groupe')
      await inspect('party')
      await go('PNJ')
      await inspect('NPCs')
      await app.menu('newCharacter')
      await each('wizard', main.getByRole('navigation').getByRole('button'))
    }

    await go('Campagne')
    await sections('campaign')
    end()
  })

  test(`${game.title}: library and rules`, async ({ app }) => {
    const { main, inspect, each, go, end } = await tourOf(app, game)
    await go('Catalogue')
    await each('library', main.getByRole('navigation').getByRole('link'))
    await go('Règles')
    await each('rules', main.getByRole('navigation').getByRole('link'))
    await main.getByRole('navigation').locator('[aria-pressed]').click()
    await inspect('rules: options')
    end()
  })

  test(`${game.title}: a fight against ECHO`, async ({ app }) => {
    const { page, main, inspect, go, tabs, end } = await tourOf(app, game)
    await go('Combats')
    await inspect('no fight')
    if (game.bands) {
      await app.button('Nouveau combat').first().click()
      await app
        .button(/^Engager /)
        .first()
        .click()
      await app
        .button(/^Engager /)
        .last()
        .click()
      await inspect('prepared')
    } else {
      await app.button('Combat d’exemple', false).first().click()
      await tabs('prepared')
    }
    await app.button('ECHO').click()
    await page.getByRole('dialog').getByRole('checkbox').last().check()
    await inspect('ECHO’s settings')
    await app.button('Terminé').click()
    await app.button('Commencer le combat').click()

    if (game.bands) {
      await app
        .button(/^Agit\s: /)
        .first()
        .click()
      await app
        .button(/^Cible\s: /)
        .last()
        .click()
    }
    await tabs('running')
    await app.button('Renforts', false).first().click()
    await inspect('reinforcements')
    await page.keyboard.press('Escape')

    const primary = app.panel('ECHO').locator('.button.primary')
    await expect(async () => {
      if ((await primary.count()) === 0) await page.keyboard.press('ControlOrMeta+Enter')
      await expect(primary).toBeVisible({ timeout: 500 })
    }).toPass({ timeout: 30_000 })
    for (const step of [1, 2, 3]) {
      if ((await primary.count()) > 0) await primary.click()
      await inspect(`ECHO: step ${step}`)
    }

    const opened = app.electron.waitForEvent('window')
    await app.button('Écran des joueurs').click()
    const players = await opened
    await players.getByRole('listitem').first().waitFor()
    await inspect('players’ window', players)
    await players.close()

    await app.button('Terminer le combat').click()
    await app.button('Valider le bilan').waitFor()
    await inspect('review')
    await app.button('Valider le bilan').click()
    await inspect('closed')
    await go('Combats')
    await main.getByRole('link').first().waitFor()
    await inspect('fights')
    end()
  })
}

test('the screens that belong to no game', async ({ app }) => {
  const { page, inspect, overlay, go, sections, behind, end } = await tourOf(app, GAMES[0])
  await overlay('palette', () => app.menu('palette'))
  await overlay('shortcuts', () => page.keyboard.press('F1'))
  await overlay('campaigns', () => page.getByTitle('Changer de campagne').click())

  await go('ECHO')
  await app.field('Noms, un par ligne').fill('Orque x2\nChef *')
  await app.button('Ajouter les figurines').click()
  await app.panel('ECHO').locator('.button.primary').click()
  await sections('ECHO')
  await app.button('Copier pour modifier').click()
  await behind('Modifier la carte')
  await go('Campagne')
  await app.button('Nouvelle mission').first().click()
  await inspect('a mission')
  await page.getByRole('radio', { name: 'Campagnes' }).click()
  await behind('Nouvelle campagne')
  await go('Coffre')
  await sections('vault')
  await go('Réglages')
  await inspect('settings')

  const table = join(app.folder, 'recrues.csv')
  writeFileSync(table, 'Nom;Force;Surnom\nOkafor;42;Sarge\nLindqvist;beaucoup;Doc\n')
  await page.evaluate(() => (location.hash = '/import'))
  await app.button('Choisir un fichier…').waitFor()
  await inspect('import')
  await app.willOpen(table)
  await app.button('Choisir un fichier…').click()
  await page.getByText('Lindqvist').first().waitFor()
  await inspect('import: review')
  end()
})

test('the checks see a raw key, a wide page and a movement', async ({ app }) => {
  const page = await app.launch({ size: [1024, 700] })
  await page.getByRole('main').evaluate((main) => {
    const planted = main.appendChild(document.createElement('p'))
    planted.textContent = 'roster.count'
    Object.assign(planted.style, { width: '2000px', scrollBehavior: 'smooth' })
  })
  expect((await page.evaluate(faultsOnPage)).join()).toMatch(
    /raw key: roster\.count.*scrolls sideways.*moves/,
  )
})
