import { generateNpcs } from '@/games/halo/rules/npcs/generate'
import { loadReadyRecipes, readyNpcs } from '@/games/halo/rules/npcs/ready'
import { defaultRules } from '@/games/halo/rules/outline'
import { catalogue } from './halo'

export const recipes = await loadReadyRecipes()
export const ready = readyNpcs(recipes, catalogue)
export const rules = defaultRules()

export const template = (id) => ready.templates.find((it) => it.id === id)
export const subjectFrom = (id) => ({ sheet: template(id).sheet, rules })

/** Plain regulars with numbers, unless told otherwise. */
export function generate(
  members,
  { taken = [], language = 'en', rules: given = rules, personas = undefined, ...options } = {},
) {
  return generateNpcs(
    members,
    { seed: 1, variation: 'none', grade: 'regular', naming: 'numbers', ...options },
    { campaignId: 'campaign', rules: given, language, taken, personas },
  )
}

export const some = (id, count, options = {}) => generate([{ template: template(id), count }], options)
