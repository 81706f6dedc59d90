import * as z from 'zod'
import { idSchema, storedObject } from '@/core/data/zod'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'

/** In the game's unit, like every length on a map. */
export const MAX_MAP_SIDE = 2000
export const MAX_MAP_POINTS = 50_000
export const MAX_LEVEL = 9
export const MAX_COVER_HEIGHT = 99
export const MIN_GRID_SIZE = 0.1

export const GRID_KINDS = ['none', 'square', 'hex'] as const
/** How hard the ground is to cross. Each game says what that costs. */
export const GOINGS = ['open', 'rough', 'difficult', 'impassable'] as const
export type Going = (typeof GOINGS)[number]
/** Only how the ground is drawn. */
export const SURFACES = ['plain', 'plants', 'water', 'road', 'smoke'] as const
/** How well something protects, from tall grass to a fortification. Each game says what that is worth. */
export const STRENGTHS = [1, 2, 3, 4, 5] as const
export type Strength = (typeof STRENGTHS)[number]

const coordinate = z
  .number()
  .min(-MAX_MAP_SIDE)
  .max(2 * MAX_MAP_SIDE)
/** From the top left corner, with y downwards. */
export const pointShape = { x: coordinate, y: coordinate }
const points = z.array(storedObject(pointShape))
const name = z.string().max(MAX_NAME_LENGTH)
const named = { id: idSchema, name: name.default('') }

const featureSchema = z.discriminatedUnion('kind', [
  storedObject({
    ...named,
    kind: z.literal('wall'),
    points: points.min(2),
    /** False for a window or a fence, which only stops movement. */
    blocksSight: z.boolean().default(true),
  }),
  storedObject({
    ...named,
    kind: z.literal('door'),
    points: points.length(2),
    open: z.boolean().default(false),
  }),
  storedObject({
    ...named,
    kind: z.literal('cover'),
    points: points.min(2),
    strength: z.literal(STRENGTHS),
    /** In metres, whatever the map's unit. */
    height: z.number().min(0).max(MAX_COVER_HEIGHT).default(1),
    /** One of its game's `materials`. */
    material: z.string().max(80).nullable().default(null),
  }),
  storedObject({
    ...named,
    kind: z.literal('ground'),
    points: points.min(3),
    going: z.enum(GOINGS),
    surface: z.enum(SURFACES).default('plain'),
    /** The cover of those who stand in it, from every side. */
    strength: z.literal([0, ...STRENGTHS]).default(0),
    /** It hides what lies beyond it, but not those inside. */
    blocksSight: z.boolean().default(false),
  }),
  storedObject({
    ...named,
    kind: z.literal('level'),
    points: points.min(3),
    level: z.int().min(-MAX_LEVEL).max(MAX_LEVEL),
  }),
  storedObject({ ...named, kind: z.literal('objective'), points: points.length(1) }),
  storedObject({ ...named, kind: z.literal('label'), points: points.length(1) }),
])
export type Feature = z.infer<typeof featureSchema>
export type FeatureOf<Kind extends Feature['kind']> = Extract<Feature, { kind: Kind }>

export const pointCount = (features: readonly Feature[]): number =>
  features.reduce((count, it) => count + it.points.length, 0)

const side = z.number().min(1).max(MAX_MAP_SIDE)

/** The terrain alone, which any number of fights can use. */
export const mapSchema = storedObject({
  game: idSchema,
  campaignId: idSchema,
  name,
  width: side,
  height: side,
  /** `size` is from one cell's centre to the next. Hexes have a point at the top. */
  grid: storedObject({ kind: z.enum(GRID_KINDS), size: z.number().min(MIN_GRID_SIZE).max(MAX_MAP_SIDE) }),
  /** Stretched over the whole map. */
  pictureId: idSchema.nullable(),
  /** Where areas overlap, the later one counts: a bridge comes after its river. */
  features: z
    .array(featureSchema)
    .refine((all) => pointCount(all) <= MAX_MAP_POINTS, 'problem.mapTooDetailed'),
})
export type BattleMap = z.infer<typeof mapSchema>
/** A map before it belongs to a campaign. */
export type Layout = Omit<BattleMap, 'game' | 'campaignId' | 'pictureId'>

export function featuresOf<Kind extends Feature['kind']>(
  { features }: Pick<BattleMap, 'features'>,
  kind: Kind,
): FeatureOf<Kind>[] {
  return features.filter((it): it is FeatureOf<Kind> => it.kind === kind)
}

export const isArea = (feature: Feature): feature is FeatureOf<'ground' | 'level'> =>
  feature.kind === 'ground' || feature.kind === 'level'

export const isBarrier = (feature: Feature): boolean =>
  feature.kind === 'wall' || (feature.kind === 'door' && !feature.open)

/** The map with these doors the other way. */
export function withDoors(map: BattleMap, toggled: readonly string[]): BattleMap {
  if (toggled.length === 0) return map
  const features = map.features.map((it) =>
    it.kind === 'door' && toggled.includes(it.id) ? { ...it, open: !it.open } : it,
  )
  return { ...map, features }
}
