import type { HaloEntry } from './entries'
import type { Sheet } from './sheet'

/** The choices that decide what suits a character. Null suits anything. */
export interface Allegiance {
  faction: string | null
  species: string | null
  technology: string | null
}

export function allegianceOf({ build: { faction, species } }: Sheet): Allegiance {
  return {
    faction: faction?.entry.id ?? null,
    species: species?.entry.id ?? null,
    technology: faction?.entry.technology ?? null,
  }
}

export function isGmOnly(entry: HaloEntry): boolean {
  return 'gmOnly' in entry && entry.gmOnly
}

function allows(list: readonly string[], id: string | null): boolean {
  return id === null || list.length === 0 || list.includes(id)
}

/** Whether the pack means this entry for such a character. Nothing is ever forbidden by it. */
export function suits(entry: HaloEntry, { faction, species, technology }: Allegiance): boolean {
  if (entry.kind === 'species') return allows(entry.factions, faction)
  if (entry.kind === 'career') return allows(entry.factions, faction) && allows(entry.species, species)
  if (entry.kind === 'rank') return allows(entry.faction === null ? [] : [entry.faction], faction)
  if (isGmOnly(entry)) return false
  if (!('weight' in entry) || entry.technology === 'none') return true
  return allows([entry.technology], technology)
}
