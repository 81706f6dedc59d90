import 'fake-indexeddb/auto'
import { beforeEach, describe, expect, test } from 'vitest'
import { withChecksum } from '@/formats/matricule/stored-record'
import { createDatabase } from '@/storage/database'
import { Repository } from '@/storage/repository'
import { Indexer } from '@/storage/search/indexer'
import { emptyView, Workspace } from '@/storage/workspace'
import { campaignRecord, characterRecord } from '@tests/support/records'
import { ambush, odile, pageRecord, story } from '@tests/support/story'

let workspace, indexer, records

async function settle() {
  await workspace.flush()
  await indexer.read(() => true)
}
async function commit(change) {
  workspace.commit({ label: 'edit', ...change })
  await settle()
}
const edit = (record, changes) => commit({ put: [{ ...record, data: { ...record.data, ...changes } }] })
const search = (query, more = {}) =>
  indexer.index.search({ query, campaignId: 'campaign', limit: 20, knownByName: [], ...more })
const idsOf = (query, more?) => search(query, more).hits.map(({ place }) => place.id)
const shown = (excerpt) => excerpt.parts.map((part, at) => (at % 2 ? `<${part}>` : part)).join('')
const lineOf = (query, id) => shown(search(query).hits.find(({ place }) => place.id === id).excerpt)
const appearances = (limit = 10) =>
  indexer.index.appearancesOf({ kind: 'character', id: 'odile' }, 'campaign', limit)

beforeEach(async () => {
  const name = crypto.randomUUID()
  workspace = new Workspace(new Repository(createDatabase(name)), emptyView())
  records = workspace.repository.database.records
  indexer = new Indexer(createDatabase(name))
  workspace.onSaved((writes) => indexer.outdate(writes.map(({ id }) => id)))
  await commit({ put: story })
})

describe('the full-text search', () => {
  test.each([
    ['lighthouse', 'odile'],
    ['smuggler docks', 'odile'],
    ['capturée', 'odile'],
    ['boat', 'tomas'],
    ['manif', 'harbour'],
    ['crane', 'ambush'],
    ['sorrel', 'port'],
    ['night watch', 'watch'],
  ])('finds “%s”', (query, id) => expect(idsOf(query)).toEqual([id]))

  test.each(['lighthose', 'lighthuose', 'lightthouse', 'lighthoyse', 'raido'])('forgives “%s”', (query) => {
    expect(search(query).hits).toMatchObject([
      { place: { id: 'odile' }, isNear: true, excerpt: { field: 'secret' } },
    ])
  })

  test('needs every word, and forgives only one slip in each', () => {
    for (const query of ['lighthouse crane', 'lithouse', '', '*?']) expect(idsOf(query)).toEqual([])
  })

  test('shows the line without its marks, whatever its accents', () => {
    expect(lineOf('DEPOT', 'odile')).toBe('She runs the <dépôt> alone.')
    expect(lineOf('dépôt dawn', 'harbour')).toMatch(/^Meet Odile Marchetti at the <depot> before <dawn>,/)
  })

  test('cuts a long line around the match', async () => {
    await edit(odile, { notes: `${'before '.repeat(500)}needle${' after'.repeat(500)}` })
    expect(lineOf('needle', 'odile')).toMatch(/^…(before ){1,6}<needle>( after){1,25}…$/)
  })

  test('reads a link as its words, which follow a rename', async () => {
    expect(idsOf('character')).toEqual([])
    await edit(odile, { name: 'Odile Varga' })
    expect(idsOf('marchetti')).toEqual([])
    expect(lineOf('varga', 'port')).toBe('- The depot, kept by Odile <Varga>')
    expect(lineOf('aunt', 'tomas')).toBe('Owes his <aunt> a boat.')
  })

  test('puts names first, then this campaign, and leaves out the names that the caller has', async () => {
    const far = characterRecord('far', { campaignId: 'other', notes: 'crane crane' })
    await commit({ put: [campaignRecord('other'), far, pageRecord('cranes', 'Cranes', '')] })
    expect(idsOf('crane')).toEqual(['cranes', 'ambush', 'far'])
    expect(idsOf('crane', { campaignId: 'other' })).toEqual(['cranes', 'far', 'ambush'])
    expect(search('crane', { limit: 1 }).total).toBe(3)
    expect(idsOf('tomas', { knownByName: ['character'] })).toEqual([])
  })

  test('follows a deletion and its undoing', async () => {
    await commit({ remove: ['port'], put: [campaignRecord()] })
    expect([...idsOf('market'), ...idsOf('manifest')]).toEqual([])
    workspace.undo()
    await settle()
    expect([...idsOf('market'), ...idsOf('manifest')]).toEqual(['port', 'harbour'])
  })

  test('reads the steps of a running fight', async () => {
    await edit(ambush, { phase: 'running' })
    await edit(ambush, { phase: 'running', notes: 'The tide comes in.' })
    expect((await records.get('ambush')).data.notes).toContain('crane')
    expect([idsOf('tide'), idsOf('crane')]).toEqual([['ambush'], []])
  })

  test('reads format 1, and passes over a damaged row and a newer one', async () => {
    const row = await records.get('tomas')
    const data = { ...row.data, gmNotes: undefined, tags: undefined, story: 'Walrus' }
    await records.bulkPut([
      withChecksum({ ...row, id: 'old', version: 1, data }),
      withChecksum({ ...row, id: 'newer', version: 99, data }),
      { ...row, id: 'damaged', data: 'Walrus' },
    ])
    indexer.outdate(['damaged', 'newer', 'old'])
    await settle()
    expect(idsOf('walrus')).toEqual(['old'])
  })

  test('reads a little at a time', async () => {
    workspace.commit({
      label: 'add',
      put: Array.from({ length: 60 }, (_, at) => pageRecord(`p${at}`, 'Log', '')),
    })
    await workspace.flush()
    await indexer.read(() => false)
    expect(indexer.isComplete).toBe(false)
    await indexer.read(() => false)
    expect([indexer.isComplete, search('log').total]).toEqual([true, 60])
  })
})

describe('where something appears', () => {
  test('is its missions, its fights and the lines that link to it', () => {
    const { missions, fights, mentions } = appearances()
    expect([...missions, ...fights].map(({ name }) => name)).toEqual(['Cold Harbour', 'Quayside ambush'])
    expect(mentions.map(({ place, excerpt }) => [place.id, excerpt.field, shown(excerpt)])).toEqual([
      [
        'harbour',
        'briefing',
        'Meet <Odile Marchetti> at the depot before dawn, and bring the manifest back.',
      ],
      ['port', 'text', '- The depot, kept by <Odile Marchetti>'],
      ['tomas', 'gmNotes', 'Owes <his aunt> a boat.'],
    ])
    expect(appearances(1)).toMatchObject({ mentions: { length: 1 }, more: 2 })
  })

  test('follows edits', async () => {
    await edit(ambush, { fighters: [] })
    await commit({ put: [pageRecord('port', 'Port Sorrel', 'Odile Marchetti, unlinked')], remove: ['tomas'] })
    expect(appearances()).toMatchObject({ fights: [], mentions: [{ place: { id: 'harbour' } }] })
  })
})
