<script setup lang="ts">
import { t } from '@/ui/i18n'
import { useWorkspace } from '@/ui/stores/workspace'

const workspace = useWorkspace()
</script>

<template>
  <div v-if="workspace.status.kind === 'failed'" class="notice danger" role="alert">
    <span class="grow">{{ t('save.failedDetail', { reason: workspace.status.reason }) }}</span>
    <button class="button compact" @click="workspace.data.flush()">{{ t('common.retry') }}</button>
  </div>
  <div v-else-if="workspace.status.kind === 'conflict'" class="notice danger" role="alert">
    <span class="grow">{{ t('save.conflictDetail') }}</span>
    <button class="button compact" @click="workspace.data.resolveConflict('mine')">
      {{ t('save.keepMine') }}
    </button>
    <button class="button compact" @click="workspace.data.resolveConflict('theirs')">
      {{ t('save.keepTheirs') }}
    </button>
  </div>
</template>
