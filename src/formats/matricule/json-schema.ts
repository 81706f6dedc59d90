import { mapValues } from 'es-toolkit/object'
import * as z from 'zod'
import { hashOf } from '@/core/data/hash'
import { GAME_SCHEMAS, PLAIN_SCHEMAS } from '@/core/records/records'
import { idSchema } from '@/core/data/zod'
import { gameIds, loadGame } from '@/core/game/registry'
import { backupHeaderSchema } from './backup'
import { envelopeSchema } from './envelope'
import { FORMAT_VERSION } from './migrations'
import { storedRecordSchema } from './stored-record'

type Schema = Record<string, unknown>

/** A repeated part shorter than this costs less where it is than as a reference. */
const SHORTEST_SHARED = 50
const HOLD_SCHEMAS = [
  'items',
  'additionalProperties',
  'propertyNames',
  'anyOf',
  'oneOf',
  'allOf',
  'prefixItems',
]

const ref = (name: string): Schema => ({ $ref: `#/$defs/${name}` })
const where = (field: string, schema: Schema): Schema => ({ properties: { [field]: schema } })

/** The schema with each of its direct parts changed. A part is told which field it describes. */
function mapParts(schema: Schema, field: string, change: (part: Schema, field: string) => Schema): Schema {
  const inside = (part: unknown): unknown => {
    if (Array.isArray(part)) return part.map(inside)
    return typeof part === 'object' ? change(part as Schema, field) : part
  }
  return mapValues(schema, (value, keyword) => {
    if (keyword === 'properties') return mapValues(value as Record<string, Schema>, change)
    return HOLD_SCHEMAS.includes(keyword) ? inside(value) : value
  })
}

/** Writes each repeated part once. It is named by its content, so that a change elsewhere does not rename it. */
function withSharedParts(definitions: Record<string, Schema>): Record<string, Schema> {
  const uses = new Map<string, number>()
  const count = (part: Schema): Schema => {
    const text = JSON.stringify(part)
    uses.set(text, (uses.get(text) ?? 0) + 1)
    return uses.get(text) === 1 ? mapParts(part, '', count) : part
  }
  for (const schema of Object.values(definitions)) mapParts(schema, '', count)

  const names = new Map<string, string>()
  const shared: Record<string, Schema> = {}
  const share = (part: Schema, field: string): Schema => {
    const text = JSON.stringify(part)
    if (text.length < SHORTEST_SHARED || uses.get(text) === 1) return mapParts(part, field, share)
    const name = names.get(text) ?? `${field}-${hashOf(text).slice(0, 6)}`
    names.set(text, name)
    shared[name] ??= mapParts(part, field, share)
    return ref(name)
  }
  return { ...mapValues(definitions, (schema, name) => mapParts(schema, name, share)), ...shared }
}

/** As a reader takes them: a field with a default may be left out. */
function definitionsOf(schemas: Record<string, z.ZodType>): Record<string, Schema> {
  const { properties, $defs } = z.toJSONSchema(z.object(schemas), { io: 'input' })
  return withSharedParts({ ...properties, ...$defs } as Record<string, Schema>)
}

function oneOfBy(field: string, cases: Record<string, Schema>): Schema {
  return {
    type: 'object',
    required: [field],
    ...where(field, { enum: Object.keys(cases) }),
    allOf: Object.entries(cases).map(([value, then]) => ({ if: where(field, { const: value }), then })),
  }
}

/** What a file is made of, by name: its headers, and the data of each record type in each game. @internal */
export async function fileSchemas(): Promise<Record<string, z.ZodType>> {
  const games = await Promise.all(gameIds().map(loadGame))
  const gameSchemas = games.flatMap((game) =>
    Object.entries(GAME_SCHEMAS).map(([type, schemaOf]) => [`${game.id}.${type}`, schemaOf(game)]),
  )
  return {
    envelope: envelopeSchema,
    backupHeader: backupHeaderSchema,
    recordHeader: z.object({ id: idSchema, data: z.unknown() }),
    storedHeader: storedRecordSchema,
    ...Object.fromEntries(gameSchemas),
    ...PLAIN_SCHEMAS,
  }
}

/** The JSON Schema of a `.matricule` file, for every game and record type, one definition to a line. */
export async function jsonSchemaText(): Promise<string> {
  const dataByType = {
    ...mapValues(GAME_SCHEMAS, (_, type) =>
      oneOfBy('game', Object.fromEntries(gameIds().map((game) => [game, ref(`${game}.${type}`)]))),
    ),
    ...mapValues(PLAIN_SCHEMAS, (_, type) => ref(type)),
  }
  const definitions = {
    file: {
      allOf: [ref('envelope'), where('version', { const: FORMAT_VERSION })],
      if: where('content', { const: 'backup' }),
      then: { allOf: [ref('backupHeader'), where('records', { items: ref('storedRecord') })] },
      else: where('records', { items: ref('record') }),
    },
    record: {
      allOf: [
        ref('recordHeader'),
        oneOfBy(
          'type',
          mapValues(dataByType, (data) => where('data', data)),
        ),
      ],
    },
    storedRecord: {
      allOf: [ref('storedHeader')],
      if: { properties: { version: { const: FORMAT_VERSION }, deleted: { const: 0 } } },
      then: ref('record'),
    },
    ...definitionsOf(await fileSchemas()),
  }
  const head = {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: `Matricule file, format version ${FORMAT_VERSION}`,
    $comment: 'Generated by `npm run schema`. A mirror file follows #/$defs/storedRecord.',
    ...ref('file'),
  }
  const lines = (fields: Schema, indent: string): string =>
    Object.entries(fields)
      .map(([name, value]) => `${indent}${JSON.stringify(name)}: ${JSON.stringify(value)}`)
      .join(',\n')
  return `{\n${lines(head, '  ')},\n  "$defs": {\n${lines(definitions, '    ')}\n  }\n}\n`
}
