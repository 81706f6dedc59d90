import { findListed } from '@/core/catalogue/pack'
import { msg, type Label } from '@/core/i18n/message'
import { hasTalent } from '@/games/halo/rules/build'
import type { EntryOf, HaloCatalogue } from '@/games/halo/rules/entries'
import type { Sheet } from '@/games/halo/rules/sheet'
import { entryNamer, ownedSkill } from '@/games/halo/rules/skills'
import { describePrerequisite, isGroup, type Prerequisite, type PrerequisiteGroup } from './prerequisite'

/** A prerequisite held against a sheet. */
export interface Verdict {
  label: Label
  met: boolean
  /** What the character has instead, where it falls short. */
  instead?: Label | number
  group?: { kind: PrerequisiteGroup['kind']; of: Verdict[] }
}

/** That rank, or a higher one on the same ladder (H160). */
function holdsRank({ build: { rank } }: Sheet, id: string, catalogue: HaloCatalogue): boolean {
  if (!rank) return false
  const wanted = findListed(catalogue, id, 'rank')?.entry
  return rank.entry.id === id || (wanted?.faction === rank.entry.faction && rank.entry.grade >= wanted.grade)
}

/** Scores are read as written on the sheet: a stimulant qualifies nobody (H77). */
export function meets(sheet: Sheet, prerequisite: Prerequisite, catalogue: HaloCatalogue): boolean {
  switch (prerequisite.kind) {
    case 'all':
      return prerequisite.of.every((part) => meets(sheet, part, catalogue))
    case 'any':
      return prerequisite.of.some((part) => meets(sheet, part, catalogue))
    case 'score':
      return sheet.build.scores[prerequisite.id] >= prerequisite.min
    case 'skill':
      return (ownedSkill(sheet, prerequisite.id)?.level ?? 0) >= prerequisite.min
    case 'talent':
      return hasTalent(sheet, prerequisite.id)
    case 'rank':
      return holdsRank(sheet, prerequisite.id, catalogue)
    case 'species':
    case 'career':
      return sheet.build[prerequisite.kind]?.entry.id === prerequisite.id
  }
}

function heldInstead(sheet: Sheet, prerequisite: Prerequisite): Verdict['instead'] {
  if (isGroup(prerequisite) || prerequisite.kind === 'talent') return undefined
  if (prerequisite.kind === 'score') return sheet.build.scores[prerequisite.id]
  if (prerequisite.kind === 'skill') return ownedSkill(sheet, prerequisite.id)?.level
  return sheet.build[prerequisite.kind]?.entry.name
}

function verdictOn(sheet: Sheet, prerequisite: Prerequisite, catalogue: HaloCatalogue): Verdict {
  const label = describePrerequisite(prerequisite, entryNamer(sheet, catalogue))
  const met = meets(sheet, prerequisite, catalogue)
  if (!isGroup(prerequisite))
    return met ? { label, met } : { label, met, instead: heldInstead(sheet, prerequisite) }
  const of = prerequisite.of.map((part) => verdictOn(sheet, part, catalogue))
  return { label, met, group: { kind: prerequisite.kind, of } }
}

export function verdictsOn(sheet: Sheet, talent: EntryOf<'talent'>, catalogue: HaloCatalogue): Verdict[] {
  return talent.prerequisites.map((prerequisite) => verdictOn(sheet, prerequisite, catalogue))
}

/** What is still asked for, as one sentence, or nothing. */
export function stillRequired(name: Label, verdicts: readonly Verdict[]): Label[] {
  const missing = verdicts.flatMap(({ label, met }) => (met ? [] : [label]))
  return missing.length > 0 ? [msg('halo.offer.requires', { name, missing })] : []
}

export function talentUnmet(sheet: Sheet, talent: EntryOf<'talent'>, catalogue: HaloCatalogue): Label[] {
  return stillRequired(talent.name, verdictsOn(sheet, talent, catalogue))
}
