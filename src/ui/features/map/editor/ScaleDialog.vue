<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Layout } from '@/core/map/map'
import type { MapRules } from '@/core/map/map-rules'
import { toTenth } from '@/core/map/plane'
import { scaleRange } from '@/core/map/scale'
import AppDialog from '@/ui/kit/AppDialog.vue'
import { t } from '@/ui/kit/i18n'
import NumberField from '@/ui/kit/NumberField.vue'

/** Asks what a line or a square really measures. `length` is what it measures now. */
const props = defineProps<{ map: Layout; unit: MapRules['unit']; of: 'line' | 'square'; length: number }>()
defineEmits<{ close: []; scale: [factor: number] }>()

const HUNDREDTHS = 100
const real = ref(Math.round(props.length * HUNDREDTHS) / HUNDREDTHS)
const range = computed(() => {
  const { least, most } = scaleRange(props.map)
  const length = props.length * HUNDREDTHS
  return { min: Math.ceil(least * length) / HUNDREDTHS, max: Math.floor(most * length) / HUNDREDTHS }
})
const size = computed(() => {
  const [width = 0, length = 0] = [props.map.width, props.map.height].map((it) =>
    toTenth((it * real.value) / props.length),
  )
  return t('map.extent', { width, height: t(`map.length.${props.unit}`, { length }) })
})
</script>

<template>
  <AppDialog
    :title="t('making.tool.scale')"
    :submit-label="t('making.scale.set')"
    @close="$emit('close')"
    @submit="$emit('scale', real / length)"
  >
    <label class="field">
      <span class="label">{{ t(`making.scale.${of}`, { unit }) }}</span>
      <NumberField
        v-model="real"
        v-bind="range"
        decimals
        autofocus
        :label="t(`making.scale.${of}`, { unit })"
      />
    </label>
    <p class="muted" aria-live="polite">{{ t('making.scale.result', { size }) }}</p>
  </AppDialog>
</template>

<style scoped>
.field {
  --width: 100px;
}
</style>
