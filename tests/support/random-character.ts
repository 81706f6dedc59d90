import type { Step } from '@/core/dice/step'
import type { NewId } from '@/core/data/zod'
import { sheetFromDraft } from '@/games/halo/rules/creation/budgets'
import type { Setting } from '@/games/halo/rules/creation/draft'
import { randomDraft, type Wishes } from '@/games/halo/rules/creation/random'
import type { Sheet } from '@/games/halo/rules/sheet'

/** What the wizard makes of a random draft that is accepted as it is. */
export function* randomCharacter(
  setting: Setting,
  wishes: Wishes,
  newId: NewId,
): Step<{ name: string; sheet: Sheet }> {
  const { name, draft } = yield* randomDraft(setting, wishes)
  return { name, sheet: sheetFromDraft(draft, setting, newId) }
}
