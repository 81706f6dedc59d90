<script setup lang="ts">
import { ArrowUpDown, Minus, Pencil, Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { ChangeLine } from '@/core/character/change-lines'
import { say, t } from '@/ui/kit/i18n'
import PortraitImage from './PortraitImage.vue'

const ICONS = { added: Plus, removed: Minus, changed: Pencil, edited: Pencil, reordered: ArrowUpDown }

const props = defineProps<{ line: ChangeLine }>()

const names = computed(() => props.line.subject.map(say))
const detail = computed(() => props.line.after ?? props.line.before)
</script>

<template>
  <span class="change-line" :class="line.kind">
    <component :is="ICONS[line.kind]" class="sign" />
    <span class="subject">
      <span v-for="(name, index) in names.slice(0, -1)" :key="index" class="muted">{{ `${name} › ` }}</span>
      <span class="strong">{{ `${names.at(-1) ?? t('change.sheet')} ` }}</span>
    </span>
    <span v-if="line.kind === 'changed'" class="outcome">
      <span class="muted">{{ say(line.before ?? '') }}</span>
      →
      <span class="strong">{{ say(line.after ?? '') }}</span>
    </span>
    <span v-else class="outcome">
      <span v-if="detail !== undefined">{{ `${say(detail)} ` }}</span>
      <span class="label verb">{{ t(`change.${line.kind}`) }}</span>
    </span>
    <span v-if="line.passage" class="more passage prose small">
      <span class="muted">{{ line.passage.lead }}</span>
      <del v-if="line.passage.removed">{{ line.passage.removed }}</del>
      <ins v-if="line.passage.added">{{ line.passage.added }}</ins>
      <span class="muted">{{ line.passage.tail }}</span>
    </span>
    <span v-if="line.portraits" class="more row" aria-hidden="true">
      <PortraitImage :portrait-id="line.portraits[0]" />
      →
      <PortraitImage :portrait-id="line.portraits[1]" />
    </span>
  </span>
</template>

<style scoped>
.change-line {
  --tone: var(--muted);
  display: grid;
  grid-template-columns: 14px minmax(35%, 1fr) minmax(0, auto);
  align-items: baseline;
  gap: var(--space-2) var(--space-4);
}
.added {
  --tone: var(--good);
}
.removed {
  --tone: var(--bad);
}
svg.sign {
  align-self: start;
  width: 13px;
  height: 1lh;
  color: var(--tone);
}
.outcome {
  text-align: end;
  font-variant-numeric: tabular-nums;
}
.verb {
  margin-left: 4px;
  color: var(--tone);
}
.more {
  grid-column: 2 / -1;
}
.passage {
  padding: 5px 8px;
  background: var(--sunken);
}
del {
  background: color-mix(in srgb, var(--bad) 18%, transparent);
}
del + ins {
  margin-left: 3px;
}
ins {
  background: color-mix(in srgb, var(--good) 18%, transparent);
  text-underline-offset: 3px;
}
</style>
