<script setup lang="ts">
import type { Action } from '@/core/echo/deck'
import { describeAction, nameAction } from '@/echo/rules/wording'
import { say } from '@/ui/kit/i18n'
import ActionIcon from './ActionIcon.vue'

defineProps<{ action: Action }>()
</script>

<template>
  <span
    role="img"
    :aria-label="say(nameAction(action))"
    :title="`${say(nameAction(action))}\n${say(describeAction(action))}`"
  >
    <ActionIcon :action="action" />
  </span>
</template>

<style scoped>
span {
  display: flex;
}
</style>
