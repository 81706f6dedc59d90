<script setup lang="ts">
import { computed } from 'vue'
import { drawingOf, INKS, type Drawing } from '@/core/map/drawing'
import type { BattleMap, Layout } from '@/core/map/map'
import type { MapRules } from '@/core/map/map-rules'
import { toTenth } from '@/core/map/plane'
import { t } from '@/ui/kit/i18n'
import MapShapes from '@/ui/kit/map/MapShapes.vue'
import { mapName } from './maps'
import { usePicture } from './use-picture'

const THINNER = 0.45

/** A map's thumbnail, as a button. The slot is for its menu. */
const props = defineProps<{ map: Layout & Partial<BattleMap>; unit: MapRules['unit']; current?: boolean }>()
defineEmits<{ pick: [] }>()

const whole = computed(() => ({ game: '', campaignId: '', pictureId: null, ...props.map }))
const picture = usePicture(() => whole.value)
const drawing = computed((): Drawing => {
  const { shapes, ...size } = drawingOf({ ...whole.value, grid: { kind: 'none', size: 1 } }, () => '')
  const thin = shapes.map((it) => ({
    ...it,
    width: it.width && it.width * THINNER,
    dash: it.dash?.map((length) => length * THINNER),
  }))
  return { ...size, shapes: thin, captions: [] }
})
</script>

<template>
  <li class="card surface">
    <button type="button" class="hoverable" :aria-current="current || undefined" @click="$emit('pick')">
      <svg :viewBox="`0 0 ${map.width} ${map.height}`" aria-hidden="true">
        <rect
          :width="map.width"
          :height="map.height"
          :style="{ fill: `light-dark(${INKS.ground.join()})` }"
        />
        <image
          v-if="picture"
          :href="picture"
          :width="map.width"
          :height="map.height"
          preserveAspectRatio="none"
        />
        <MapShapes :drawing="drawing" :scale="1" />
      </svg>
      <span class="words">
        <span class="strong truncate">{{ mapName(map) }}</span>
        <span class="muted small">
          {{
            t('map.extent', {
              width: toTenth(map.width),
              height: t(`map.length.${unit}`, { length: toTenth(map.height) }),
            })
          }}
        </span>
      </span>
    </button>
    <span class="corner"><slot /></span>
  </li>
</template>

<style scoped>
.card {
  position: relative;
}
.card:hover,
.card:has([aria-current]) {
  border-color: var(--accent);
}
.card > button {
  display: block;
  width: 100%;
}
.card > button > svg {
  display: block;
  width: 100%;
  aspect-ratio: 8 / 5;
  border-bottom: 1px solid var(--line);
  background: var(--rail);
}
.words {
  display: grid;
  padding: var(--space-3) 36px var(--space-3) var(--space-4);
}
.corner {
  position: absolute;
  right: var(--space-2);
  bottom: var(--space-4);
}
</style>
