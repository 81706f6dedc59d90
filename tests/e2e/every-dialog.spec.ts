import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { mirrored } from './stored'
import { GAMES, startTour, tourOf } from './tour'

const [HALO, CRY_HAVOC, SKIRMISH] = GAMES
const RIFLE = 'Fusil de combat BR55'

/** A tab of the sheet, then the buttons that open its dialogs. */
const SHEET_DIALOGS = [
  [
    'En jeu',
    'Subir des dégâts',
    'Soigner',
    'Sur mesure',
    'Enregistrer ce paquetage',
    'Demande de soutien',
    'Astro-largage',
    'Donner un objet',
    'Torse',
  ],
  ['Équipement', 'Ajouter', `Modifier ${RIFLE}`],
  ['Dossier', 'Ajouter une relation', 'Qui connaît qui'],
  ['Progression', 'Accorder des XP', 'Noter une mission', 'Fin de mission'],
]

test.describe.configure({ mode: 'parallel', timeout: 600_000 })

test('dialogs of a sheet', async ({ app }) => {
  const { page, overlay, behind, end } = await tourOf(app, HALO)
  await app.link('Inès Valcourt').click()
  const initiative = app.button('Initiative', false).first()
  await overlay('explanation', () => initiative.click({ button: 'right' }))
  for (const [tab, ...dialogs] of SHEET_DIALOGS) {
    await app.link(tab).click()
    await expect(app.link(tab)).toHaveClass(/here/)
    for (const dialog of dialogs) await behind(dialog)
  }
  await app.link('En jeu').click()
  await page.getByRole('checkbox', { name: 'Je lance de vrais dés' }).first().check()
  await overlay('real die', () => initiative.click())
  end()
})

test('dialogs of the roster, the party and the campaign', async ({ app }) => {
  const { page, overlay, go, behind, underMenu, end } = await tourOf(app, HALO)
  await page.getByRole('checkbox', { name: 'Tout sélectionner' }).check()
  await behind('Étiqueter')
  await behind('Déplacer')
  await underMenu('Autres actions', 'forum')
  await underMenu('Autres actions', 'Exporter en CSV')

  await go('Groupe')
  for (const deed of ['Passer le temps', 'Accorder des XP', 'Fin de mission']) await behind(deed)

  await go('Campagne')
  await page.getByRole('radio', { name: 'Escouades' }).click()
  for (let count = 0; count < 2; count++) await app.button('Nouvelle escouade').first().click()
  await behind('Ajouter')
  await overlay('squad export', () => app.menu('exportSquad'))
  // An export asks nothing unless there are notes to keep back.
  await page.getByRole('radio', { name: 'Missions' }).click()
  await app.button('Nouvelle mission').first().click()
  await app.field('Notes du MJ').fill('Une embuscade')
  await behind('Imprimer le dossier de mission…')
  await overlay('campaign export', () => app.menu('exportCampaign'))
  end()
})

test('dialogs of the library and of a returned file', async ({ app }) => {
  const { page, main, inspect, overlay, choose, go, behind, end } = await tourOf(app, HALO)
  await go('Catalogue')
  await main.getByRole('link', { name: 'Armes', exact: true }).click()
  await page.getByRole('searchbox').fill('fusil')
  for (const index of [0, 1]) await main.getByRole('checkbox').nth(index).check()
  await behind('Comparer (2)')
  const table = join(app.folder, 'armes.csv')
  writeFileSync(table, `Nom;Dégâts;Prix\nTromblon;12;40\n${RIFLE};18;\n`)
  await app.willOpen(table)
  await choose('Tableur', 'Importer')
  await app.button('Choisir un fichier…').click()
  await expect(main).toContainText('16 → 18')
  await inspect('a catalogue to import')
  await go('Catalogue')
  await main.getByRole('link', { name: 'Armes', exact: true }).click()
  await page.getByRole('searchbox').fill('fusil')
  await page.getByRole('row').filter({ hasText: RIFLE }).click()
  await app.field('Dégâts').fill('19')
  await inspect('an entry')

  await go('Effectif')
  await app.link('Inès Valcourt').click()
  await behind('Voir les différences')
  const file = await app.saveAs('ines.matricule')
  await app.menu('export')
  await page.getByText('ines.matricule').waitFor()
  await app.field('Dextérité').fill('55')
  await app.willOpen(file)
  await overlay('returned file', () => app.menu('import'))
  end()
})

test('dialogs of a Halo fight', async ({ app }) => {
  const { go, behind, underMenu, end } = await tourOf(app, HALO)
  await go('Combats')
  await app.button('Combat d’exemple', false).first().click()
  await behind(/^Personnages/)
  await behind('Modèles et figurants')
  await underMenu('Actions pour Unggoy', 'Voir le profil')
  await app.button('Commencer le combat').click()
  await behind('Premiers soins')
  await underMenu('Actions pour Unggoy', 'Blessures, armes et tests')
  end()
})

test('dialogs of Cry Havoc', async ({ app }) => {
  const { main, overlay, go, behind, end } = await tourOf(app, CRY_HAVOC)
  await main.locator('a[href*="/character/"]').first().click()
  await overlay('weapon', () => app.panel('Armes').getByRole('listitem').getByRole('button').first().click())
  await go('Combats')
  await app.button('Nouveau combat').first().click()
  await app
    .button(/^Engager /)
    .first()
    .click()
  await app
    .button(/^Engager /)
    .last()
    .click()
  await behind('Profils')
  await app.button('Commencer le combat').click()
  await behind('Tables de résultats')
  end()
})

test('dialogs of the skirmish', async ({ app }) => {
  const { main, overlay, behind, end } = await tourOf(app, SKIRMISH)
  await main.locator('a[href*="/character/"]').first().click()
  await behind('Changer de profil')
  await behind('Ajouter une arme')
  await overlay('profile', () =>
    app
      .button(/^Modifier /)
      .first()
      .click(),
  )
  await overlay('weapon', () =>
    app
      .panel('Armes')
      .getByRole('button', { name: /^Modifier / })
      .first()
      .click(),
  )
  end()
})

test('the bin, a backup and the recovery screen', async ({ app }) => {
  const { page, go, choose, inspect, behind, end } = await tourOf(app, HALO)
  await choose('Actions pour', 'Supprimer')
  await go('Coffre')
  await mirrored(app)
  await app.button('Sauvegarder maintenant').click()
  await behind('Voir la sauvegarde du')
  await page.getByRole('radio', { name: 'Corbeille' }).click()
  await app.button('Vider la corbeille').waitFor()
  await inspect('bin')
  await behind('Vider la corbeille')
  end()

  await app.close()
  rmSync(join(app.profile, 'IndexedDB'), { recursive: true })
  const recovery = await startTour(app)
  await app.button('Restaurer').waitFor()
  await recovery.inspect('recovery')
  recovery.end()
})
