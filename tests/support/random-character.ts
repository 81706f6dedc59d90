import type { Step } from '@/rules/core/step'
import type { NewId } from '@/rules/core/zod'
import { sheetFromDraft } from '@/rules/halo/creation/budgets'
import type { Setting } from '@/rules/halo/creation/draft'
import { randomDraft, type Wishes } from '@/rules/halo/creation/random'
import type { Sheet } from '@/rules/halo/sheet'

/** What the wizard makes of a random draft that is accepted as it is. */
export function* randomCharacter(
  setting: Setting,
  wishes: Wishes,
  newId: NewId,
): Step<{ name: string; sheet: Sheet }> {
  const { name, draft } = yield* randomDraft(setting, wishes)
  return { name, sheet: sheetFromDraft(draft, setting, newId) }
}
