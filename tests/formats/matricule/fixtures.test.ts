import { existsSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { readMatricule } from '@/formats/matricule/matricule-file'
import { FORMAT_VERSION, migrate } from '@/formats/matricule/migrations'
import { readFilledPdf } from '@/formats/pdf/file'
import { openStored, storedRecordSchema } from '@/formats/matricule/stored-record'
import { isMessageKey } from '@/locales/translator'
import { ofType } from '@/core/records/records'
import { readTimeline } from '@/storage/timelines'
import { readBackup } from '@tests/support/backups'
import { fixture } from '@tests/support/files'
import { restoreBackup } from '@tests/support/importing'
import { shellWith } from '@tests/support/cli'
import { openWorkspace } from '@tests/support/workspace'

const VERSIONS = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1)
const ADVICE = 'What users saved must still open: add a step to src/formats/matricule/migration-steps.ts'

const messageKeysIn = (value) =>
  typeof value === 'object' && value !== null
    ? [...(typeof value.key === 'string' ? [value.key] : []), ...Object.values(value).flatMap(messageKeysIn)]
    : []

describe.each(VERSIONS)('format version %d', (version) => {
  /** Every stored field is there. A default may have joined them. */
  const expectWhole = (opened, stored) =>
    expect(opened, ADVICE).toMatchObject(stored.map((record) => migrate(record, version)))

  it('has fixtures', () => {
    expect(existsSync(`tests/fixtures/v${version}`), 'Run `npm run fixtures`').toBe(true)
  })

  it.each([
    ['characters.matricule', ['campaign', 'character', 'pack', 'portrait']],
    ['pack.matricule', ['pack']],
  ])('opens %s whole', async (name, types) => {
    const stored = JSON.parse(fixture(name, version))
    expect([stored.version, stored.records.map(({ type }) => type)]).toEqual([version, types])
    const opened = await readMatricule(fixture(name, version)).catch((error) =>
      expect.unreachable(`${ADVICE}. ${error.message}`),
    )
    expectWhole(opened.records, stored.records)
  })

  it('opens a filled PDF, with what was typed in it', async () => {
    expect(await readFilledPdf(fixture('filled.pdf', version), '2552-08-30'), ADVICE).toMatchObject({
      notices: [],
      records: [
        { type: 'campaign' },
        {
          data: { name: 'Éloïse Cœurdevey', notes: 'Dette réglée à Жуков', sheet: { state: { fatigue: 7 } } },
        },
        { type: 'portrait' },
      ],
    })
  })

  it('opens a mirror file whole', async () => {
    const row = storedRecordSchema.parse(JSON.parse(fixture('mirror-file.json', version)))
    const { record, problem } = await openStored(row)
    expect([row.version, problem], ADVICE).toEqual([version, undefined])
    expectWhole([record], [row])
  })

  it('opens a backup whole, with its bin and its timelines', async () => {
    const bytes = fixture('backup.matricule', version)
    const stored = JSON.parse(gunzipSync(bytes))
    const { records, rows, problems } = await readBackup(bytes)
    expect([stored.version, problems, rows], ADVICE).toEqual([version, [], stored.records])
    expectWhole(
      records,
      rows.filter(({ deleted }) => !deleted),
    )

    const workspace = openWorkspace()
    await restoreBackup(workspace, bytes)
    const { database } = workspace.repository
    const versions = await readTimeline(workspace.repository, 'character', 'eloise')
    expect(versions.map(({ data }) => data?.name)).toEqual(['Éloïse Cœurdevey', 'Éloïse Cœurdevey'])
    expect((await openStored(await database.records.get('james'))).record.data.name).toBe('James Okafor')
  })

  it('opens each game’s figures and fights whole, with ECHO in play and logs that can still be read', async () => {
    const { records, rows, problems } = await readBackup(fixture('games-backup.matricule', version))
    expect(problems, ADVICE).toEqual([])
    expectWhole(records, rows)
    expect(ofType(records, 'solo')).toHaveLength(1)

    const fights = ofType(records, 'fight').map(({ data }) => data)
    expect(fights.map(({ game }) => game)).toEqual(expect.arrayContaining(['halo', 'cry-havoc', 'skirmish']))
    for (const { echo, log } of fights) {
      expect(echo.activations).toHaveLength(1)
      const keys = messageKeysIn(log)
      expect(keys).not.toEqual([])
      expect(
        keys.filter((key) => !isMessageKey(key)),
        'Stored logs name these messages',
      ).toEqual([])
    }
  })
})

it('gives a format 1 character the figures that 0.1.0 gave it', async () => {
  const { run } = shellWith({ 'old.matricule': fixture('characters.matricule', 1) })
  const [{ derived }] = JSON.parse((await run('show', 'old.matricule', '--json')).out)
  expect(derived).toMatchObject({
    ...{ armorClass: 10, touchArmorClass: 4, unawareArmorClass: 6, soak: 10, initiative: 2 },
    ...{ hitPoints: 0, maxHitPoints: 22, fatePoints: 5, thresholds: [16, 10, 5, 0] },
    ...{ weakenedAt: 25, exhaustedAt: 50, carriedWeight: 19.9, carryLimit: 40, experience: 110 },
    characteristics: { dexterity: 41, endurance: 45, strength: 22, intelligence: 20, perception: 38 },
    movement: { slow: 3, medium: 6, fast: 12 },
  })
})
