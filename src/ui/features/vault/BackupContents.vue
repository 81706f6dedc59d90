<script setup lang="ts">
import type { Message } from '@/core/i18n/message'
import FigureCell from '@/ui/kit/FigureCell.vue'
import { say, t } from '@/ui/kit/i18n'

const COUNTED = ['character', 'campaign', 'fight', 'page', 'map', 'pack', 'picture', 'portrait'] as const
const PROBLEMS_SHOWN = 5

const { problems = [] } = defineProps<{ records: readonly { type: string }[]; problems?: Message[] }>()
</script>

<template>
  <div class="figures">
    <FigureCell v-for="type in COUNTED" :key="type" :label="t(`backups.count.${type}`)">
      {{ say(records.filter((it) => it.type === type).length) }}
    </FigureCell>
  </div>
  <div v-if="problems.length > 0" class="notice">
    <div class="grow">
      <p class="strong">{{ t('backups.problems', { count: problems.length }) }}</p>
      <p v-for="(problem, index) in problems.slice(0, PROBLEMS_SHOWN)" :key="index" class="small">
        {{ say(problem) }}
      </p>
    </div>
  </div>
</template>
