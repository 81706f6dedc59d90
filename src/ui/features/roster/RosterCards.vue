<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { chunk } from 'es-toolkit/array'
import { computed, useTemplateRef } from 'vue'
import { useVirtualRows } from '@/ui/kit/virtual-rows'
import { useListing } from '@/ui/features/cast/listing'
import RosterCard from './RosterCard.vue'

const ROW_HEIGHT = 150
const NARROWEST_CARD = 330

const listing = useListing()
const scroller = useTemplateRef('scroller')
const { width } = useElementSize(scroller)
const across = computed(() => Math.max(1, Math.floor(width.value / NARROWEST_CARD)))
const lines = computed(() => (width.value === 0 ? [] : chunk(listing.rows, across.value)))
const { visible, height } = useVirtualRows(
  scroller,
  () => lines.value,
  ROW_HEIGHT,
  [listing.filters, () => listing.order],
  { perFrame: 1 },
)
</script>

<template>
  <div ref="scroller" class="scroller">
    <div class="cards" role="list" :style="{ height, '--across': across }">
      <div
        v-for="{ index, top, row, waiting } in visible"
        :key="index"
        v-bind="waiting"
        class="line"
        :style="{ top }"
      >
        <RosterCard v-for="(summary, slot) in row" :key="slot" :summary="summary" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  overflow: hidden auto;
  contain: strict;
}
.cards {
  position: relative;
}
.line {
  position: absolute;
  display: grid;
  grid-template-columns: repeat(var(--across), minmax(0, 1fr));
  gap: var(--space-5);
  width: 100%;
  height: 138px;
}
</style>
