import aliases from '@/games/halo/rules/pack/aliases.json' with { type: 'json' }
import careers from '@/games/halo/rules/pack/careers.json' with { type: 'json' }
import conditions from '@/games/halo/rules/pack/conditions.json' with { type: 'json' }
import factions from '@/games/halo/rules/pack/factions.json' with { type: 'json' }
import gear from '@/games/halo/rules/pack/gear.json' with { type: 'json' }
import gmOnly from '@/games/halo/rules/pack/gm-only.json' with { type: 'json' }
import party from '@/games/halo/rules/pack/party.json' with { type: 'json' }
import personas from '@/games/halo/rules/pack/personas.json' with { type: 'json' }
import protection from '@/games/halo/rules/pack/protection.json' with { type: 'json' }
import ranks from '@/games/halo/rules/pack/ranks.json' with { type: 'json' }
import skills from '@/games/halo/rules/pack/skills.json' with { type: 'json' }
import species from '@/games/halo/rules/pack/species.json' with { type: 'json' }
import tables from '@/games/halo/rules/pack/tables.json' with { type: 'json' }
import talents from '@/games/halo/rules/pack/talents.json' with { type: 'json' }
import weapons from '@/games/halo/rules/pack/weapons.json' with { type: 'json' }
import { freeze } from 'immer'
import { packSchema, type Pack } from '@/core/catalogue/pack'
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
    haloPackSchema.parse({
      game: 'halo',
      name,
      entries: [...lists.flat(), ...gmOnly, ...personas],
      tables,
      aliases: aliases.entries,
    }),
    true,
  )
  return parsed
}

export function readyMadeParty(): Recipe[] {
  return party.map((recipe) => recipeSchema.parse(recipe))
}
