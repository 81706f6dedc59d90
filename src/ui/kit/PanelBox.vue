<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ title: string }>()
const headingId = useId()
</script>

<template>
  <section class="panel surface" :aria-labelledby="headingId">
    <header class="tight row wrap">
      <h2 :id="headingId" class="label">{{ title }}</h2>
      <slot name="actions" />
    </header>
    <div class="content stack"><slot /></div>
  </section>
</template>

<style scoped>
.panel {
  position: relative;
  /* An edit then lays out and paints only the panels that it changes. */
  contain: layout style;
  min-width: 0;
}
.panel::before {
  content: '';
  position: absolute;
  inset: -1px auto auto -1px;
  width: 9px;
  height: 9px;
  border: solid var(--tint);
  border-width: 2px 0 0 2px;
}
header {
  min-height: 38px;
  padding: 4px 8px 2px 14px;
}
h2 {
  margin-right: auto;
  color: var(--tint);
  font-size: var(--text-3);
}
.content {
  gap: var(--space-4);
  padding: 0 14px 12px;
}
</style>
