// What the app counts on from every game. A new game is checked here as soon as it is registered.
import 'fake-indexeddb/auto'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { catalogueFor } from '@/formats/dossier'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { checkRecord, prepareGame } from '@/formats/matricule/record-check'
import { isMessageKey, translatorFor } from '@/locales/translator'
import { fieldsOf } from '@/core/catalogue/fields'
import { publicFight } from '@/core/secrets/fight-projection'
import { addFighters, begun, newFight, recruitFrom } from '@/core/fight/setup'
import { numbered } from '@/core/i18n/numbering'
import { listedOfKind } from '@/core/catalogue/pack'
import { newCampaign, newCharacter, ofType } from '@/core/records/records'
import { gameIds } from '@/core/game/registry'
import { backupOf } from '@tests/support/backups'
import { shellWith } from '@tests/support/cli'
import { sequentialIds } from '@tests/support/halo'
import { importCharacters, restoreBackup, rowsOf } from '@tests/support/importing'
import { campaignRecord } from '@tests/support/records'
import { openWorkspace, workspaceWith } from '@tests/support/workspace'

const GAMES = await Promise.all(gameIds().map(prepareGame))
const { say } = translatorFor('en')

/** A campaign with a game's first ready-made band or party, in a fight. */
function fielded(game) {
  const newId = sequentialIds()
  const blank = newCampaign(game, 'Field')
  const catalogue = catalogueFor(game, blank, () => undefined)
  const figures = game.bands?.readyMade(catalogue, newId)[0].figures ?? game.readyMade(catalogue, newId)
  const names = numbered(figures.map(({ name }) => say(name)))
  const characters = figures.map(({ id = newId(), sheet }, index) => ({
    id,
    type: 'character',
    data: { ...newCharacter(game.id, 'field', sheet), name: names[index], role: 'npc', squadId: 'band' },
  }))
  const squads = [{ id: 'band', name: 'First', leaderId: characters[0].id, budget: 300 }]
  const sides = [{ id: 'north', name: 'North', friendly: true }]
  const details = { game: game.id, campaignId: 'field', missionId: null, name: 'Ford', seed: 1, sides }
  const recruits = characters.map(({ id, data }) => recruitFrom(id, data))
  const fight = begun(addFighters(newFight(details, game.fights), 'north', recruits, game.fights, newId))
  const records = [
    { id: 'field', type: 'campaign', data: { ...blank, squads } },
    ...characters,
    { id: 'ford', type: 'fight', data: fight },
  ].map((record) => checkRecord(record))
  return { names, catalogue, fight, records, file: writeMatricule({ content: 'characters', records }) }
}

