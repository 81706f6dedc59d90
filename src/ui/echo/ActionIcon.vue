<script setup lang="ts">
import { ACTION_ICONS } from '@/print/echo/icons'
import type { Action } from '@/rules/echo/deck'
import StrokeIcon from './StrokeIcon.vue'

defineProps<{ action: Action }>()
</script>

<template>
  <StrokeIcon :path="ACTION_ICONS[action]" />
</template>
