import { computed, type ComputedRef } from 'vue'
import type { Report } from '@/rules/core/log'
import { msg, type Label } from '@/rules/core/message'
import type { Step } from '@/rules/core/step'
import type { Check } from '@/rules/halo/checks'
import type { HaloCatalogue } from '@/rules/halo/entries'
import type { Outcome } from '@/rules/halo/health'
import { rollCheck } from '@/rules/halo/rolls'
import type { Rules } from '@/rules/halo/ruleset'
import type { Sheet, Subject } from '@/rules/halo/sheet'
import { useCharacter, type EditExtras, type OpenCharacter } from '@/ui/character/context'
import { useCampaign } from '@/ui/stores/campaign'
import { useDice } from '@/ui/stores/dice'
import { useToasts } from '@/ui/stores/toasts'

export interface HaloSheet extends OpenCharacter<Sheet> {
  sheet: ComputedRef<Sheet>
  subject: ComputedRef<Subject>
  catalogue: ComputedRef<HaloCatalogue>
  change(label: Label, sheet: Sheet, extras?: EditExtras): void
  /** Keeps what a rule did, and logs its events. */
  apply(title: Label, outcome: Outcome): void
  /** Plays a step's dice, then applies it. Tells whether the user went through with it. */
  play(title: Label, step: Step<Outcome>): Promise<boolean>
  roll(check: Check): void
  /** Goes ahead at once, or says what the rules have against it and offers to overrule them. */
  unlessBarred(obstacles: Label[], goAhead: () => unknown): void
}

export function useSheet(open: OpenCharacter<Sheet> = useCharacter<Sheet>()): HaloSheet {
  const campaign = useCampaign()
  const dice = useDice()
  const toasts = useToasts()
  const sheet = computed(() => open.character.value.sheet)
  const subject = computed(() => ({ sheet: sheet.value, rules: campaign.current.ruleset as Rules }))

  function change(label: Label, next: Sheet, extras?: EditExtras): void {
    open.edit(label, { sheet: next }, extras)
  }

  function apply(title: Label, { sheet: next, events }: Outcome): void {
    const report: Report = { title, roll: null, events }
    change(title, next, { reports: [report] })
  }

  async function play(title: Label, step: Step<Outcome>): Promise<boolean> {
    const played = await dice.play(step)
    if (played) apply(title, played.result)
    return played !== null
  }

  function unlessBarred(obstacles: Label[], goAhead: () => unknown): void {
    if (obstacles.length === 0) return void goAhead()
    const action = { label: msg('common.overrule'), run: goAhead }
    toasts.show(msg('common.barred', { obstacles }), { tone: 'warning', action })
  }

  function roll(check: Check): void {
    unlessBarred(check.obstacles, async () => {
      const played = await dice.play(rollCheck(check, null))
      if (!played) return
      const report = { title: check.label, roll: { ...played.result, typed: played.typed }, events: [] }
      open.edit(msg('log.rolled', { what: check.label }), {}, { reports: [report] })
    })
  }

  const catalogue = computed(() => campaign.catalogue as HaloCatalogue)
  return { ...open, sheet, subject, catalogue, change, apply, play, roll, unlessBarred }
}
