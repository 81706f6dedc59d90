import { sameData } from '@/core/data/hash'
import type { Reading } from '@/formats/table/entry-column'
import { LIST_SEPARATOR, textCell } from '@/formats/table/spreadsheet/cells'
import type { Cell } from '@/formats/table/spreadsheet/grid'
import type { HaloEntry } from '@/games/halo/rules/entries'
import { WEAPON_TRAIT_NAMES } from '@/games/halo/rules/weapon-traits'
import { abilities, splitAbilities } from './abilities'
import { readList } from './list'
import { isWord, traits } from './words'

type Bearer = Extract<HaloEntry, { traits: unknown }>

/** People list every kind of rule here. One that is no trait joins the entry's abilities. */
export function readSpecialRules(cell: Cell, entry: Bearer, reading: Reading): Partial<Bearer> {
  const pieces = splitAbilities(textCell(cell)).flatMap((piece) => {
    const parts = piece.split(LIST_SEPARATOR).map((part) => part.trim())
    return parts.every(traits.has) ? parts : piece
  })
  const flagNamed = (text: string): string | undefined =>
    WEAPON_TRAIT_NAMES.find(
      (it) => entry.kind === 'weapon' && typeof entry[it] === 'boolean' && isWord(text, `halo.field.${it}`),
    )
  const others = pieces.filter((it) => !traits.has(it) && !flagNamed(it))
  const named = [...new Set(pieces.filter(traits.has).map(traits.read))]
  const added = others
    .flatMap((piece) => readList(abilities, piece, entry.abilities, reading))
    .filter((it) => !entry.abilities.includes(it))
  return {
    traits: sameData(named.toSorted(), entry.traits.toSorted()) ? entry.traits : named,
    ...Object.fromEntries(pieces.flatMap((it) => flagNamed(it) ?? []).map((flag) => [flag, true])),
    ...(added.length > 0 && { abilities: [...entry.abilities, ...added] }),
  }
}
