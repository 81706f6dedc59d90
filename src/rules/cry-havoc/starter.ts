import creatures from '@resources/packs/cry-havoc/creatures.json' with { type: 'json' }
import equipment from '@resources/packs/cry-havoc/equipment.json' with { type: 'json' }
import profiles from '@resources/packs/cry-havoc/profiles.json' with { type: 'json' }
import sheetTables from '@resources/packs/cry-havoc/sheet-tables.json' with { type: 'json' }
import fightTables from '@resources/packs/cry-havoc/tables.json' with { type: 'json' }
import { freeze } from 'immer'
import type * as z from 'zod'
import { packSchema, rulesetSchema, type Pack } from '@/rules/core/pack'
import { entrySchema, type CryHavocEntry } from './entries'
import { ownResultsSchema } from './fight/results'
import { RULE_OPTIONS, TABLE_RANGES, type Rules } from './ruleset'

export const cryHavocPackSchema = packSchema(entrySchema, TABLE_RANGES)
export const rulesSchema = (rulesetSchema(RULE_OPTIONS, TABLE_RANGES) as unknown as z.ZodObject).extend({
  results: ownResultsSchema.optional(),
}) as unknown as z.ZodType<Rules>

const tables = { ...sheetTables, ...fightTables }

let parsed: Pack<CryHavocEntry> | undefined

/** Checked by the same schema as any other pack, once. */
export function starterPack(): Pack<CryHavocEntry> {
  const name = { fr: 'Pack de départ', en: 'Starter pack' }
  const entries = [...profiles, ...creatures, ...equipment]
  parsed ??= freeze(cryHavocPackSchema.parse({ game: 'cry-havoc', name, entries, tables }), true)
  return parsed
}

export function defaultRules(): Rules {
  return rulesSchema.parse({ options: Object.fromEntries(RULE_OPTIONS.map((it) => [it, false])), tables })
}
