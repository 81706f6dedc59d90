<script setup lang="ts">
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { reach } from '@/games/halo/rules/fight/moves'
import type { HaloFighter } from '@/games/halo/rules/fight/state'
import { SPEEDS, type Speed } from '@/games/halo/rules/vocabulary'
import SelectField from '@/ui/kit/SelectField.vue'
import { t } from '@/ui/kit/i18n'
import { useArena } from '@/games/halo/ui/fight/arena'

/** The speed at which a figure is dragged. Null takes the least that gets there. */
const props = defineProps<{ fighter: HaloFighter }>()
const speed = defineModel<Speed | null>({ required: true })

const arena = useArena()
const choices = computed(() => [
  { value: null, text: t('halo.map.speed.auto') },
  ...SPEEDS.map((value) => {
    const metres = reach(props.fighter, 'fullMove', value, arena.value.rules).value
    return { value, text: t('halo.map.speedWithReach', { speed: msg(`halo.speed.${value}`), metres }) }
  }),
])
</script>

<template>
  <label class="row small">
    <span class="muted">{{ t('halo.map.speed') }}</span>
    <SelectField v-model="speed" class="grow" :label="t('halo.map.speed')" :choices="choices" />
  </label>
</template>

<style scoped>
span {
  white-space: nowrap;
}
</style>
