<script setup lang="ts">
import type { Tone } from '@/core/map/preview'
import MapToken from '@/ui/kit/map/MapToken.vue'
import PortraitImage from '@/ui/features/workspace/PortraitImage.vue'
import type { Token } from './tokens'

/** Its props are plain values, so that a drag draws again only the tokens that it changes. */
defineProps<{ token: Token; part?: 'actor' | 'target'; badge?: string; tone?: Tone; isStop: boolean }>()
</script>

<template>
  <MapToken
    v-bind="token.look"
    :class="part"
    :data-figure="token.id"
    :data-accent="token.emblem.likeness.accent"
  >
    <PortraitImage :portrait-id="token.portraitId" :emblem="token.emblem" />
    <template #over>
      <button
        class="grip"
        :tabindex="isStop ? 0 : -1"
        :aria-label="token.spoken"
        :aria-pressed="part !== undefined"
        data-stop
      />
      <span v-if="badge" class="badge" :style="{ background: `var(--${tone ?? 'text'})` }">{{ badge }}</span>
    </template>
  </MapToken>
</template>

<style scoped>
.grip {
  position: absolute;
  inset: -1px;
  padding: 0;
  border: 0;
  border-radius: inherit;
  background: none;
  cursor: grab;
  outline-offset: 6px;
}
.token:is(.actor, .target) {
  z-index: 3;
  outline: 2px solid var(--text);
  outline-offset: 2px;
}
.token.target {
  outline-style: dashed;
}
.token:has(.badge) {
  z-index: 4;
}
.actor :deep(.nose) {
  cursor: alias;
  pointer-events: auto;
}
.badge {
  position: absolute;
  top: calc(100% - 11px);
  left: 50%;
  translate: -50%;
  padding: 0 2px;
  border-radius: var(--radius);
  color: var(--on-accent);
  font: 600 var(--text-1) / 11px var(--display);
  white-space: nowrap;
  pointer-events: none;
}
</style>
