import creatures from '@/games/cry-havoc/rules/pack/creatures.json' with { type: 'json' }
import equipment from '@/games/cry-havoc/rules/pack/equipment.json' with { type: 'json' }
import profiles from '@/games/cry-havoc/rules/pack/profiles.json' with { type: 'json' }
import { freeze } from 'immer'
import { once } from 'es-toolkit/function'
import { packSchema, type Pack } from '@/core/catalogue/pack'
import { entrySchema, type CryHavocEntry } from './entries'
import { tables } from './outline'
import { TABLE_RANGES } from './ruleset'

export const cryHavocPackSchema = packSchema(entrySchema, TABLE_RANGES)

/** Checked by the same schema as any other pack, once. */
export const starterPack = once((): Pack<CryHavocEntry> => {
  const name = { fr: 'Pack de départ', en: 'Starter pack' }
  const entries = [...profiles, ...creatures, ...equipment]
  return freeze(cryHavocPackSchema.parse({ game: 'cry-havoc', name, entries, tables }), true)
})
