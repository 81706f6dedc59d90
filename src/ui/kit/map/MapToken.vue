<script setup lang="ts">
import type { Place } from '@/core/map/in-play'
import { healthTone } from '@/ui/kit/health-tone'
import { pinnedAt } from './placing'

/** A figure on a `MapView`. Its slot is its portrait. A friend is round and a foe square, so colour is never alone. */
defineProps<{
  place: Place
  radius: number
  friendly: boolean
  /** Tells two hostile sides apart. */
  rank?: number
  /** The share that is left, where it may be known. */
  health?: number
  /** Its number, or its initials. */
  tag?: string
  /** How many conditions it has. */
  conditions?: number
  aboard?: number
  out?: boolean
  unseen?: boolean
  current?: boolean
}>()

const HOSTILE_TONES = ['bad', 'warn', 'good', 'muted']
</script>

<template>
  <span
    class="token on-map"
    :class="{ friendly, out, unseen, current }"
    :style="{
      ...pinnedAt(place),
      '--radius': radius,
      '--side': `var(--${friendly ? 'shield' : HOSTILE_TONES[(rank ?? 0) % HOSTILE_TONES.length]})`,
    }"
  >
    <span v-if="!out" class="facing" :style="{ rotate: `${place.facing}deg` }"><span class="nose" /></span>
    <span class="face"><slot /></span>
    <span
      v-if="health !== undefined && !out"
      class="health"
      :style="{ '--share': `${health * 100}%`, color: `var(--${healthTone(health)})` }"
    />
    <span v-if="tag" class="corner number">{{ tag }}</span>
    <span v-if="conditions && !out" class="corner conditions">{{ conditions > 1 ? conditions : '!' }}</span>
    <span v-if="aboard" class="corner aboard">+{{ aboard }}</span>
    <slot name="over" />
  </span>
</template>

<style scoped>
.token {
  --across: max(var(--least-token, 20px), var(--radius) * 2 * var(--scale));
  width: var(--across);
  height: var(--across);
  /* Centred without a transform, of which each costs every frame something. */
  margin: calc(var(--across) / -2);
  --centring: none;
  border-radius: 18%;
}
/* Its parts are stacked, and not the whole, so that a neighbour does not cover its tag. */
.token > :deep(*) {
  z-index: 2;
}
.token > .corner {
  z-index: 3;
  pointer-events: none;
}
.friendly {
  border-radius: 50%;
}
.face {
  --size: calc(var(--across) - 4px);
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  overflow: hidden;
  border: 2px solid var(--side);
  border-radius: inherit;
  background: var(--sunken);
}
.face > :deep(*) {
  clip-path: none;
}
.current .face {
  box-shadow: 0 0 0 2px var(--accent);
}
.unseen .face {
  border-style: dashed;
  opacity: 0.65;
}
.out {
  z-index: 1;
}
.out .face {
  border-color: var(--muted);
  opacity: 0.55;
}
.out::after {
  content: '';
  z-index: 2;
  position: absolute;
  inset: 15%;
  background:
    linear-gradient(45deg, transparent 44%, var(--muted) 0 56%, transparent 0),
    linear-gradient(-45deg, transparent 44%, var(--muted) 0 56%, transparent 0);
}
.facing {
  position: absolute;
  inset: -6px;
  pointer-events: none;
}
.nose {
  position: absolute;
  top: calc(50% - 5px);
  right: 0;
  width: 8px;
  height: 10px;
  background: var(--side);
  clip-path: polygon(0 0, 100% 50%, 0 100%);
}
.health {
  position: absolute;
  inset: auto 1px -4px;
  height: 3px;
  background: linear-gradient(90deg, currentColor var(--share), var(--line-strong) 0);
}
.corner {
  position: absolute;
  min-width: 10px;
  padding-inline: 1px;
  border-radius: 2px;
  background: var(--text);
  color: var(--ground);
  font: 600 var(--text-1) / 10px var(--display);
  text-align: center;
}
.number {
  top: -4px;
  left: -4px;
}
.conditions {
  top: -4px;
  right: -4px;
  border-radius: 6px;
  background: var(--warn);
}
.aboard {
  right: -4px;
  bottom: 0;
  background: var(--side);
}
</style>
