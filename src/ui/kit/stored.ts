import { useLocalStorage } from '@vueuse/core'
import type { Ref } from 'vue'
import type * as z from 'zod'

/** Choices kept on this computer. The schema must have a fallback for each field. */
export function useStored<Value>(key: string, schema: z.ZodType<Value>): Ref<Value> {
  function read(text: string): Value {
    try {
      return schema.parse(JSON.parse(text))
    } catch {
      return schema.parse({})
    }
  }
  return useLocalStorage<Value>(key, schema.parse({}), { serializer: { read, write: JSON.stringify } })
}
