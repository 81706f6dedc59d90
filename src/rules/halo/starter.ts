import careers from '@resources/packs/halo/careers.json' with { type: 'json' }
import conditions from '@resources/packs/halo/conditions.json' with { type: 'json' }
import factions from '@resources/packs/halo/factions.json' with { type: 'json' }
import gear from '@resources/packs/halo/gear.json' with { type: 'json' }
import gmOnly from '@resources/packs/halo/gm-only.json' with { type: 'json' }
import party from '@resources/packs/halo/party.json' with { type: 'json' }
import protection from '@resources/packs/halo/protection.json' with { type: 'json' }
import ranks from '@resources/packs/halo/ranks.json' with { type: 'json' }
import skills from '@resources/packs/halo/skills.json' with { type: 'json' }
import species from '@resources/packs/halo/species.json' with { type: 'json' }
import tables from '@resources/packs/halo/tables.json' with { type: 'json' }
import talents from '@resources/packs/halo/talents.json' with { type: 'json' }
import weapons from '@resources/packs/halo/weapons.json' with { type: 'json' }
import { freeze } from 'immer'
import { packSchema, type Pack } from '@/rules/core/pack'
import { entrySchema, type HaloEntry } from './entries'
import { recipeSchema, type Recipe } from './recipe'
import { TABLE_RANGES } from './ruleset'

export const haloPackSchema = packSchema(entrySchema, TABLE_RANGES)

let parsed: Pack<HaloEntry> | undefined

/** Checked by the same schema as any other pack, once. */
export function starterPack(): Pack<HaloEntry> {
  const lists = [factions, species, careers, ranks, skills, talents, weapons, protection, gear, conditions]
  const name = { fr: 'Pack de départ', en: 'Starter pack' }
  parsed ??= freeze(
    haloPackSchema.parse({ game: 'halo', name, entries: [...lists.flat(), ...gmOnly], tables }),
    true,
  )
  return parsed
}

export function readyMadeParty(): Recipe[] {
  return party.map((recipe) => recipeSchema.parse(recipe))
}
