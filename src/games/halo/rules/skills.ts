import { copyOf, type Copy } from '@/core/catalogue/entry'
import { findByRole, listedOfKind } from '@/core/catalogue/pack'
import type { Text } from '@/core/i18n/text'
import type { EntryOf, HaloCatalogue } from './entries'
import type { OwnedSkill, Sheet } from './sheet'
import type { SkillLevel } from './vocabulary'

/** A skill that the character has, or one from the catalogue at level 0, which has no uid. */
export type SkillRow = Copy<EntryOf<'skill'>> & { uid: string | null; level: SkillLevel }

export function ownedSkill(sheet: Sheet, id: string): OwnedSkill | undefined {
  return sheet.build.skills.find(({ entry }) => entry.id === id)
}

const untrainedRows = new WeakMap<HaloCatalogue, SkillRow[]>()

/** Kept per catalogue, since copying an entry hashes it. */
function untrainedIn(catalogue: HaloCatalogue): SkillRow[] {
  const rows =
    untrainedRows.get(catalogue) ??
    listedOfKind(catalogue, 'skill').map((listed): SkillRow => ({ ...copyOf(listed), uid: null, level: 0 }))
  untrainedRows.set(catalogue, rows)
  return rows
}

export function skillRows(sheet: Sheet, catalogue: HaloCatalogue): SkillRow[] {
  const untrained = untrainedIn(catalogue).filter(({ entry }) => !ownedSkill(sheet, entry.id))
  return [...sheet.build.skills, ...untrained]
}

/** The skill that a rule calls for, even if the campaign hides it. */
export function skillWithRole(
  sheet: Sheet,
  catalogue: HaloCatalogue,
  role: EntryOf<'skill'>['role'],
): SkillRow | undefined {
  const offered = skillRows(sheet, catalogue).find(({ entry }) => entry.role === role)
  const hidden = offered ? undefined : findByRole(catalogue, 'skill', (entry) => entry.role === role)
  return hidden && !ownedSkill(sheet, hidden.entry.id) ? { ...copyOf(hidden), uid: null, level: 0 } : offered
}

/** Whether the rules let the character attempt it (I.2.6). */
export function isUsable({ entry, level }: SkillRow): boolean {
  return level > 0 || !entry.advanced
}

export function hasSkillRole(sheet: Sheet, role: EntryOf<'skill'>['role']): boolean {
  return sheet.build.skills.some(({ entry, level }) => entry.role === role && level > 0)
}

/** Names the skill or the condition that an effect or an ability points at, even once no pack has it. */
export function entryNamer(sheet: Sheet | null, catalogue: HaloCatalogue): (id: string) => Text {
  return (id) => ((sheet && ownedSkill(sheet, id)) ?? catalogue.get(id))?.entry.name ?? id
}
