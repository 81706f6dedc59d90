<script setup lang="ts">
import type { Message } from '@/core/i18n/message'
import { say, t } from '@/ui/kit/i18n'

const SHOWN = 200

defineProps<{ title: string; findings: Message[] }>()
</script>

<template>
  <div v-if="findings.length > 0" class="notice">
    <p class="strong">{{ title }}</p>
    <ul tabindex="0" :aria-label="title">
      <li v-for="(finding, index) in findings.slice(0, SHOWN)" :key="index">{{ say(finding) }}</li>
      <li v-if="findings.length > SHOWN">{{ t('explain.more', { count: findings.length - SHOWN }) }}</li>
    </ul>
  </div>
</template>

<style scoped>
.notice {
  display: grid;
  gap: var(--space-1);
}
ul {
  max-height: 17vh;
  padding-left: 1.2em;
  overflow-y: auto;
  list-style: disc;
}
li::first-letter {
  text-transform: uppercase;
}
</style>
