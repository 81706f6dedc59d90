import * as z from 'zod'
import { numberSchema } from '@/core/catalogue/fields'
import { uniqueBy } from '@/core/catalogue/pack'
import { MAX_NAME_LENGTH, textSchema } from '@/core/i18n/text'
import { idSchema } from '@/core/data/zod'
import { sheetFromRecipe } from '@/games/halo/rules/build'
import { kitSchema, type HaloCatalogue, type Kit } from '@/games/halo/rules/entries'
import { recipeSchema } from '@/games/halo/rules/recipe'
import type { Sheet } from '@/games/halo/rules/sheet'
import { COUNT_RANGE, type SquadRecipe, type Template } from './templates'

const name = textSchema(MAX_NAME_LENGTH, 1)

const templateSchema = recipeSchema.extend({
  id: idSchema,
  name,
  occupation: textSchema(MAX_NAME_LENGTH).default(''),
  source: z.literal('house'),
  /** Sets of weapons, one of which joins the kit. The first is the usual one. */
  arms: z.array(kitSchema).default([]),
})

const squadSchema = z.strictObject({
  id: idSchema,
  name,
  members: z.array(z.strictObject({ template: idSchema, count: numberSchema(COUNT_RANGE) })).min(1),
})

const readySchema = z.strictObject({
  templates: z.array(templateSchema).superRefine(uniqueBy('id')),
  squads: z.array(squadSchema).superRefine(uniqueBy('id')),
})

/** The ready templates and squads as they are shipped: catalogue ids, not sheets yet. */
export type ReadyRecipes = z.infer<typeof readySchema>

export interface ReadyNpcs {
  templates: Template[]
  squads: SquadRecipe[]
}

/** Read on demand: most launches never need them. */
export async function loadReadyRecipes(): Promise<ReadyRecipes> {
  return readySchema.parse((await import('@/games/halo/rules/pack/npcs.json')).default)
}

function templateOf(recipe: ReadyRecipes['templates'][number], catalogue: HaloCatalogue): Template {
  function armedWith(arms: Kit): Sheet {
    let count = 0
    return sheetFromRecipe(
      { ...recipe, name: '', kit: [...arms, ...recipe.kit] },
      catalogue,
      () => `copy-${++count}`,
    )
  }
  const {
    id,
    source,
    story,
    arms: [usual = [], ...others],
  } = recipe
  return {
    id,
    source,
    name: recipe.name,
    story,
    occupation: recipe.occupation,
    sheet: armedWith(usual),
    variants: others.map(armedWith),
    inherited: {},
  }
}

/** Built from a campaign's catalogue, so that its corrections to a weapon or a species apply. */
export function readyNpcs(recipes: ReadyRecipes, catalogue: HaloCatalogue): ReadyNpcs {
  const templates = recipes.templates.map((recipe) => templateOf(recipe, catalogue))
  function named(id: string): Template {
    const template = templates.find((it) => it.id === id)
    if (!template) throw new Error(`A ready squad needs the unknown template ${id}`)
    return template
  }
  const squads = recipes.squads.map((squad) => ({
    ...squad,
    members: squad.members.map(({ template, count }) => ({ template: named(template), count })),
  }))
  return { templates, squads }
}
