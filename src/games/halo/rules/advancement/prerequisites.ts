import { msg, type Label } from '@/core/i18n/message'
import { hasTalent } from '@/games/halo/rules/build'
import type { EntryOf, HaloCatalogue } from '@/games/halo/rules/entries'
import type { Sheet } from '@/games/halo/rules/sheet'
import { ownedSkill } from '@/games/halo/rules/skills'
import { CHARACTERISTICS } from '@/games/halo/rules/vocabulary'

export interface Prerequisite {
  label: Label
  met: boolean
}

/** Scores are read as written on the sheet: a stimulant qualifies nobody (H77). */
export function prerequisites(
  sheet: Sheet,
  talent: EntryOf<'talent'>,
  catalogue: HaloCatalogue,
): Prerequisite[] {
  const nameOf = (id: string): Label => catalogue.get(id)?.entry.name ?? id
  return [
    ...CHARACTERISTICS.flatMap((key) => {
      const value = talent.requiredScores[key]
      if (value === undefined) return []
      const label = msg('halo.block.pair', { name: msg(`halo.characteristic.${key}`), value })
      return { label, met: sheet.build.scores[key] >= value }
    }),
    ...talent.requiredSkills.map((id) => ({
      label: nameOf(id),
      met: (ownedSkill(sheet, id)?.level ?? 0) > 0,
    })),
    ...talent.requiredTalents.map((id) => ({ label: nameOf(id), met: hasTalent(sheet, id) })),
  ]
}

/** What the talent still asks for, as one sentence, or nothing. */
export function talentUnmet(sheet: Sheet, talent: EntryOf<'talent'>, catalogue: HaloCatalogue): Label[] {
  const missing = prerequisites(sheet, talent, catalogue).flatMap(({ label, met }) => (met ? [] : [label]))
  return missing.length > 0 ? [msg('halo.offer.requires', { name: talent.name, missing })] : []
}
