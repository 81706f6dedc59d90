import { gunzipSync, gzipSync } from 'node:zlib'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, it, vi } from 'vitest'
import writeXlsxFile from 'write-excel-file/node'
import * as z from 'zod'
import { readMatricule, writeMatricule } from '@/formats/matricule/matricule-file'
import { parseAt } from '@/formats/problems'
import { readGrids } from '@/formats/table/spreadsheet/read'
import { applyPatch, patchSchema } from '@/core/data/patch'
import { readTimeline } from '@/storage/timelines'
import { backupOf, readBackup, writeBackup } from '@tests/support/backups'
import { setOwn, slotsOf } from '@tests/support/damage'
import { fixture, NOW, rowOf } from '@tests/support/files'
import { importCharacters, importPacks, restoreBackup, rowsOf, save } from '@tests/support/importing'
import { campaignRecord, characterRecord, encode, refusalOf } from '@tests/support/records'
import { openWorkspace, storedData, workspaceWith } from '@tests/support/workspace'

// Lower limits, so that a bomb need not be hundreds of megabytes to go over them.
vi.mock('@/formats/limits', async (original) => ({
  ...(await original()),
  MAX_FILE_BYTES: 2_000_000,
  MAX_UNZIPPED_BYTES: 2_000_000,
  MAX_JSON_VALUES: 100_000,
}))

const fileOf = (...records) =>
  writeMatricule({ content: 'characters', records: [campaignRecord(), ...records] })
const nested = (levels) => JSON.parse('['.repeat(levels) + ']'.repeat(levels))

describe('a key that objects inherit', () => {
  it.each(['__proto__', 'constructor'])(
    'is refused or only data, in any object of a file: %s',
    async (key) => {
      const file = JSON.parse(fixture('characters.matricule'))
      // One object of each shape: the hundredth item teaches nothing that the first did not.
      const objects = new Map(slotsOf(file).map(([holder]) => [Object.keys(holder).join(), holder]))
      for (const holder of [...objects.values()].filter((it) => !Array.isArray(it))) {
        setOwn(holder, key, { polluted: true, prototype: { polluted: true } })
        const read = await readMatricule(encode(file)).catch(
          (error) => void expect(error.name).toBe('Refusal'),
        )
        expect(slotsOf(read).filter(([it]) => it.polluted && !Object.hasOwn(it, 'polluted'))).toEqual([])
        Reflect.deleteProperty(holder, key)
      }
      expect({}.polluted).toBeUndefined()
    },
  )

  it.each(['__proto__', 'constructor'])('is not an id, a type or a game: %s', async (key) => {
    const james = characterRecord()
    expect(await refusalOf(() => readMatricule(fileOf({ ...james, id: key })))).toContain('is not an id')
    expect(await refusalOf(() => readMatricule(fileOf({ ...james, type: key })))).toContain('records[1].type')
    expect(await refusalOf(() => readMatricule(fileOf(characterRecord('james', { game: key }))))).toContain(
      'does not know the game',
    )
    const { rows, problems } = await readBackup(await writeBackup([rowOf({ ...james, id: key })], NOW))
    expect([rows.length, problems.length]).toEqual([0, 1])
  })

  it('leads a timeline’s patch nowhere', async () => {
    const backup = JSON.parse(gunzipSync(fixture('backup.matricule')))
    backup.records.find(({ type }) => type === 'history').data.versions[1].patch = [
      { path: ['__proto__', 'polluted'], set: true },
      { path: ['constructor', 'prototype', 'polluted'], set: true },
      { path: ['__proto__'], set: { polluted: true } },
      { path: ['name'], set: 'Patched' },
    ]
    const workspace = openWorkspace()
    await restoreBackup(workspace, encode(backup))
    const [, { data: character }] = await readTimeline(workspace.repository, 'character', 'eloise')
    expect([character.name, character.polluted, {}.polluted]).toEqual(['Patched', undefined, undefined])
  })
})

