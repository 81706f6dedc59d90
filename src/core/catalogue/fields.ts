import * as z from 'zod'
import { MAX_NAME_LENGTH, nameSchema, textSchema, type Text } from '@/core/i18n/text'
import { idSchema } from '@/core/data/zod'

export interface NumberRange {
  min: number
  max: number
  decimals?: boolean
}

/** How a field of a catalogue entry is edited and shown. `set` names the messages that label its values. */
type FieldType =
  | ({ type: 'number' } & NumberRange)
  | { type: 'text'; long: boolean }
  | { type: 'flag' }
  | { type: 'choice' | 'choices'; set: string; values: readonly string[]; required?: boolean }
  | { type: 'reference' | 'references'; kind: string }
  | { type: 'custom'; editor: string }

export type Field = FieldType & { name: string }

export const MAX_DESCRIPTION_LENGTH = 5000

// Each builder below gives a schema and files its description, so forms cannot drift from validation.
const fieldTypes = new WeakMap<z.core.$ZodType, FieldType>()

function described<Schema extends z.ZodType>(schema: Schema, type: FieldType): Schema {
  fieldTypes.set(schema, type)
  return schema
}

export function numberSchema({ min, max, decimals }: NumberRange): z.ZodNumber {
  return (decimals ? z.number() : z.number().int()).min(min).max(max)
}

export function numberField(min: number, max: number, decimals = false): z.ZodNumber {
  return described(numberSchema({ min, max, decimals }), { type: 'number', min, max, decimals })
}

export function textField(): z.ZodType<Text, Text> {
  return described(textSchema(MAX_NAME_LENGTH), { type: 'text', long: false })
}

export function nameField(): z.ZodType<Text, Text> {
  return described(nameSchema(), { type: 'text', long: false })
}

export function proseField(): z.ZodType<Text, Text> {
  return described(textSchema(MAX_DESCRIPTION_LENGTH), { type: 'text', long: true })
}

export function flagField(): z.ZodDefault<z.ZodBoolean> {
  return described(z.boolean(), { type: 'flag' }).default(false)
}

export function choiceField<Value extends string>(set: string, values: readonly Value[]): z.ZodType<Value> {
  return described(z.enum(values), { type: 'choice', set, values })
}

export function choicesField<Value extends string>(
  set: string,
  values: readonly Value[],
  minLength = 0,
): z.ZodType<Value[]> {
  return described(z.array(z.enum(values)).min(minLength).max(values.length), {
    type: 'choices',
    set,
    values,
    required: minLength > 0,
  })
}

export function referenceField(kind: string): z.ZodType<string | null> {
  return described(idSchema.nullable(), { type: 'reference', kind }).default(null)
}

export function referencesField(kind: string): z.ZodType<string[]> {
  return described(z.array(idSchema).max(200), { type: 'references', kind }).default([])
}

/** A field that its game edits with a component of its own. */
export function customField<Schema extends z.ZodType>(editor: string, schema: Schema): Schema {
  return described(schema, { type: 'custom', editor })
}

export function fieldsOf(schema: z.ZodObject): Field[] {
  return Object.entries(schema.shape).flatMap(([name, field]: [string, z.ZodType]) => {
    const type = fieldTypes.get(field instanceof z.ZodDefault ? field.unwrap() : field)
    return type ? [{ ...type, name }] : []
  })
}
