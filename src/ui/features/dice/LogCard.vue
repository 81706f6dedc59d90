<script setup lang="ts">
import { Check, EyeOff, X } from '@lucide/vue'
import { counts } from '@/core/explain/explained'
import type { Report } from '@/core/dice/log'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import TermList from '@/ui/kit/TermList.vue'
import { say, signed, t } from '@/ui/kit/i18n'

defineProps<{ entry: Report }>()
</script>

<template>
  <article class="entry" :class="{ won: entry.roll?.success === true, lost: entry.roll?.success === false }">
    <p class="row muted small"><slot name="heading" /></p>
    <div class="title-line row wrap">
      <h3 class="strong">{{ say(entry.title) }}</h3>
      <span v-if="entry.secret" class="tag warn"><EyeOff />{{ t('log.secret') }}</span>
    </div>
    <template v-if="entry.roll">
      <details>
        <summary class="row" :title="t('log.showTerms')">
          <span
            class="face"
            :title="t(entry.roll.typed ? 'log.typedDie' : 'log.die', { sides: entry.roll.sides })"
          >
            {{ entry.roll.face }}
          </span>
          <span class="sum muted grow">{{
            entry.roll.terms
              .filter(counts)
              .map(({ amount }) => signed(amount))
              .join(' ')
          }}</span>
          <span class="total numeral"
            ><span class="visually-hidden">= </span>{{ say(entry.roll.total) }}</span
          >
        </summary>
        <TermList class="small" :terms="entry.roll.terms" />
      </details>
      <p v-if="entry.roll.target !== null" class="verdict row small strong">
        <component :is="entry.roll.success ? Check : X" v-if="entry.roll.success !== null" />
        {{ t(`log.verdict.${entry.roll.success}`, { target: entry.roll.target }) }}
      </p>
    </template>
    <p v-for="(event, index) in entry.events" :key="index" class="small">
      {{ say(event.message) }} <SourceBadge :source="event.source" />
    </p>
    <slot />
  </article>
</template>

<style scoped>
.entry {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  padding: 7px 10px 8px;
  border: 1px solid var(--line);
  border-left: 2px solid var(--tone, var(--line-strong));
  background: var(--panel);
}
.entry:first-child {
  animation: arrive 0.5s;
}
.won {
  --tone: var(--good);
}
.lost {
  --tone: var(--bad);
}
/* A long title takes the whole line, and the badge the next. */
.title-line {
  justify-content: space-between;
  row-gap: var(--space-1);
}
h3 {
  min-width: 0;
  overflow-wrap: anywhere;
}
summary {
  cursor: pointer;
}
.face {
  display: grid;
  flex: none;
  place-items: center;
  width: 28px;
  height: 31px;
  background: var(--line-strong);
  font: 600 var(--text-5)/1 var(--display);
  clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
}
.total {
  font-size: var(--text-8);
}
.total,
.verdict {
  color: var(--tone, var(--text));
}
.verdict {
  gap: var(--space-2);
}
@keyframes arrive {
  from {
    background: var(--wash);
    translate: 0 -6px;
  }
}
</style>
