<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useCharacter } from './context'

// The sheet does not wait for it.
const AppearancesPanel = defineAsyncComponent(() => import('@/ui/features/search/AppearancesPanel.vue'))

const target = { kind: 'character', id: useCharacter().id } as const
</script>

<template>
  <AppearancesPanel :target="target" />
</template>
