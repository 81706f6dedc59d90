<script setup lang="ts">
defineProps<{ ids: string[] }>()
defineEmits<{ close: [] }>()
</script>

<template>
  <div hidden />
</template>
