import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { dossiersIn } from '@/formats/dossier'
import { readMatricule, writeMatricule } from '@/formats/matricule/matricule-file'
import { prepareGame } from '@/formats/matricule/record-check'
import { recordsOf } from '@/print/attachment/records'
import { newCampaign } from '@/core/records/records'
import { HOUSE_DECKS } from '@/echo/rules/house-decks'
import { gatherCampaign } from '@/storage/transfer'
import { writeBackup } from '@tests/support/backups'
import { shellWith } from '@tests/support/cli'
import { NOW } from '@tests/support/files'
import { importCharacters, importPacks, restoreBackup, rowsOf } from '@tests/support/importing'
import { campaignRecord, characterRecord, game, refusalOf } from '@tests/support/records'
import { storedData, workspaceWith } from '@tests/support/workspace'

const deck = { ...HOUSE_DECKS[0], id: 'raiders', name: 'Raiders', source: 'user' }
const packOf = (decks, entries = []) => ({
  id: 'solo',
  type: 'pack',
  data: { game: 'halo', name: 'Solo', entries, tables: {}, decks },
})
const fileOf = (...decks) => writeMatricule({ content: 'pack', records: [packOf(decks)] })
const withThirdCard = (changes) => ({ ...deck, cards: deck.cards.with(2, { ...deck.cards[2], ...changes }) })

describe('a deck travels', () => {
  const home = campaignRecord('harvest', { packIds: ['solo'] })
  const decksIn = async (workspace) => (await storedData(workspace, 'solo')).decks

  it.each(['halo', 'skirmish'])('in a pack, to a campaign of %s', async (id) => {
    const data = newCampaign(await prepareGame(id), 'Elsewhere')
    const workspace = await workspaceWith({ id: 'campaign', type: 'campaign', data })
    await importPacks(workspace, fileOf(deck))
    expect(await decksIn(workspace)).toEqual([deck])
  })

  it('with a campaign', async () => {
    const records = await gatherCampaign(await workspaceWith(home, packOf([deck])), home, [])
    const workspace = await workspaceWith(campaignRecord())
    await importCharacters(workspace, writeMatricule({ content: 'characters', records }))
    expect(await decksIn(workspace)).toEqual([deck])
  })

  it('in a backup', async () => {
    const bytes = await writeBackup(await rowsOf(await workspaceWith(home, packOf([deck]))), NOW)
    const workspace = await workspaceWith(campaignRecord())
    expect(await restoreBackup(workspace, bytes)).toEqual([])
    expect(await decksIn(workspace)).toEqual([deck])
  })

  it('through the command line, which counts it', async () => {
    const { run } = shellWith({ 'in.matricule': fileOf(deck) })
    await run('convert', 'in.matricule', '-o', 'out.matricule')
    expect((await run('check', 'out.matricule')).out).toContain(
      'Solo: 0 entries, 0 table figures, 1 ECHO deck\n    Raiders: 18 cards',
    )
  })

  it('but not with a printed sheet', async () => {
    const skill = { ...game.starterPack().entries.find(({ kind }) => kind === 'skill'), id: 'juggling' }
    const records = [home, packOf([deck], [skill]), characterRecord('james', { campaignId: 'harvest' })]
    const attached = JSON.stringify(recordsOf(await dossiersIn(records)))
    expect(attached).toContain('juggling')
    expect(attached).not.toContain('Raiders')
  })
})

describe('a malformed deck is refused with the card and the cause', () => {
  const conditions = { E: true, C: null, H: null }
  const choice = { either: [['run'], ['ranged']] }

  it.each([
    [{ echo: ['fly'] }, '"fly" is not one of advance, charge', '"fly" n’est pas une des valeurs admises'],
    [{ echo: [{ either: [['run'], ['burn']] }] }, '"burn" is not one of', '"burn" n’est pas une des valeurs'],
    [{ echo: [{ either: [['run'], []] }] }, 'has no action', 'une branche du choix n’a aucune action'],
    [{ echo: [{ either: [['run']] }] }, 'at least 2 elements', 'au moins 2 éléments'],
    [{ echo: [{ either: 'run' }] }, 'expected a list', 'une liste est attendue'],
    [{ echo: [{ ...choice, or: [] }] }, 'unknown field: or', 'champ inconnu'],
    [{ echo: [choice, choice] }, 'two choices', 'deux choix'],
    [{ general: [] }, 'the row has no action', 'la ligne n’a aucune action'],
    [{ general: Array(6).fill('run') }, 'more than 5 icons', 'plus de 5 icônes'],
    [{ hero: ['groupHalf', 'groupUnit', 'run'] }, 'two group actions', 'deux actions de groupe'],
    [{ hero: ['run', 'groupUnit', 'burn'] }, 'group', 'groupe'],
    [{ hero: undefined }, 'hero): the value is missing', 'valeur manquante'],
    [{ conditions }, 'conditions.O): the value is missing', 'valeur manquante'],
    [
      { conditions: { ...conditions, O: 'yes' } },
      'null (ignored), not "yes"',
      'null (ignorée), et non "yes"',
    ],
    [{ conditions: { ...conditions, O: true, X: true } }, 'unknown field: X', 'champ inconnu'],
  ])('%j', async (changes, english, french) => {
    const read = () => readMatricule(fileOf(withThirdCard(changes)))
    const [en, fr] = [await refusalOf(read), await refusalOf(read, 'fr')]
    expect(en).toMatch(/Raiders.*card 3/)
    expect(en).toContain(english)
    expect(fr).toMatch(/Raiders.*carte 3/)
    expect(fr).toContain(french)
  })

  it('or with its name, when it has no card or comes twice', async () => {
    expect(await refusalOf(() => readMatricule(fileOf({ ...deck, cards: [] })))).toMatch(
      /Raiders.*at least 1/,
    )
    expect(await refusalOf(() => readMatricule(fileOf(deck, deck)))).toMatch(/Raiders.*appears twice/)
  })

  it.each([
    ['en', /bad\.matricule.*card 3.*has no action/],
    ['fr', /bad\.matricule.*carte 3.*aucune action/],
  ])('by the command line, in %s', async (language, message) => {
    const { run } = shellWith({ 'bad.matricule': fileOf(withThirdCard({ echo: [] })) })
    expect(await run('check', 'bad.matricule', '--lang', language)).toEqual({
      code: 1,
      out: '',
      error: expect.stringMatching(message),
    })
  })
})

it('reads the deck that the manual gives as an example', async () => {
  const page = readFileSync(new URL('../../../docs/guides/packs.md', import.meta.url), 'utf8')
  const example = JSON.parse(/## ECHO decks.*?```json(.*?)```/s.exec(page)[1])
  expect((await readMatricule(fileOf(example))).records[0].data.decks).toEqual([example])
})
