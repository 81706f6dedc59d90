import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { createContext } from 'reka-ui'
import { msg, type Label } from '@/core/i18n/message'
import { run, seededDice, type Dice } from '@/core/dice/step'
import { breachesOf, sheetFromDraft, type Breach } from '@/games/halo/rules/creation/budgets'
import { blankDraft, type Draft, type Setting, type Stage } from '@/games/halo/rules/creation/draft'
import { planOf, type Plan } from '@/games/halo/rules/creation/plan'
import { randomDraft, randomStage } from '@/games/halo/rules/creation/random'
import { provideCharacter, type OpenCharacter } from '@/ui/features/character/context'
import { openDraft } from '@/ui/features/character/draft'
import { language, nameOf } from '@/ui/kit/i18n'
import { newId, newSeed } from '@/ui/kit/ids'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { useGame } from '@/ui/features/workspace/use-game'
import { Namer } from '@/games/halo/rules/npcs/names'
import { useRoster } from '@/ui/features/workspace/roster'

export interface Wizard extends OpenCharacter<Draft> {
  setting: ComputedRef<Setting>
  draft: ComputedRef<Draft>
  plan: ComputedRef<Plan>
  breaches: ComputedRef<Breach[]>
  /** Stands in for a name left empty. */
  suggestName(plan: Plan): string
  /** The option under the pointer, and the draft that choosing it would give. */
  preview: ShallowRef<{ name: Label; draft: Draft } | null>
  choose(draft: Draft): void
  goTo(stage: Stage): void
  surpriseStage(): void
  surpriseAll(): void
  discard(): void
  finish(): Promise<void>
}

const [useWizard, share] = createContext<Wizard>('CreationWizard')
export { useWizard }

export function provideWizard(): Wizard {
  const workspace = useWorkspace()
  const router = useRouter()
  const open = openDraft(blankDraft())
  const dice = seededDice(newSeed())
  const nameSeed = newSeed()

  const { setting } = useGame('halo')
  const draft = computed(() => open.character.value.sheet)
  const plan = computed(() => planOf(draft.value, setting.value))
  const breaches = computed(() => breachesOf(plan.value, setting.value))
  const roster = useRoster()

  function freeName({ origins: { species } }: Plan, from: Dice): string {
    const taken = [...roster.summaries.values()].map(({ name }) => name)
    return (species && new Namer(taken, language.value).personal(species, from)) ?? ''
  }
  const suggestName = (shown: Plan): string => freeName(shown, seededDice(nameSeed))
  const preview: Wizard['preview'] = shallowRef(null)
  watch(draft, () => (preview.value = null))

  const choose = (next: Draft): void => open.edit(msg(`halo.stage.${next.stage}`), { sheet: next })
  const goTo = (stage: Stage): void => choose({ ...draft.value, stage })

  function surpriseStage(): void {
    const { stage } = draft.value
    const sheet = run(randomStage(draft.value, stage, setting.value), dice)
    const naming = stage === 'identity' ? { name: freeName(plan.value, dice) } : {}
    open.edit(msg('halo.creation.surprise'), { sheet, ...naming })
  }

  function surpriseAll(): void {
    const { draft: drawn } = run(randomDraft(setting.value), dice)
    const name = freeName(planOf(drawn, setting.value), dice)
    open.edit(msg('halo.creation.surpriseAll'), { name, sheet: { ...drawn, stage: 'identity' } })
  }

  function discard(): void {
    workspace.commitWithUndoOffer({ label: msg('halo.creation.discarded'), remove: [open.id] })
  }

  let finishing = false
  async function finish(): Promise<void> {
    // A second click before the sheet opens would make a second character, from the blank draft.
    if (finishing) return
    const id = newId()
    const name = open.character.value.name.trim() || suggestName(plan.value)
    const data = { ...open.character.value, name, sheet: sheetFromDraft(draft.value, setting.value, newId) }
    const label = msg('halo.creation.created', { name: nameOf(data) })
    workspace.commit({ label, put: [{ id, type: 'character', data }], remove: [open.id] })
    finishing = true
    await router.push({ name: 'character', params: { id } }).finally(() => (finishing = false))
  }

  const state = { setting, draft, plan, breaches, suggestName, preview }
  const wizard = { ...open, ...state, choose, goTo, surpriseStage, surpriseAll, discard, finish }
  provideCharacter(open)
  return share(wizard)
}
