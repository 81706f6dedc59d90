<script setup lang="ts">
import { balance } from '@/games/halo/rules/advancement/ledger'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { nameOf, say, t } from '@/ui/kit/i18n'
import type { Effect } from './use-party'

/** Shows the very effects that confirming will commit. */
defineProps<{ effects: readonly Effect[] }>()

function experienceOf({ member, sheet = member.sheet }: Effect): string {
  const [before, after] = [balance(member.sheet), balance(sheet)]
  return before === after ? '' : t('halo.party.balance', { before, after })
}
</script>

<template>
  <section class="preview field" tabindex="0" :aria-label="t('halo.debrief.preview')">
    <span class="label">{{ t('halo.debrief.preview') }}</span>
    <ul class="lines">
      <li v-for="effect in effects" :key="effect.member.id">
        <span class="strong truncate">{{ nameOf(effect.member.character) }}</span>
        <div class="small">
          <p v-if="experienceOf(effect)" class="strong">{{ experienceOf(effect) }}</p>
          <p v-else-if="!effect.report?.events.length" class="muted">{{ t('halo.party.unchanged') }}</p>
          <p v-for="({ message, source }, index) in effect.report?.events" :key="index" class="row">
            <span class="grow">{{ say(message) }}</span>
            <SourceBadge :source="source" />
          </p>
        </div>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.preview {
  max-height: 36vh;
  padding: 10px 12px 6px;
  overflow-y: auto;
  border: 1px solid var(--line);
  background: var(--sunken);
}
li {
  display: grid;
  grid-template-columns: 150px minmax(0, 1fr);
  align-items: baseline;
  gap: var(--space-4);
}
</style>
