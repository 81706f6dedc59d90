<script setup lang="ts">
import type { Copy } from '@/rules/core/entry'

/** A character's copies, each under the key by which its game finds it. */
defineProps<{ copies: readonly [key: string, copy: Copy][] }>()
defineEmits<{ update: [updated: [key: string, copy: Copy][]] }>()
</script>

<template>
  <div hidden />
</template>
