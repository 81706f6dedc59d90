<script setup lang="ts">
defineProps<{ label: string }>()
const ticked = defineModel<boolean>({ required: true })
</script>

<template>
  <label class="check"
    ><input type="checkbox" :checked="ticked" @change="ticked = !ticked" />{{ label }}</label
  >
</template>
