import soldiers from '@/games/skirmish/rules/pack/soldiers.json' with { type: 'json' }
import tables from '@/games/skirmish/rules/pack/tables.json' with { type: 'json' }
import vehicles from '@/games/skirmish/rules/pack/vehicles.json' with { type: 'json' }
import weapons from '@/games/skirmish/rules/pack/weapons.json' with { type: 'json' }
import { freeze } from 'immer'
import { once } from 'es-toolkit/function'
import { packSchema, type Pack } from '@/core/catalogue/pack'
import { entrySchema, type SkirmishEntry } from './entries'
import { TABLE_RANGES } from './ruleset'

export const skirmishPackSchema = packSchema(entrySchema, TABLE_RANGES)

/** Checked by the same schema as any other pack, once. */
export const starterPack = once((): Pack<SkirmishEntry> => {
  const name = { fr: 'Pack de départ', en: 'Starter pack' }
  const entries = [...soldiers, ...vehicles, ...weapons]
  return freeze(skirmishPackSchema.parse({ game: 'skirmish', name, entries, tables }), true)
})
