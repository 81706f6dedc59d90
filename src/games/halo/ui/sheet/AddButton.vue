<script setup lang="ts">
import { Plus } from '@lucide/vue'
import type { EntryKind } from '@/games/halo/rules/entries'
import { t } from '@/ui/kit/i18n'
import { useDialogs } from './dialogs'

defineProps<{ title: string; kinds: readonly EntryKind[] }>()
const dialogs = useDialogs(null)
</script>

<template>
  <button
    v-if="dialogs"
    class="button compact quiet"
    :aria-label="title"
    @click="dialogs.picking = { title, kinds }"
  >
    <Plus />{{ t('common.add') }}
  </button>
</template>
