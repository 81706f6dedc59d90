import { expect, it } from 'vitest'
import { ofType } from '@/core/records/records'
import { prepareGame } from '@/formats/matricule/record-check'
import { migrate } from '@/formats/matricule/migrations'
import { readBackup } from '@tests/support/backups'
import { fixture } from '@tests/support/files'

const { records } = await readBackup(fixture('games-backup.matricule', 1))
const tablesOf = (game) =>
  ofType(records, 'campaign').find(({ data }) => data.game === game).data.ruleset.tables

it.each(['cry-havoc', 'skirmish'])(
  'gives a %s campaign of format 1 the sources of a new one',
  async (game) => {
    const { tables } = (await prepareGame(game)).defaultRuleset()
    // Armour was free then, and its bands keep their points.
    const kept = game === 'cry-havoc' && { 'cost.armour': { value: 0, source: 'house' } }
    expect(tablesOf(game)).toEqual({ ...tables, ...kept })
  },
)

it('credits the book with no figure that it does not print, and names the right table', () => {
  const unprinted = [
    'melee.jumpOnRider',
    'columns.encircled',
    'columns.outnumbered',
    'columns.kneeling',
    'columns.spearWall',
    'shot.broigne',
  ]
  expect(unprinted.filter((key) => tablesOf('cry-havoc')[key].source !== 'house')).toEqual([])
  expect(tablesOf('skirmish')['shock.fall']).toEqual({ value: 3, source: 'book:Chute' })
})

it('corrects the copies in a pack, and leaves a source that the user gave', () => {
  const own = { value: 2, source: 'book:Base game p. 12' }
  const tables = { 'columns.encircled': own, 'shot.broigne': { value: 1, source: 'book:Volée de Flèches' } }
  const entries = [{ id: 'composite-bow', sources: { heavyDamage: 'book:Volée de Flèches' } }]
  expect(
    migrate({ id: 'p', type: 'pack', data: { game: 'cry-havoc', tables, entries } }, 1).data,
  ).toMatchObject({
    tables: { 'columns.encircled': own, 'shot.broigne': { source: 'house' } },
    entries: [{ sources: { heavyDamage: 'house' } }],
  })
})
