<script setup lang="ts">
defineProps<{ label: string }>()
</script>

<template>
  <div class="figure">
    <span class="label">{{ label }}</span>
    <span class="value numeral"><slot /></span>
  </div>
</template>

<style scoped>
.figure {
  display: grid;
  justify-items: center;
  align-content: start;
  gap: var(--space-1);
  text-align: center;
}
.value {
  display: flex;
  align-items: center;
  min-height: 30px;
  font-size: var(--figure-size, var(--text-6));
}
</style>
