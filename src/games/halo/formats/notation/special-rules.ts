import { sameData } from '@/core/data/hash'
import { fold, spellingsOf } from '@/core/i18n/text'
import type { Reading } from '@/formats/table/entry-column'
import { LIST_SEPARATOR, textCell } from '@/formats/table/spreadsheet/cells'
import type { Cell } from '@/formats/table/spreadsheet/grid'
import type { Ability } from '@/games/halo/rules/abilities/ability'
import type { HaloEntry } from '@/games/halo/rules/entries'
import { WEAPON_TRAIT_NAMES } from '@/games/halo/rules/weapon-traits'
import { abilities, splitAbilities } from './abilities'
import { readList } from './list'
import { isWord, traits } from './words'

type Bearer = Extract<HaloEntry, { traits: unknown }>

/** What an ability is about, whatever its figures: one for each spelling of its name. */
function subjectsOf(it: Ability): string[] {
  if (it.kind === 'action' || it.kind === 'rule') return spellingsOf(it.name).map(fold)
  const { target, of, what, condition, damageType } = it as Record<string, unknown>
  const when = Object.entries(it.when ?? {}).sort()
  return [JSON.stringify([it.kind, target, of, what, condition, damageType, when])]
}

const isAboutTheSame = (a: Ability, b: Ability): boolean =>
  subjectsOf(a).some((it) => subjectsOf(b).includes(it))

/** A bare name says nothing new of an ability that has it. Anything else takes its place. */
function joined(current: readonly Ability[], next: Ability): Ability[] {
  const at = current.findIndex((it) => isAboutTheSame(it, next))
  if (at < 0) return [...current, next]
  return next.kind === 'rule' && next.text === '' && !next.when ? [...current] : current.with(at, next)
}

/** People list every kind of rule here. One that is no trait joins the entry's abilities, or corrects one. */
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
  const all = others
    .flatMap((piece) => readList(abilities, piece, entry.abilities, reading))
    .filter((it) => !entry.abilities.includes(it))
    .reduce(joined, entry.abilities)
  return {
    traits: sameData(named.toSorted(), entry.traits.toSorted()) ? entry.traits : named,
    ...Object.fromEntries(pieces.flatMap((it) => flagNamed(it) ?? []).map((flag) => [flag, true])),
    ...(!sameData(all, entry.abilities) && { abilities: all }),
  }
}
