<script setup lang="ts" generic="F extends Fight, Preset">
import { useElementVisibility } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import type { Fight } from '@/core/fight/fight'
import { findFighter } from '@/core/fight/fighters'
import { msg, type Label } from '@/core/i18n/message'
import { finish, inStepWith, underWay } from '@/echo/rules/activation'
import { sweepIn, tableOf, testCommand, withEcho, type GameEcho } from '@/echo/rules/in-fight'
import { withLinesKept } from '@/echo/rules/orders'
import { nextUp } from '@/echo/rules/queue'
import type { Echo } from '@/core/echo/state'
import type { OpenFight } from '@/ui/features/fight/context'
import CombatChoice from './play/CombatChoice.vue'
import EchoBoard from './play/EchoBoard.vue'
import EchoReturn from './play/EchoReturn.vue'
import { provideSession } from './play/session'

/** ECHO's panel in a running fight. On `resolve`, the game opens its own resolver. */
const props = defineProps<{
  open: OpenFight<F>
  game: GameEcho<F, Preset>
  state: Echo
  followedId?: string
}>()
const emit = defineEmits<{
  activate: [actorId: string]
  /** ECHO has nobody more to play in this turn. */
  idle: []
  resolve: [actorId: string, targetId: string, preset: Preset]
}>()

const { fight, edit, apply, play } = props.open
const table = computed(() => tableOf(fight.value, props.game))
const echo = computed(() => inStepWith(props.state, table.value))
const actor = computed(() => findFighter(fight.value, underWay(echo.value)?.figureId))

watch(
  () => actor.value?.id,
  (id) => id && emit('activate', id),
)

function save(label: Label, next: Echo): void {
  const move = withEcho(fight.value, props.game, next)
  if (move.reports.length > 0) apply(label, move)
  else edit(label, move.fight)
}

/** The attack may empty a weapon or start a melee, which must not change the line being played. */
function resolve(actorId: string, targetId: string, preset: Preset): void {
  const kept = withLinesKept(echo.value, table.value, ({ done }) => !done)
  if (underWay(kept) !== underWay(echo.value)) save(msg('echo.orders.line'), kept)
  emit('resolve', actorId, targetId, preset)
}

const board = useTemplateRef('board')
const isInView = useElementVisibility(() => board.value?.$el as HTMLElement | undefined, {
  rootMargin: '-35% 0px 0px',
  initialValue: true,
})

function finishFromAfar(): void {
  save(msg('echo.finish'), finish(echo.value, table.value))
  if (nextUp(echo.value, table.value)) void board.value?.show()
}

provideSession({
  echo,
  table,
  command: computed(() => (actor.value ? props.game.command(actor.value) : null)),
  save,
  async testCommand() {
    if (actor.value) await play(msg('echo.command'), testCommand(props.game, echo.value, actor.value))
  },
  sweepIn: (ids) => play(msg('echo.log.group'), sweepIn(fight.value, props.game, echo.value, ids)),
})
</script>

<template>
  <EchoBoard ref="board" folds :followed-id="followedId" @idle="emit('idle')">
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
