<script setup lang="ts" generic="F extends Fight, Preset">
import { useElementVisibility } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import type { Fight } from '@/core/fight/fight'
import { findFighter } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import { inStepWith, underWay } from '@/echo/rules/activation'
import { planCommand, planInFight, planSweep, tableOf, withEcho } from '@/echo/rules/in-fight'
import { withLinesKept } from '@/echo/rules/orders'
import { nextUp } from '@/echo/rules/queue'
import { planFinish, planStep, type EchoPlan } from '@/echo/rules/steps'
import type { Echo } from '@/core/echo/state'
import type { PanelEvents, PanelProps } from '@/echo/ui/panel'
import CombatChoice from './CombatChoice.vue'
import EchoBoard from './EchoBoard.vue'
import EchoReturn from './EchoReturn.vue'
import { provideSession } from './session'
import { useDecks } from '@/echo/ui/decks'

/** ECHO's panel while the user moves its figures. On `resolve`, the game opens its own resolver. */
const props = defineProps<PanelProps<F, Preset>>()
const emit = defineEmits<PanelEvents<Preset>>()

const { fight, edit, act } = props.open
const decks = useDecks()
const table = computed(() => tableOf(fight.value, props.game))
const echo = computed(() => inStepWith(decks.current(props.state), table.value))
const actor = computed(() => findFighter(fight.value, underWay(echo.value)?.figureId))

watch(
  () => actor.value?.id,
  (id) => id && emit('activate', id),
)

const step = (plan: EchoPlan): Promise<boolean> => act(planInFight(fight.value, props.game, echo.value, plan))

/** A correction that changes a figure's orders goes in the log, as a step. */
function save(label: Label, next: Echo): unknown {
  const move = withEcho(fight.value, props.game, next)
  return move.reports.length > 0 ? step(planStep(echo.value, label, () => next)) : edit(label, move.fight)
}

/** The attack may empty a weapon or start a melee, which must not change the line being played. */
async function resolve(actorId: string, targetId: string, preset: Preset): Promise<void> {
  const kept = withLinesKept(echo.value, table.value, ({ done }) => !done)
  if (underWay(kept) !== underWay(echo.value)) await save(msg('echo.orders.line'), kept)
  emit('resolve', actorId, targetId, preset)
}

const board = useTemplateRef('board')
const isInView = useElementVisibility(() => board.value?.$el as HTMLElement | undefined, {
  rootMargin: '-35% 0px 0px',
  initialValue: true,
})

async function finishFromAfar(): Promise<void> {
  await step(planFinish(echo.value, table.value))
  if (nextUp(echo.value, table.value)) void board.value?.show()
}

provideSession({
  echo,
  table,
  command: computed(() => (actor.value ? props.game.command(actor.value) : null)),
  save,
  act: step,
  testCommand: () => actor.value && act(planCommand(fight.value, props.game, echo.value, actor.value)),
  sweepIn: (ids) => act(planSweep(fight.value, props.game, echo.value, ids)),
})
</script>

<template>
  <EchoBoard ref="board" folds :followed-id="followedId" @idle="emit('idle')">
    <template #tools><slot name="tools" /></template>
    <template #combat="{ figure, order }">
      <CombatChoice
        :fight="fight"
        :game="game"
        :figure-id="figure.id"
        :order="order"
        @resolve="(targetId, preset) => resolve(figure.id, targetId, preset)"
      />
    </template>
  </EchoBoard>
  <EchoReturn
    :shown="!!actor && !isInView"
    :finishes="!!underWay(echo)?.row"
    @back="board?.show"
    @finish="finishFromAfar"
  />
</template>
