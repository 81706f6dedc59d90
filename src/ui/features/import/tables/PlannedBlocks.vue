<script setup lang="ts">
import { withTick } from '@/formats/table/table'
import CheckField from '@/ui/kit/CheckField.vue'
import { nameOf, t } from '@/ui/kit/i18n'
import type { Outcome } from './outcomes'
import { useReplace } from './replace'
import RowDetail from './RowDetail.vue'

defineProps<{ outcomes: Outcome[] }>()
const replace = useReplace()
</script>

<template>
  <div class="blocks stack" role="group" :aria-label="t('tables.preview')">
    <article
      v-for="(outcome, at) in outcomes"
      :key="at"
      class="stack tight"
      :aria-label="nameOf(outcome.row)"
    >
      <CheckField
        class="numeral"
        :model-value="!outcome.row.line.leftOut"
        :label="nameOf(outcome.row)"
        @update:model-value="
          (ticked) => replace(outcome.row.table, (now) => withTick(now, outcome.row.line.index, ticked))
        "
      />
      <RowDetail :outcome="outcome" />
    </article>
  </div>
</template>

<style scoped>
.blocks {
  flex: 1;
  align-content: start;
  min-height: 140px;
  overflow-y: auto;
}
article {
  padding: 10px 12px;
  border: 1px solid var(--line);
  background: var(--panel);
}
</style>
