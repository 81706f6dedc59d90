// What a fight stores of its map. The terrain itself is another record, which play never rewrites.
import * as z from 'zod'
import { idSchema, storedObject } from '@/core/data/zod'
import { MAX_LEVEL, MAX_MAP_SIDE, pointShape } from './map'

export const MAX_REVEALED_AREAS = 500

const length = z
  .number()
  .min(0)
  .max(2 * MAX_MAP_SIDE)

export const placeSchema = storedObject({
  ...pointShape,
  /** In degrees, clockwise from the right. */
  facing: z.number().min(0).max(360),
  /** Left out, it is that of the ground under the figure. */
  level: z.int().min(-MAX_LEVEL).max(MAX_LEVEL).optional(),
})
export type Place = z.infer<typeof placeSchema>

export const mapInPlaySchema = storedObject({
  id: idSchema,
  /** The doors that are not as the map has them. */
  toggledDoors: z.array(idSchema),
  /** The players' screen shows it. */
  shared: z.boolean(),
  /** The rectangles that the players may see. */
  revealed: z.array(storedObject({ ...pointShape, width: length, height: length })).max(MAX_REVEALED_AREAS),
  /** Where the last one burst, and who threw it at whom. */
  blast: storedObject({ ...pointShape, radius: length, fighterIds: z.array(idSchema).optional() }).optional(),
})
export type MapInPlay = z.infer<typeof mapInPlaySchema>
