<script setup lang="ts">
defineProps<{ label: string }>()
const names = defineModel<string[]>({ required: true })

function onChange({ target }: Event): void {
  names.value = (target as HTMLTextAreaElement).value
    .split(/[,\n]/)
    .map((name) => name.trim())
    .filter((name) => name !== '')
}
</script>

<template>
  <textarea class="input" :aria-label="label" :value="names.join(', ')" @change="onChange" />
</template>
