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
  gap: 8px;
  padding: 14px;
  border: 1px dashed var(--line-strong);
  font-size: 14px;
  text-align: center;
}
</style>
