import * as z from 'zod'
import { numberSchema } from '@/core/catalogue/fields'
import { idSchema } from '@/core/data/zod'
import { msg, type Label } from '@/core/i18n/message'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'

/** `depth` counts groups within groups. The list has room for all that format 1 could ask. */
export const PREREQUISITE_LIMITS = { list: 500, group: 20, depth: 3 }
export const REQUIRED_SCORE_RANGE = { min: 1, max: 100 }
export const REQUIRED_LEVEL_RANGE = { min: 1, max: 4 }

export const GROUP_KINDS = ['any', 'all'] as const
/** In the order that the editor offers them. */
export const REQUIREMENT_KINDS = ['score', 'skill', 'talent', 'species', 'career', 'rank'] as const

/** A score, a level and a rank are each the lowest that will do. */
const requirementSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('score'),
    id: z.enum(CHARACTERISTICS),
    min: numberSchema(REQUIRED_SCORE_RANGE),
  }),
  z.strictObject({ kind: z.literal('skill'), id: idSchema, min: numberSchema(REQUIRED_LEVEL_RANGE) }),
  z.strictObject({ kind: z.enum(['talent', 'species', 'career', 'rank']), id: idSchema }),
])

export type Requirement = z.infer<typeof requirementSchema>
export interface PrerequisiteGroup {
  kind: (typeof GROUP_KINDS)[number]
  of: Prerequisite[]
}
export type Prerequisite = Requirement | PrerequisiteGroup

/** Unrolled and not recursive, so that no file can nest it without end. */
function treeSchema(depth: number): z.ZodType<Prerequisite> {
  if (depth === 0) return requirementSchema
  const of = z
    .array(treeSchema(depth - 1))
    .min(1)
    .max(PREREQUISITE_LIMITS.group)
  const group = z.strictObject({ kind: z.enum(GROUP_KINDS), of })
  return z.discriminatedUnion('kind', [...requirementSchema.options, group])
}

/** Each of the list must be met. */
export const prerequisitesSchema = z
  .array(treeSchema(PREREQUISITE_LIMITS.depth))
  .max(PREREQUISITE_LIMITS.list)

export const isGroup = (prerequisite: Prerequisite): prerequisite is PrerequisiteGroup => 'of' in prerequisite

/** As in "Sangheili or (Duellist and Agility 45)". */
export function describePrerequisite(prerequisite: Prerequisite, nameOf: (id: string) => Label): Label {
  if (isGroup(prerequisite)) {
    return prerequisite.of
      .map((part) => {
        const label = describePrerequisite(part, nameOf)
        return isGroup(part) && part.of.length > 1 ? msg('halo.prerequisite.nested', { label }) : label
      })
      .reduce((first, second) => msg(`halo.prerequisite.${prerequisite.kind}.joined`, { first, second }))
  }
  const { kind, id } = prerequisite
  if (kind === 'score')
    return msg('halo.block.pair', { name: msg(`halo.characteristic.${id}`), value: prerequisite.min })
  if (kind === 'skill' && prerequisite.min > 1)
    return msg('halo.prerequisite.level', { name: nameOf(id), level: prerequisite.min })
  return kind === 'rank' ? msg('halo.prerequisite.rankOrAbove', { name: nameOf(id) }) : nameOf(id)
}
