<script setup lang="ts">
import type { OpenedBackup } from '@/formats/backup'
import { ofType } from '@/rules/core/records'
import FigureCell from '@/ui/components/FigureCell.vue'
import { say, t } from '@/ui/i18n'

const COUNTED = ['character', 'campaign', 'pack', 'portrait'] as const
const PROBLEMS_SHOWN = 5

defineProps<{ backup: OpenedBackup }>()
</script>

<template>
  <div class="figures">
    <FigureCell v-for="type in COUNTED" :key="type" :label="t(`backups.count.${type}`)">
      {{ say(ofType(backup.records, type).length) }}
    </FigureCell>
  </div>
  <div v-if="backup.problems.length > 0" class="notice">
    <div class="grow">
      <p class="strong">{{ t('backups.problems', { count: backup.problems.length }) }}</p>
      <p v-for="(problem, index) in backup.problems.slice(0, PROBLEMS_SHOWN)" :key="index" class="small">
        {{ say(problem) }}
      </p>
    </div>
  </div>
</template>
