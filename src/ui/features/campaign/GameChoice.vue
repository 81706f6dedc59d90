<script setup lang="ts">
import { useId } from 'vue'
import { gameIds } from '@/core/game/registry'
import { gameTitle, t, tBuilt } from '@/ui/kit/i18n'

const chosen = defineModel<string>({ required: true })
const name = useId()
</script>

<template>
  <div class="games" role="radiogroup" :aria-label="t('campaign.game')">
    <label v-for="id in gameIds()" :key="id" class="pick hoverable">
      <input type="radio" :name="name" :checked="id === chosen" @change="chosen = id" />
      <span class="strong">{{ gameTitle(id) }}</span>
      <span class="muted small">{{ tBuilt(`game.${id}.kind`) }}</span>
    </label>
  </div>
</template>

<style scoped>
.games {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(170px, 1fr));
  gap: var(--space-3) var(--space-5);
}
label {
  position: relative;
  display: grid;
  padding: 7px 12px;
  border: 1px solid var(--line);
  border-bottom-width: 2px;
}
label:has(:checked) {
  color: var(--accent);
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  appearance: none;
  cursor: pointer;
}
</style>
