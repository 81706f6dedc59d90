import { listedOfKind } from '@/core/catalogue/pack'
import type { EntryOf, HaloCatalogue } from '@/games/halo/rules/entries'
import { blankSheet } from '@/games/halo/rules/sheet'
import { isGmOnly, suits, type Allegiance } from '@/games/halo/rules/suitability'
import type { Draft, OriginKind, Scores } from './draft'

/** Null only when the catalogue has none of that kind. */
export type Origins = { [Kind in OriginKind]: EntryOf<Kind> | null }

/** What creation offers of a kind. */
export function entriesOfKind<Kind extends OriginKind | 'rank' | 'skill' | 'talent' | 'gear'>(
  catalogue: HaloCatalogue,
  kind: Kind,
): EntryOf<Kind>[] {
  return listedOfKind(catalogue, kind)
    .map(({ entry }) => entry)
    .filter((entry) => !isGmOnly(entry))
}

export function allegianceFrom({ faction, species }: Partial<Origins>): Allegiance {
  return {
    faction: faction?.id ?? null,
    species: species?.id ?? null,
    technology: faction?.technology ?? null,
  }
}

/** A career made for one species is a better first suggestion than one that it shares with others. */
function breadth(entry: EntryOf<OriginKind>): number {
  return (entry.kind === 'career' && entry.species.length) || Number.MAX_SAFE_INTEGER
}

/** A choice that no longer suits gives way to one that does, and comes back if it suits again. */
export function originsOf(draft: Draft, catalogue: HaloCatalogue): Origins {
  function settle<Kind extends OriginKind>(kind: Kind, earlier: Partial<Origins>): EntryOf<Kind> | null {
    const entries = entriesOfKind(catalogue, kind)
    const fits = (entry: EntryOf<Kind>): boolean => suits(entry, allegianceFrom(earlier))
    const choice = draft[kind]
    const chosen = entries.find((entry: EntryOf<OriginKind>) => entry.id === choice?.id)
    if (chosen && (choice?.overruled || fits(chosen))) return chosen
    return entries.filter(fits).sort((a, b) => breadth(a) - breadth(b))[0] ?? entries[0] ?? null
  }
  const faction = settle('faction', {})
  const species = settle('species', { faction })
  return { faction, species, career: settle('career', { faction, species }) }
}

export function baseScores({ species }: Origins): Scores {
  return species?.baseScores ?? blankSheet().build.scores
}

/** Known at level 1 for free, the career's first. */
export function grantedSkills({ species, career }: Origins): string[] {
  return [...new Set([...(career?.skills ?? []), ...(species?.skills ?? [])])]
}

export function startingRank(origins: Origins, catalogue: HaloCatalogue): EntryOf<'rank'> | undefined {
  const ladder = entriesOfKind(catalogue, 'rank').filter((rank) => suits(rank, allegianceFrom(origins)))
  return ladder.sort((a, b) => a.grade - b.grade)[0]
}
