<script setup lang="ts">
import { computed, shallowRef, useId, watch } from 'vue'
import { problemWith } from '@/formats/problems'
import { rowSchema, type Row, type RowId } from '@/core/echo/deck'
import { t } from '@/ui/kit/i18n'
import ActionLine from './ActionLine.vue'

const props = defineProps<{ id: RowId; row: Row }>()
const emit = defineEmits<{ change: [row: Row] }>()
const problemId = useId()

/** A row that cannot be kept as it is. It stays on screen, to be put right. */
const refused = shallowRef<Row>()
const problem = computed(() => refused.value && problemWith(rowSchema, refused.value))

function propose(row: Row): void {
  refused.value = problemWith(rowSchema, row) && row
  if (!refused.value) emit('change', row)
}

// A change from elsewhere, such as an undo, replaces a refused row.
watch(
  () => JSON.stringify(props.row),
  () => (refused.value = undefined),
)
</script>

<template>
  <div
    class="row-editor stack tight"
    role="group"
    :aria-label="t('echo.editor.row', { row: t(`echo.row.${id}`) })"
    :aria-invalid="problem && true"
    :aria-describedby="problem && problemId"
  >
    <p class="row">
      <span class="label">{{ t(`echo.row.${id}`) }}</span>
      <span class="muted small">{{ t(`echo.editor.row.${id}`) }}</span>
    </p>
    <ActionLine
      :items="refused ?? row"
      :name="t('echo.editor.row', { row: t(`echo.row.${id}`) })"
      @change="propose"
    />
    <p v-if="problem" :id="problemId" class="bad small" role="alert">
      {{ t('echo.editor.refused', { problem }) }}
    </p>
  </div>
</template>

<style scoped>
.row-editor {
  padding: 6px 10px 8px;
  border-left: 3px solid var(--line-strong);
  background: var(--sunken);
}
.row-editor[aria-invalid] {
  border-color: var(--bad);
}
</style>