describe.each(GAMES)('$id', (game) => {
  const { names, fight, records, file } = fielded(game)

  it('has words for itself, its entries, its options and its tables', () => {
    const own = [
      ...Object.keys(game.defaultRuleset().options).flatMap((it) => [`option.${it}`, `option.${it}.usual`]),
      ...Object.keys(game.tableRanges).flatMap((key) => [`table.${key}`, `table.${key.split('.')[0]}`]),
      ...Object.keys(game.entryKinds.schemas).flatMap((kind) => [`kind.${kind}`, `kinds.${kind}`]),
    ]
    const fields = Object.values(game.entryKinds.schemas).flatMap((schema) => fieldsOf(schema))
    const keys = [
      ...['', '.kind', '.credits'].map((part) => `game.${game.id}${part}`),
      ...own.map((key) => `${game.id}.${key}`),
      ...fields.flatMap(({ name, set, values = [] }) => [
        `${game.id}.field.${name}`,
        ...values.map((it) => `${set}.${it}`),
      ]),
    ]
    expect(keys.filter((key) => !isMessageKey(key))).toEqual([])
  })

  it('gets a campaign of its own when its file is opened in another game, and survives a backup', async () => {
    const other = GAMES.find((it) => it !== game)
    const workspace = await workspaceWith(campaignRecord('campaign', newCampaign(other, 'Home')))
    await importCharacters(workspace, file)
    const home = workspace.all('campaign').find(({ data }) => data.game === game.id)
    expect(home.data.squads).toMatchObject([{ name: 'First', budget: 300 }])
    const arrived = workspace.all('character').filter(({ data }) => data.campaignId === home.id)
    expect(arrived.map(({ data }) => data.sheet)).toEqual(
      ofType(records, 'character').map(({ data }) => data.sheet),
    )

    const restored = openWorkspace()
    expect(await restoreBackup(restored, await backupOf(workspace))).toEqual([])
    const dataOf = async (it) =>
      (await rowsOf(it)).filter(({ type }) => type !== 'history').map(({ data }) => data)
    expect(await dataOf(restored)).toEqual(await dataOf(workspace))
  })

  it.each(['fr', 'en'])('is told from the headings of its own table in %s', async (language) => {
    const { run } = shellWith({ 'band.matricule': file })
    expect((await run('convert', 'band.matricule', '-o', 'band.csv', '--lang', language)).code).toBe(0)
    const { out, error } = await run('show', 'band.csv', '--json')
    expect(error).toBe('')
    expect(JSON.parse(out)).toMatchObject(names.map((name) => ({ name, game: game.id })))
  })

  it('reads a table of names alone when it is asked for', async () => {
    const { run } = shellWith({ 'names.csv': 'Name,Notes\nAda,Late\n' })
    const { out } = await run('show', 'names.csv', '--json', '--game', game.id)
    expect(JSON.parse(out)).toMatchObject([{ name: 'Ada', game: game.id }])
  })

  it('is checked and printed from the command line', async () => {
    const { run, path } = shellWith({ 'band.matricule': file })
    expect((await run('check', 'band.matricule')).out).toContain(`valid, ${names.length} characters`)
    expect((await run('pdf', 'band.matricule', '-o', 'band.pdf')).code).toBe(0)
    expect(readFileSync(path('band.pdf'), 'latin1')).toMatch(/^%PDF/)
    expect((await run('show', 'band.pdf')).out).toBe((await run('show', 'band.matricule')).out)
  })

  it('prints from a file of two games, and says what it leaves out', async () => {
    const other = GAMES.find(({ id }) => id !== game.id)
    const stranger = newCharacter(other.id, 'elsewhere', other.blankSheet())
    const mixed = [
      ...fielded(game).records.filter(({ type }) => type !== 'fight'),
      { id: 'elsewhere', type: 'campaign', data: newCampaign(other, 'Elsewhere') },
      { id: 'stranger', type: 'character', data: stranger },
    ]
    const { run } = shellWith({
      'mixed.matricule': writeMatricule({ content: 'characters', records: mixed }),
    })
    const { code, error } = await run('pdf', 'mixed.matricule', '-o', 'mixed.pdf', '--layout', 'cards')
    expect([code, error]).toEqual([0, expect.stringContaining('1 character from another game was left out')])
  })

  it('shows the players the total of a figure’s roll only in a game of bands', () => {
    const roll = { sides: 20, face: 7, terms: [], total: 9, target: 10, success: true, typed: false }
    const entry = { title: 'Shot', roll, events: [], step: 0, round: 1, fighterIds: [fight.fighters[0].id] }
    const { rolls } = publicFight(game, { ...fight, log: [entry] }, game.defaultRuleset())
    expect(rolls).toMatchObject([{ face: 7, total: game.id === 'halo' ? null : 9 }])
  })
})

describe.each(GAMES.filter(({ bands }) => bands))('the miniatures of $id', (game) => {
  const { names, catalogue, file } = fielded(game)

  it('can each be made from their profile', () => {
    const profiles = listedOfKind(catalogue, ...game.bands.profileKinds)
    const sheets = profiles.map((it) => game.bands.fromProfile(it, catalogue, sequentialIds()))
    expect(sheets).not.toEqual([])
    expect(sheets.flatMap((it) => game.sheetSchema.safeParse(it).error ?? [])).toEqual([])
  })

  it('have odds', async () => {
    const { run } = shellWith({ 'band.matricule': file })
    expect(await run('odds', 'band.matricule', names[0], names[1])).toMatchObject({ code: 0 })
  })
})
