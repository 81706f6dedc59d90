<script setup lang="ts" generic="F extends Fight, Preset">
import { Bot } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import type { Fight } from '@/core/fight/fight'
import { geometryOf } from '@/core/map/placement'
import { playsItself } from '@/echo/rules/sides'
import type { PanelEvents, PanelProps } from '@/echo/ui/panel'
import { useGameSimulator } from '@/ui/features/fight/game-simulator'
import IconButton from '@/ui/kit/IconButton.vue'
import { t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import HandBoard from './play/HandBoard.vue'
import { unitOn } from '@/echo/rules/unit'

const AutoBoard = defineAsyncComponent(() => import('./autoplay/AutoBoard.vue'))

/** ECHO's panel in a running fight: it plays by itself on a map, and otherwise tells the user what to do. */
const props = defineProps<PanelProps<F, Preset>>()
const emit = defineEmits<PanelEvents<Preset>>()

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
    @waits="emit('waits', $event)"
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
