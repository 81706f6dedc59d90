<script setup lang="ts">
import { computed } from 'vue'
import type { BattleMap, Layout } from '@/core/map/map'
import type { MapRules } from '@/core/map/map-rules'
import { toTenth } from '@/core/map/plane'
import { t } from '@/ui/kit/i18n'
import MapThumbnail from './MapThumbnail.vue'
import { mapName } from './maps'

/** A map's thumbnail, as a button. The slot is for its menu. */
const props = defineProps<{ map: Layout & Partial<BattleMap>; unit: MapRules['unit']; current?: boolean }>()
defineEmits<{ pick: [] }>()

const whole = computed(() => ({ game: '', campaignId: '', pictureId: null, ...props.map }))
</script>

<template>
  <li class="card surface">
    <button type="button" class="hoverable" :aria-current="current || undefined" @click="$emit('pick')">
      <MapThumbnail :map="whole" />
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
  --thumbnail-width: 100%;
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
