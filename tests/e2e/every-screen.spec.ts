import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { violationsOn } from './accessibility'
import { expect, test } from './app'
import { faultsOnPage, GAMES, tourOf } from './tour'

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

test('the map editor', async ({ app }) => {
  const { page, inspect, go, sections, behind, end } = await tourOf(app, GAMES[0])
  await go('Campagne')
  await page.getByRole('radio', { name: 'Cartes' }).click()
  await app.button('Le gué', false).click()
  await page.getByRole('application').waitFor()
  await inspect('settings')
  await behind('D’après une case')
  await page.keyboard.press('PageDown')
  await inspect('a feature')
  await sections('tool')
  await app.link('Cartes').click()
  await behind('Actions pour Le gué')
  end()
})

test('the screens that belong to no game', async ({ app }) => {
  const { page, inspect, overlay, go, sections, behind, end } = await tourOf(app, GAMES[0])
  await overlay('palette', () => app.menu('palette'))
  await overlay('palette: texts', async () => {
    await app.menu('palette')
    await page.getByRole('dialog').getByRole('combobox').fill('valcuort')
    await page.locator('mark').first().waitFor()
  })
  await go('Aide')
  await page.getByRole('article').waitFor()
  await inspect('help')
  await overlay('shortcuts', () => page.keyboard.press('F1'))
  await overlay('campaigns', () => page.getByTitle('Changer de campagne').click())

  await app.goToEcho()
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

test('the checks see a raw key, a wide page, a movement and a button with no name', async ({ app }) => {
  const page = await app.launch({ size: [1024, 700] })
  await page.getByRole('main').evaluate((main) => {
    const planted = main.appendChild(document.createElement('p'))
    planted.textContent = 'roster.count'
    Object.assign(planted.style, { width: '2000px', scrollBehavior: 'smooth' })
  })
  expect((await page.evaluate(faultsOnPage)).join()).toMatch(
    /raw key: roster\.count.*scrolls sideways.*moves/,
  )
  await page.getByRole('main').evaluate((main) => main.append(document.createElement('button')))
  expect(await violationsOn(page)).toContainEqual({
    impact: 'critical',
    text: expect.stringMatching(/^button-name/),
  })
})
