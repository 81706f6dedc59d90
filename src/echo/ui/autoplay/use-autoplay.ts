import { delay } from 'es-toolkit/promise'
import { computed, onScopeDispose, ref, watchEffect, type ComputedRef, type Ref } from 'vue'
import { CONDITIONS } from '@/core/echo/deck'
import type { Activation } from '@/core/echo/state'
import type { Fight, Fighter, FightPlan } from '@/core/fight/fight'
import { findFighter } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import type { Preview } from '@/core/map/preview'
import { underWay } from '@/echo/rules/activation'
import { correctableOf, planCorrection, type Correction } from '@/echo/rules/autoplay/cards'
import { decide, type Decision } from '@/echo/rules/autoplay/decide'
import type { Autoplay, Choice, Planner } from '@/echo/rules/autoplay/game'
import { Outlook } from '@/echo/rules/autoplay/outlook'
import { readSituation } from '@/echo/rules/autoplay/situation'
import { activationKey, precedentsOf } from '@/echo/rules/autoplay/turns'
import { activationOf } from '@/echo/rules/queue'
import { sidesPlayed } from '@/echo/rules/sides'
import { useDecks } from '@/echo/ui/decks'
import { useFight } from '@/ui/features/fight/context'
import { echoIntent } from '@/ui/features/fight/echo'

/** Between two steps that follow each other unasked, so that the eye can keep up. */
const PAUSE_MS = 220

export interface Autoplayer {
  /** With the latest version of its deck. */
  fight: ComputedRef<Fight>
  decision: ComputedRef<Decision | null>
  /** The user has a counter or a test to play before the turn passes. */
  isOwed: ComputedRef<boolean>
  /** The user's figures that come before ECHO's next, by initiative. */
  precedents: ComputedRef<Fighter[]>
  running: Ref<boolean>
  /** One step: ECHO's own, or another that the user prefers. */
  play(planner?: Planner<Fight>): Promise<boolean>
  playOn(until: 'activation' | 'side'): Promise<void>
  /** The card of the figure about to act, or else the one just drawn. */
  card: ComputedRef<{ activation: Activation; name: string; outlook: Outlook<Fight> | null } | null>
  /** Reads that card another way. */
  correct(change: Correction): void
}

export const sentenceOf = ({ figure }: Decision, { label }: Choice): Label =>
  figure ? msg('echo.auto.sentence', { name: figure.name, does: label }) : label

function previewOf(game: Autoplay, fight: Fight, decision: Decision): Preview {
  const { figure, choice, kind } = decision
  const outlook = figure && kind !== 'duty' ? Outlook.of(game, fight, figure) : null
  const reading = outlook && fight.echo && readSituation(outlook, fight.echo.unit)
  const facts = reading ? CONDITIONS.map((it) => ({ text: reading.facts[it] })) : []
  return {
    notes: [{ text: sentenceOf(decision, choice) }, ...facts],
    badges: figure ? { [figure.seat?.vehicleId ?? figure.id]: { text: msg('command.echo') } } : {},
    marks: kind === 'card' && reading ? reading.marks : choice.marks,
  }
}

/** ECHO playing the open fight on its map. */
export function useAutoplay(game: () => Autoplay): Autoplayer {
  const open = useFight()
  const decks = useDecks()
  const running = ref(false)
  const fight = computed((): Fight => {
    const { value } = open.fight
    const echo = value.echo && decks.current(value.echo)
    return echo === value.echo ? value : { ...value, echo }
  })
  const decision = computed(() => decide(game(), fight.value))
  const isOwed = computed(() => {
    const own = sidesPlayed(fight.value)
    return (
      decision.value?.kind === 'pass' && game().duty(fight.value, (it) => !own.includes(it.sideId)) !== null
    )
  })

  const precedents = computed(() => {
    const { kind, figure } = decision.value ?? {}
    return figure && kind !== 'duty' ? precedentsOf(game(), fight.value, figure) : []
  })

  watchEffect(() => {
    const now = decision.value
    echoIntent.value = now && {
      figureId: now.figure?.id ?? null,
      // Whoever goes first needs the map for their own move.
      preview: precedents.value.length > 0 ? null : previewOf(game(), fight.value, now),
    }
  })
  onScopeDispose(() => ([echoIntent.value, running.value] = [null, false]))

  const card = computed(() => {
    const { echo, round } = fight.value
    const { kind, figure } = decision.value ?? {}
    if (echo?.cycle !== round) return null
    const justDrawn = game().stage(fight.value) === 'orders' ? underWay(echo) : undefined
    const activation = figure && kind === 'order' ? activationOf(echo, figure.id) : justDrawn
    const name = findFighter(fight.value, activation?.figureId)?.name ?? ''
    return activation?.row
      ? { activation, name, outlook: correctableOf(game(), fight.value, activation) }
      : null
  })

  let last: { key: string; label: Label } | undefined

  /** The undo step keeps the name of whoever began it. */
  function act(key: string, name: string | undefined, plan: FightPlan): Promise<boolean> {
    if (last?.key !== key)
      last = { key, label: name === undefined ? plan.title : msg('echo.activation', { name }) }
    return open.actAsPartOf(key, last.label, { ...plan, basis: open.fight.value })
  }

  async function play(planner = decision.value?.choice.plan): Promise<boolean> {
    if (!decision.value || !planner) return false
    return act(decision.value.activation, decision.value.figure?.name, planner(fight.value))
  }

  function correct(change: Correction): void {
    const [{ outlook, name } = {}, now] = [card.value ?? undefined, fight.value]
    if (!outlook || !now.echo) return
    void act(
      activationKey(game(), now, outlook.figure.id),
      name,
      planCorrection(now, now.echo, outlook, change),
    )
  }

  async function playOn(until: 'activation' | 'side'): Promise<void> {
    if (running.value) return
    running.value = true
    const [{ round }, first] = [fight.value, decision.value]
    // By letting it play, the user has waived the turns of those who came first, and of nobody else.
    const waived = precedents.value.map(({ id }) => id)
    const goesOn = (): boolean =>
      !isOwed.value &&
      precedents.value.every(({ id }) => waived.includes(id)) &&
      fight.value.round === round &&
      (until === 'side' ? decision.value !== null : decision.value?.activation === first?.activation)
    while ((await play()) && goesOn()) {
      const left = fight.value
      await delay(PAUSE_MS)
      // An undo, or a move by hand, takes the fight back from it.
      if (!running.value || fight.value !== left) break
    }
    running.value = false
  }

  return { fight, decision, isOwed, precedents, running, play, playOn, card, correct }
}