describe('nesting', () => {
  it('that a file may bring can still be edited, backed up and restored', async () => {
    const workspace = openWorkspace()
    await importCharacters(workspace, fileOf(characterRecord('james', { extra: nested(47) })))
    await save(workspace, { put: [characterRecord()] })
    expect(await restoreBackup(openWorkspace(), await backupOf(workspace))).toEqual([])
  })

  it('is refused one level further', async () => {
    const file = fileOf(characterRecord('james', { extra: nested(48) }))
    expect(await refusalOf(() => readMatricule(file))).toContain('more than 48 levels')
  })

  it('in one row costs a backup only that row', async () => {
    const deep = rowOf({ id: 'deep', type: 'aside', data: nested(62) })
    const { rows, problems } = await readBackup(await writeBackup([deep, rowOf(campaignRecord())], NOW))
    expect([rows.map(({ id }) => id), problems.length]).toEqual([['campaign'], 1])
  })

  it('cannot be piled up by a patch, nor can a long list overflow the stack', () => {
    expect(patchSchema.safeParse([{ path: Array(65).fill(0), set: [] }]).success).toBe(false)
    expect(applyPatch([], [{ path: [], at: 0, remove: 0, insert: Array(500_000).fill(0) }])).toHaveLength(
      500_000,
    )
  })
})

describe('a bomb', () => {
  const spaces = Buffer.alloc(40_000_000, ' ')

  it('in gzip is stopped before its end', async () => {
    // Its end is cut off: reaching it would be another complaint.
    const bomb = gzipSync(spaces).subarray(0, -100)
    expect(await refusalOf(() => readBackup(bomb))).toBe('once unpacked, the file is over 2 MB')
  })

  it('of tiny values is refused before it is parsed', async () => {
    const bomb = gzipSync(`{"records":[${'{},'.repeat(60_000)}`)
    expect(await refusalOf(() => readMatricule(bomb))).toBe('the file holds more than 100,000 values')
  })

  it('of faults is checked no further than the first', async () => {
    const check = vi.fn((value) => value)
    await refusalOf(() => parseAt(z.array(z.preprocess(check, z.string())), [1, 2, 3]))
    expect(check).toHaveBeenCalledTimes(1)
  })

  it('in a workbook is stopped, even if it lies about its size', async () => {
    const bomb = Buffer.from(zipSync({ 'xl/sharedStrings.xml': spaces.subarray(0, 3_000_000) }))
    bomb.writeUInt32LE(10, 22)
    bomb.writeUInt32LE(10, bomb.lastIndexOf('PK\x01\x02') + 24)
    expect(await refusalOf(() => readGrids(bomb, () => false))).toBe('once unpacked, the file is over 2 MB')
  })
})

describe('a far address in a workbook', async () => {
  const parts = unzipSync(await writeXlsxFile([['Nom']]).toBuffer())
  const withEnd = (name, end, added) => ({
    [name]: strToU8(strFromU8(parts[name]).replace(end, added + end)),
  })
  const read = (rows, sheets = '') =>
    readGrids(
      zipSync({
        ...parts,
        ...withEnd('xl/worksheets/sheet1.xml', '</sheetData>', rows),
        ...withEnd('xl/workbook.xml', '</sheets>', sheets),
      }),
      () => false,
    )

  it('is passed over where it is only formatting', async () => {
    const rows = '<row r="2"><c r="XFD2" s="0"/></row><row r="2000000000" ht="12"/>'
    expect((await read(rows))[0].rows.flat().filter(Boolean)).toEqual(['Nom'])
  })

  it.each([
    ['<row r="2000000000"><c><v>1</v></c></row>', 'more than 100,000 rows'],
    ["<row r = '2000000000'/>", 'more than 100,000 rows'],
    ['<row r="2e9"><c><v>1</v></c></row>', 'cannot be read'],
  ])('is refused: %s', async (rows, cause) => {
    expect(await refusalOf(() => read(rows))).toContain(cause)
  })

  it('is refused when many sheets name it', async () => {
    const sheets = '<sheet name="Again" sheetId="1" r:id="rId1"/>'.repeat(500)
    const rows = '<row r="90000"><c r="Z90000"><v>1</v></c></row>'
    expect(await refusalOf(() => read(rows, sheets))).toContain('more than 100,000 rows')
  })
})

it.each(['james', 'history-kate', 'log-campaign'])(
  'a pack does not take the id %s, which is spoken for',
  async (id) => {
    const workspace = await workspaceWith(campaignRecord(), characterRecord())
    await save(workspace, { remove: ['james'] })
    const data = { game: 'halo', name: 'Theirs', entries: [], tables: {} }
    await importPacks(workspace, writeMatricule({ content: 'pack', records: [{ id, type: 'pack', data }] }))
    expect(await storedData(workspace, 'new-1')).toEqual(data)
    expect(await rowsOf(workspace)).toContainEqual(
      expect.objectContaining({ ...characterRecord(), deleted: 1 }),
    )
  },
)
