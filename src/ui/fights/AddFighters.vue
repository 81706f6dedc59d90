<script setup lang="ts">
defineProps<{ sideId: string }>()
</script>

<template>
  <div :data-side="sideId" />
</template>
