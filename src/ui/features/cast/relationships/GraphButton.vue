<script setup lang="ts">
import { Waypoints } from '@lucide/vue'
import { defineAsyncComponent, ref } from 'vue'
import type { End } from '@/core/campaign/relationship'
import type { Summary } from '@/storage/summary'
import { t } from '@/ui/kit/i18n'

const GraphDialog = defineAsyncComponent(() => import('./GraphDialog.vue'))

/** Opens the graph of these `members`, or else of the circle of `self`. */
const props = defineProps<{ name: string; self?: End; members?: readonly Pick<Summary, 'id' | 'name'>[] }>()
const open = ref(false)
</script>

<template>
  <button class="button compact quiet" @click="open = true">
    <Waypoints />{{ t('relationship.graph') }}
  </button>
  <GraphDialog v-if="open" v-bind="props" @close="open = false" />
</template>
