import soldiers from '@resources/packs/skirmish/soldiers.json' with { type: 'json' }
import tables from '@resources/packs/skirmish/tables.json' with { type: 'json' }
import vehicles from '@resources/packs/skirmish/vehicles.json' with { type: 'json' }
import weapons from '@resources/packs/skirmish/weapons.json' with { type: 'json' }
import { freeze } from 'immer'
import { packSchema, rulesetSchema, type Pack } from '@/rules/core/pack'
import { entrySchema, type SkirmishEntry } from './entries'
import { RULE_OPTIONS, TABLE_RANGES, type Rules } from './ruleset'

export const skirmishPackSchema = packSchema(entrySchema, TABLE_RANGES)
export const rulesSchema = rulesetSchema(RULE_OPTIONS, TABLE_RANGES)

let parsed: Pack<SkirmishEntry> | undefined

/** Checked by the same schema as any other pack, once. */
export function starterPack(): Pack<SkirmishEntry> {
  const name = { fr: 'Pack de départ', en: 'Starter pack' }
  const entries = [...soldiers, ...vehicles, ...weapons]
  parsed ??= freeze(skirmishPackSchema.parse({ game: 'skirmish', name, entries, tables }), true)
  return parsed
}

export function defaultRules(): Rules {
  return rulesSchema.parse({ options: Object.fromEntries(RULE_OPTIONS.map((it) => [it, false])), tables })
}
