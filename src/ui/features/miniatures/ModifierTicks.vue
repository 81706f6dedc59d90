<script setup lang="ts" generic="Id extends string">
import { computed } from 'vue'
import { toggled, type Tick } from '@/core/explain/ticks'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { say, signed, t } from '@/ui/kit/i18n'
import { groupedBy } from '@/core/data/objects'

const props = defineProps<{
  ticks: readonly Tick<Id>[]
  label: string
  /** Which way helps the roller, for the colour of the amounts. */
  better?: 'higher' | 'lower'
}>()
const ticked = defineModel<Id[]>({ required: true })

const sections = computed(() => {
  const byHeading = groupedBy(props.ticks, ({ heading }) => say(heading ?? ''))
  // A source that all of a section shares is said once.
  return [...byHeading].map(([heading, ticks]) => ({
    heading,
    ticks,
    source: ticks.every(({ source }) => source === ticks[0]?.source) ? ticks[0]?.source : undefined,
  }))
})

function toneOf(amount: number): string {
  if (!props.better || amount === 0) return ''
  return amount > 0 === (props.better === 'higher') ? 'good' : 'bad'
}
</script>

<template>
  <div class="ticks stack tight" role="group" :aria-label="label">
    <div v-for="{ heading, ticks: listed, source } in sections" :key="heading">
      <p class="heading row">
        <span class="label">{{ heading || label }}</span><SourceBadge v-if="source" :source="source" />
      </p>
      <div class="list">
        <label
          v-for="tick in listed"
          :key="tick.id"
          class="check hoverable"
          :class="{ on: ticked.includes(tick.id) }"
          :title="tick.group ? t('board.oneOf') : undefined"
        >
          <input
            type="checkbox"
            :class="{ exclusive: tick.group }"
            :checked="ticked.includes(tick.id)"
            @change="ticked = toggled(ticks, ticked, tick.id)"
          />
          <span class="words grow">
            {{ say(tick.label) }}
            <SourceBadge v-if="!source && ticked.includes(tick.id)" :source="tick.source" />
          </span>
          <span v-if="tick.amount !== undefined" class="amount numeral" :class="toneOf(tick.amount)">{{
            signed(tick.amount)
          }}</span>
        </label>
      </div>
    </div>
  </div>
</template>

<style scoped>
.heading {
  justify-content: space-between;
  margin-bottom: 2px;
  padding-bottom: 2px;
  border-bottom: 1px solid var(--line);
}
.list {
  columns: 185px;
  column-gap: var(--space-4);
}
.check {
  display: flex;
  padding: 1px 4px;
  border-radius: var(--radius);
  font-size: var(--text-3);
  line-height: 1.15;
  break-inside: avoid;
}
.check.on {
  background: var(--wash);
}
/* A long source goes under its label rather than squeezing it. */
.words {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  column-gap: var(--space-3);
}
.words > .source {
  flex: initial;
  white-space: normal;
}
input {
  flex: none;
}
/* Round like a radio button, yet it can be unticked. */
.exclusive {
  width: 13px;
  height: 13px;
  border: 1px solid var(--muted);
  border-radius: 50%;
  appearance: none;
}
.exclusive:checked {
  border: 4px solid var(--accent);
}
.amount {
  font-size: var(--text-4);
}
</style>
