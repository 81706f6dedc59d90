<script setup lang="ts">
import { MAX_NAME_LENGTH } from '@/core/i18n/text'

defineProps<{ label: string }>()
const title = defineModel<string>({ required: true })
</script>

<template>
  <label class="field grow">
    <span class="label">{{ label }}</span>
    <input v-model.trim="title" class="input" autofocus :maxlength="MAX_NAME_LENGTH" />
  </label>
</template>
