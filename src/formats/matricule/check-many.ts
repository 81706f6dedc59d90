// Validates thousands of records that share most of their parts, such as entries and whole kits, each part once.
import * as z from 'zod'
import { isDeeperThan, isFields, recordOf } from '@/core/data/objects'
import { idSchema } from '@/core/data/zod'
import type { Game } from '@/core/game/game'
import { GAME_SCHEMAS, type RecordOf } from '@/core/records/records'
import { MAX_RECORD_DEPTH } from '@/formats/limits'
import { checkRecord } from './record-check'

/** True only of what is valid. It may be false of that too. */
type Test = (value: unknown) => boolean

/** A part that few records share is not worth remembering for long. */
const MOST_REMEMBERED = 2000

function fieldsTest(shape: Record<string, z.ZodType>, levels: number): Test {
  const fields = Object.entries(shape).map(([key, it]) => ({ key, test: testOf(it, levels - 1) }))
  return (value) => {
    if (!isFields(value)) return false
    for (const key in value) if (!Object.hasOwn(shape, key)) return false
    return fields.every(({ key, test }) => test(value[key]))
  }
}

function listTest(schema: z.ZodArray, levels: number): Test {
  const test = testOf(schema.element as z.ZodType, levels - 1)
  const list = schema.clone({ ...schema.def, element: z.unknown() })
  return (value) => Array.isArray(value) && value.every(test) && list.safeParse(value).success
}

/** Goes down to the parts wherever the schema asks nothing more of the whole. */
function freshTest(schema: z.ZodType, levels: number): Test {
  if (levels > 0 && schema instanceof z.ZodArray) return listTest(schema, levels)
  if (levels > 0 && !schema.def.checks?.length) {
    if (schema instanceof z.ZodObject) return fieldsTest(schema.shape, levels)
    if (schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodEnum)
      return fieldsTest(
        recordOf(schema.keyType.options.map(String), () => schema.valueType as z.ZodType),
        levels,
      )
    if (schema instanceof z.ZodNullable) {
      const test = freshTest(schema.unwrap() as z.ZodType, levels)
      return (value) => value === null || test(value)
    }
  }
  return (value) => !isDeeperThan(value, levels) && schema.safeParse(value).success
}

function testOf(schema: z.ZodType, levels: number): Test {
  const passed = new Set<unknown>()
  let test: Test | undefined
  return (value) => {
    if (passed.has(value)) return true
    if (!(test ??= freshTest(schema, levels))(value)) return false
    if (passed.size >= MOST_REMEMBERED) passed.clear()
    passed.add(value)
    return true
  }
}

/** Refuses what `checkRecord` refuses, in its words. */
export function characterChecker(game: Game): (record: RecordOf<'character'>) => void {
  const test = testOf(GAME_SCHEMAS.character(game), MAX_RECORD_DEPTH)
  return (record) => {
    const { id, data } = record
    if (!(data.game === game.id && idSchema.safeParse(id).success && test(data))) checkRecord(record)
  }
}
