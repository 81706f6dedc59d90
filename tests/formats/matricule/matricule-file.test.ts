import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readMatricule, writeMatricule } from '@/formats/matricule/matricule-file'
import { arbitraryRules, arbitrarySheet } from '@tests/support/halo'
import { campaignRecord, characterRecord, encode, portraitRecord, refusalOf } from '@tests/support/records'

const file = (changes = {}) => ({
  content: 'characters',
  records: [campaignRecord(), characterRecord('james', changes)],
})
const text = (changes = {}) => new TextDecoder().decode(writeMatricule(file(changes)))

function altered(alter) {
  const json = JSON.parse(text())
  alter(json, json.records[1].data)
  return encode(json)
}

describe('a file', () => {
  it('gives back exactly what was written', async () => {
    await fc.assert(
      fc.asyncProperty(
        arbitrarySheet,
        arbitraryRules,
        fc.string({ unit: 'binary' }),
        async (sheet, ruleset, notes) => {
          const character = characterRecord('james', { sheet, notes, portraitId: 'portrait' })
          const written = {
            content: 'characters',
            records: [campaignRecord('campaign', { ruleset }), character, portraitRecord()],
          }
          expect(await readMatricule(writeMatricule(written))).toEqual(written)
        },
      ),
      { numRuns: 40 },
    )
  })

  it('keeps a field that another tool added', async () => {
    const { records } = await readMatricule(altered((_, character) => (character.callSign = 'Bravo')))
    expect(records[1].data.callSign).toBe('Bravo')
  })

  it.each([
    ['UTF-8 with a mark', (source) => Buffer.from(`\uFEFF${source}`)],
    ['UTF-16', (source) => Buffer.from(`\uFEFF${source}`, 'utf16le')],
    ['big-endian UTF-16', (source) => Buffer.from(`\uFEFF${source}`, 'utf16le').swap16()],
    ['Windows-1252', (source) => Buffer.from(source.replace('œ', '\x9c'), 'latin1')],
  ])('opens when saved as %s', async (_, save) => {
    const { records } = await readMatricule(save(text({ name: 'Éloïse Cœurdevey' })))
    expect(records[1].data.name).toBe('Éloïse Cœurdevey')
  })
})

describe('a bad file is refused with its cause', () => {
  it.each([
    ['empty', encode(' \n'), 'the file is empty'],
    ['a picture', new Uint8Array([0x89, 0x50, 0x4e, 0x47]), 'not a Matricule file'],
    ['other JSON', encode({ name: 'package' }), 'not a Matricule file'],
    ['cut short', encode(text().slice(0, 40)), 'breaks off at line 3'],
    ['bad syntax', encode(text().replace(/("version": \d+),/, '$1')), 'bad JSON at line 4, column 3'],
    ['newer', altered((json) => (json.version = 7)), 'newer Matricule (format 7'],
    ['too deep', encode(`{"a":${'['.repeat(5000)}`), 'more than 64 levels'],
    ['another game', altered((_, character) => (character.game = 'chess')), 'does not know the game “chess”'],
    [
      'no campaign',
      altered((json) => json.records.shift()),
      'campaignId): points at something that is not in the file',
    ],
    ['an id twice', altered((json) => json.records.push(json.records[1])), '"james" appears twice'],
    ['a path for an id', altered((json) => (json.records[1].id = '../james')), '"../james" is not an id'],
    [
      'out of range',
      altered((_, { sheet }) => (sheet.build.scores.strength = 140)),
      'James Okafor (records[1].data.sheet.build.scores.strength): 140 is above the maximum of 100',
    ],
    [
      'text for a number',
      altered((_, { sheet }) => (sheet.build.items[0].entry.bonus = 'six')),
      'James Okafor, medium-armor (records[1].data.sheet.build.items[0].entry.bonus): expected a number, found "six"',
    ],
  ])('%s', async (_, bytes, cause) => {
    expect(await refusalOf(() => readMatricule(bytes))).toContain(cause)
  })

  it('in French too', async () => {
    expect(await refusalOf(() => readMatricule(encode('{}')), 'fr')).toBe('ce n’est pas un fichier Matricule')
  })
})

it('writes a large file whole, however uneven its records', async () => {
  const characters = Array.from({ length: 150 }, (_, index) =>
    characterRecord(`c${index}`, { notes: index < 20 ? 'Œil 💀 '.repeat(5000) : '' }),
  )
  const large = { content: 'characters', records: [campaignRecord(), ...characters] }
  expect(await readMatricule(writeMatricule(large))).toEqual(large)
})
