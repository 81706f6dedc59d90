<script setup lang="ts">
import { ACTION_ICONS } from '@/echo/print/icons'
import type { Action } from '@/core/echo/deck'
import StrokeIcon from './StrokeIcon.vue'

defineProps<{ action: Action }>()
</script>

<template>
  <StrokeIcon :path="ACTION_ICONS[action]" />
</template>
