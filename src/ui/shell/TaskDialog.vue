<script setup lang="ts">
import AppDialog from '@/ui/kit/AppDialog.vue'
import { percent, say, t } from '@/ui/kit/i18n'
import type { Task } from '@/ui/features/workspace/tasks'

defineProps<{ task: Task }>()
</script>

<template>
  <AppDialog :title="say(task.label)" :width="380" @close="task.cancel()">
    <div class="row">
      <progress class="grow" :value="task.share" :aria-label="say(task.label)" />
      <span class="numeral">{{ percent(task.share) }}</span>
    </div>
    <template #footer>
      <button type="button" class="button" autofocus @click="task.cancel()">{{ t('task.cancel') }}</button>
    </template>
  </AppDialog>
</template>
