import fc from 'fast-check'
import { expect, it } from 'vitest'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import { gatherCharacters } from '@/storage/transfer'
import { backupOf } from '@tests/support/backups'
import { NOW } from '@tests/support/files'
import { arbitraryRules } from '@tests/support/halo'
import { importCharacters, restoreBackup, rowsOf, save } from '@tests/support/importing'
import { playedCharacter } from '@tests/support/played'
import { campaignRecord, portraitRecord } from '@tests/support/records'
import { openWorkspace, workspaceWith } from '@tests/support/workspace'

const prose = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\ud800', '"}]\\', '\r\n\u2028\0'))
const portraitId = fc.constantFrom(null, 'portrait')
const casting = fc.tuple(fc.nat(), fc.record({ notes: prose, story: prose, portraitId }))
const party = fc
  .array(casting, { minLength: 1, maxLength: 3 })
  .map((all) => all.map(([seed, changes], index) => playedCharacter(`hero-${index}`, seed, changes)))

/** A campaign that has been played: each character has a timeline and a line in the log. */
async function played(heroes, ruleset) {
  const fresh = heroes.map((hero) => hero.fresh)
  const workspace = await workspaceWith(campaignRecord('campaign', { ruleset }), portraitRecord(), ...fresh)
  const entries = heroes.map(({ record: { id, data }, report }) => ({
    id,
    at: NOW,
    characterId: id,
    characterName: data.name,
    ...report,
  }))
  const log = { id: 'log-campaign', type: 'log', data: { entries } }
  await save(workspace, { put: [...heroes.map(({ record }) => record), log] })
  return workspace
}

const contentOf = async (workspace) =>
  (await rowsOf(workspace)).map(({ revision, updatedAt, clock, checksum, ...row }) => row)

it('characters exported, then imported elsewhere, are stored as they were', async () => {
  const property = fc.asyncProperty(party, arbitraryRules, async (heroes, ruleset) => {
    const here = await played(heroes, ruleset)
    const records = await gatherCharacters(
      here,
      heroes.map(({ record }) => record.id),
    )
    const elsewhere = openWorkspace()
    await importCharacters(elsewhere, writeMatricule({ content: 'characters', records }))

    const hasPortrait = heroes.some(({ record }) => record.data.portraitId)
    const types = ['campaign', 'character', hasPortrait && 'portrait']
    expect(await contentOf(elsewhere)).toEqual(
      (await contentOf(here)).filter(({ type }) => types.includes(type)),
    )
  })
  await fc.assert(property, { numRuns: 20 })
})

it('a backup restored into an empty database is stored as it was, bin and timelines included', async () => {
  const property = fc.asyncProperty(party, arbitraryRules, fc.boolean(), async (heroes, ruleset, deletes) => {
    const here = await played(heroes, ruleset)
    if (deletes) await save(here, { remove: ['hero-0'] })
    const elsewhere = openWorkspace()
    expect(await restoreBackup(elsewhere, await backupOf(here))).toEqual([])
    expect(await contentOf(elsewhere)).toEqual(await contentOf(here))
  })
  await fc.assert(property, { numRuns: 20 })
})
