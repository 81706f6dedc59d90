<script setup lang="ts" generic="F extends Fight, Preset">
import { Bot } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import type { Echo } from '@/core/echo/state'
import type { Fight } from '@/core/fight/fight'
import { geometryOf } from '@/core/map/placement'
import type { GameEcho } from '@/echo/rules/in-fight'
import { playsItself } from '@/echo/rules/sides'
import type { OpenFight } from '@/ui/features/fight/context'
import { useGameSimulator } from '@/ui/features/fight/game-simulator'
import IconButton from '@/ui/kit/IconButton.vue'
import { t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import HandBoard from './play/HandBoard.vue'
import { unitOn } from '@/echo/rules/unit'

const AutoBoard = defineAsyncComponent(() => import('./autoplay/AutoBoard.vue'))

/** ECHO's panel in a running fight: it plays by itself on a map, and otherwise tells the user what to do. */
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

const { fight } = props.open
const hasMap = computed(() => geometryOf(fight.value) !== null)
const loaded = useGameSimulator(() => hasMap.value)
const autoplay = computed(() => loaded.value?.simulator.autoplay(loaded.value.setting, newId))
const canPlay = computed(() => !!autoplay.value && playsItself(autoplay.value, fight.value))
const measured = computed(() =>
  autoplay.value ? { ...props.state, unit: unitOn(props.state.unit, autoplay.value.unit) } : props.state,
)
const byHand = ref(false)
</script>

<template>
  <AutoBoard
    v-if="autoplay && canPlay && !byHand"
    :game="autoplay"
    @activate="emit('activate', $event)"
    @idle="emit('idle')"
    @by-hand="byHand = true"
  />
  <HandBoard
    v-else-if="autoplay || !hasMap"
    v-bind="{ ...props, state: measured }"
    @activate="emit('activate', $event)"
    @idle="emit('idle')"
    @resolve="(actorId, targetId, preset) => emit('resolve', actorId, targetId, preset)"
  >
    <template #tools>
      <IconButton v-if="canPlay" :icon="Bot" :label="t('echo.auto.onMap')" @click="byHand = false" />
      <span v-else-if="autoplay?.suits(fight)" class="muted small">{{ t('echo.auto.unplaced') }}</span>
    </template>
  </HandBoard>
</template>
