import { computed, provide, type ComputedRef } from 'vue'
import type { Adjustment } from '@/core/explain/explained'
import { msg, type Label } from '@/core/i18n/message'
import type { Ruleset } from '@/core/explain/ruleset'
import { ADJUSTER } from '@/ui/kit/adjuster'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useCharacter, type EditExtras, type OpenCharacter } from './context'

/** What every game's sheet screen starts from. */
export interface OpenSheet<Sheet, Rules extends Ruleset = Ruleset> extends OpenCharacter<Sheet> {
  sheet: ComputedRef<Sheet>
  rules: ComputedRef<Rules>
  subject: ComputedRef<{ sheet: Sheet; rules: Rules }>
  change(label: Label, sheet: Sheet, extras?: EditExtras): void
}

export function useOpenSheet<Sheet, Rules extends Ruleset = Ruleset>(
  open = useCharacter<Sheet>(),
): OpenSheet<Sheet, Rules> {
  const campaign = useCampaign()
  const sheet = computed(() => open.character.value.sheet)
  const rules = computed(() => campaign.current.ruleset as Rules)
  return {
    ...open,
    sheet,
    rules,
    subject: computed(() => ({ sheet: sheet.value, rules: rules.value })),
    change: (label, next, extras) => open.edit(label, { sheet: next }, extras),
  }
}

/** Lets each explained number below take named adjustments. The game says where its sheet keeps them. */
export function provideAdjuster<Sheet>(
  read: (sheet: Sheet) => Adjustment[],
  write: (sheet: Sheet, adjustments: Adjustment[]) => Sheet,
): void {
  const { sheet, change } = useOpenSheet<Sheet>()
  const all = computed(() => read(sheet.value))
  const keep = (label: Label, adjustments: Adjustment[]): void =>
    change(label, write(sheet.value, adjustments))
  provide(ADJUSTER, {
    list: (figure) => all.value.filter((it) => it.figure === figure),
    add: (to, added) => keep(msg('adjust.added', { to: to.label }), [...all.value, added]),
    remove: ({ uid, name }) =>
      keep(
        msg('history.removed', { name }),
        all.value.filter((it) => it.uid !== uid),
      ),
  })
}
