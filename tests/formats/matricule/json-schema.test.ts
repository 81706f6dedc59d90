import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { Validator } from '@cfworker/json-schema'
import { expect, it } from 'vitest'
import { jsonSchemaText } from '@/formats/matricule/json-schema'
import { fixture } from '@tests/support/files'

const text = await jsonSchemaText()
const accepts = (json, part = 'file') =>
  new Validator({ ...JSON.parse(text), $ref: `#/$defs/${part}` }, '2020-12').validate(json).valid

it('is the one in docs', () => {
  const isCurrent = readFileSync('docs/matricule.schema.json', 'utf8') === text
  expect(isCurrent, 'docs/matricule.schema.json is out of date: run `npm run schema`').toBe(true)
})

it('accepts the fixtures', () => {
  expect(accepts(JSON.parse(fixture('characters.matricule')))).toBe(true)
  expect(accepts(JSON.parse(fixture('pack.matricule')))).toBe(true)
  expect(accepts(JSON.parse(gunzipSync(fixture('backup.matricule'))))).toBe(true)
  expect(accepts(JSON.parse(fixture('mirror-file.json')), 'storedRecord')).toBe(true)
})

it.each([
  ['a score of 140', ([, character]) => (character.data.sheet.build.scores.strength = 140)],
  ['an unknown game', ([campaign]) => (campaign.data.game = 'chess')],
  ['an unknown type', ([campaign]) => (campaign.type = 'spell')],
  ['a path for an id', ([campaign]) => (campaign.id = '../campaign')],
  ['no data', ([campaign]) => delete campaign.data],
  ['a misspelt field in an entry', ([, , pack]) => (pack.data.entries[0].damages = 3)],
])('rejects %s', (_, alter) => {
  const file = JSON.parse(fixture('characters.matricule'))
  alter(file.records)
  expect(accepts(file)).toBe(false)
})

it('looks inside the rows of a backup', () => {
  const backup = JSON.parse(gunzipSync(fixture('backup.matricule')))
  backup.records.find(({ id }) => id === 'eloise').data.name = 7
  expect(accepts(backup)).toBe(false)
})
