<script setup lang="ts">
import type { StatBlock } from '@/core/game/game'
import { say } from './i18n'

defineProps<{ lines: StatBlock['lines'] }>()
</script>

<template>
  <dl class="lines">
    <div v-for="({ label, parts }, index) in lines" :key="index">
      <dt class="accent label">{{ say(label) }}</dt>
      <dd class="prose">
        <span v-for="(part, at) in parts" :key="at">{{ say(part) }}</span>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
dd {
  font-size: var(--text-3);
}
dd > span {
  display: inline-block;
}
dd > span:not(:last-child)::after {
  content: ' · ';
  color: var(--muted);
}
</style>
