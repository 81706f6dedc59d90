<script setup lang="ts">
defineProps<{ text: string }>()
</script>

<template>
  <div class="empty muted">
    <p>{{ text }}</p>
    <slot />
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  justify-items: center;
  gap: var(--space-4);
  padding: 14px;
  border: 1px dashed var(--line-strong);
  font-size: var(--text-3);
  text-align: center;
}
</style>
