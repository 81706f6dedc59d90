<script setup lang="ts">
import type { PublicFigure } from '@/core/secrets/fight-projection'
import { healthTone } from '@/ui/kit/health-tone'
import EmblemImage from '@/ui/kit/EmblemImage.vue'
import MeterBar from '@/ui/kit/MeterBar.vue'

defineProps<{ figure: PublicFigure<string>; portrait?: string }>()
</script>

<template>
  <li :class="{ friendly: figure.friendly, out: figure.out }" :aria-current="figure.current">
    <span class="face" aria-hidden="true" :data-accent="figure.accent">
      <img v-if="portrait" :src="portrait" alt="" />
      <EmblemImage v-else :emblem="figure.emblem" />
    </span>
    <div class="grow">
      <p class="name truncate">{{ figure.name }}</p>
      <p class="condition truncate">{{ figure.condition.join(' · ') }}</p>
    </div>
    <div v-if="figure.pools.length > 0" class="pools">
      <div v-for="({ name, current, max }, index) in figure.pools" :key="name">
        <p class="pool">
          <span class="muted">{{ name }}</span>
          <span
            >{{ current }}<span class="muted">/{{ max }}</span></span
          >
        </p>
        <MeterBar :share="current / max" :tone="index === 0 ? healthTone(current / max) : 'shield'" />
      </div>
    </div>
  </li>
</template>

<style scoped>
li {
  --side: var(--bad);
  display: flex;
  align-items: center;
  gap: 0.8em;
  padding: 0 1em 0 0.7em;
  overflow: hidden;
  border: 0.08em solid var(--line);
  border-left: 0.4em double var(--side);
  background: var(--panel);
  transition: background 0.3s;
}
.friendly {
  --side: var(--shield);
  border-left-style: solid;
}
li[aria-current='true'] {
  border-color: var(--accent);
  background: color-mix(in srgb, var(--accent) 15%, var(--panel));
  box-shadow: 0 0 1.4em color-mix(in srgb, var(--accent) 28%, transparent);
}
li[aria-current='true'] .name::before {
  content: '';
  display: inline-block;
  margin-right: 0.3em;
  border: 0.33em solid transparent;
  border-right: 0;
  border-left: 0.5em solid var(--accent);
}
.face {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.1em;
  height: 2.5em;
  background: color-mix(in srgb, var(--tint) 16%, var(--sunken));
  font-size: 1.35em;
  clip-path: polygon(16% 0, 100% 0, 100% 87%, 84% 100%, 0 100%, 0 13%);
}
img {
  width: inherit;
  height: inherit;
  object-fit: cover;
  object-position: 50% 20%;
}
.name {
  font: 600 1.65em/1.15 var(--display);
}
.condition {
  color: var(--muted);
  font-size: 1.05em;
}
.pools {
  display: grid;
  flex: 0 0 24%;
  gap: 0.15em;
}
.pool {
  display: flex;
  justify-content: space-between;
  font: 600 1.2em/1.15 var(--display);
  font-variant-numeric: tabular-nums;
}
.pools .meter {
  height: 0.35em;
}
.out {
  --side: var(--line-strong);
  background: none;
}
.out .name {
  color: var(--muted);
  text-decoration: line-through;
  text-decoration-thickness: 0.05em;
}
.out .face {
  filter: grayscale(1);
}
</style>
