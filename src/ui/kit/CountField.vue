<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { t } from './i18n'
import IconButton from './IconButton.vue'
import NumberField from './NumberField.vue'

/** How many of `name`. The buttons are for the pointer, and Tab passes them. */
defineProps<{ name: string; max: number; label?: string }>()
const count = defineModel<number>({ required: true })
</script>

<template>
  <IconButton
    data-repeats
    :icon="Minus"
    tabindex="-1"
    :label="t('common.fewer', { name })"
    :disabled="count === 0"
    @click="count--"
  />
  <NumberField v-model="count" :min="0" :max="max" :label="label ?? name" />
  <IconButton
    data-repeats
    :icon="Plus"
    tabindex="-1"
    :label="t('common.more', { name })"
    :disabled="count >= max"
    @click="count++"
  />
</template>
