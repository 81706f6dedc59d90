<script setup lang="ts" generic="F extends Fight, Preset">
import { computed, watch } from 'vue'
import type { Fight } from '@/rules/core/fight'
import { findFighter } from '@/rules/core/fighters'
import { msg } from '@/rules/core/message'
import { inStepWith, underWay } from '@/rules/echo/activation'
import { sweepIn, tableOf, testCommand, withEcho, type GameEcho } from '@/rules/echo/in-fight'
import type { Echo } from '@/rules/echo/state'
import { useFight } from '@/ui/fights/context'
import CombatChoice from './play/CombatChoice.vue'
import EchoBoard from './play/EchoBoard.vue'
import { provideSession } from './play/session'

/** ECHO's panel in a running fight. On `resolve`, the game opens its own resolver. */
const props = defineProps<{ game: GameEcho<F, Preset>; state: Echo }>()
const emit = defineEmits<{
  activate: [actorId: string]
  resolve: [actorId: string, targetId: string, preset: Preset]
}>()

const { fight, edit, apply, play } = useFight<F>()
const table = computed(() => tableOf(fight.value, props.game))
const echo = computed(() => inStepWith(props.state, table.value))
const actor = computed(() => findFighter(fight.value, underWay(echo.value)?.figureId))

watch(
  () => actor.value?.id,
  (id) => id && emit('activate', id),
)

provideSession({
  echo,
  table,
  command: computed(() => (actor.value ? props.game.command(actor.value) : null)),
  save(label, next) {
    const move = withEcho(fight.value, props.game, next)
    if (move.reports.length > 0) apply(label, move)
    else edit(label, move.fight)
  },
  async testCommand() {
    if (actor.value) await play(msg('echo.command'), testCommand(props.game, echo.value, actor.value))
  },
  sweepIn: (ids) => play(msg('echo.log.group'), sweepIn(fight.value, props.game, echo.value, ids)),
})
</script>

<template>
  <EchoBoard folds>
    <template #combat="{ figure, order }">
      <CombatChoice
        :game="game"
        :figure-id="figure.id"
        :order="order"
        @resolve="(targetId, preset) => emit('resolve', figure.id, targetId, preset)"
      />
    </template>
  </EchoBoard>
</template>
