<script setup lang="ts">
import { computed } from 'vue'
import { preview } from '@/core/action/plan'
import type { PartyPlan } from '@/core/action/together'
import { balance } from '@/games/halo/rules/advancement/ledger'
import type { Sheet } from '@/games/halo/rules/sheet'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { nameOf, say, t } from '@/ui/kit/i18n'
import type { Member } from './use-party'

/** Shows what confirming will do to each member. */
const props = defineProps<{ members: readonly Member[]; plan: PartyPlan<Sheet> }>()

const effects = computed(() => {
  const { sheets, reports } = preview(props.plan)
  return props.members.map(({ id, character, sheet }) => {
    const [before, after] = [balance(sheet), balance(sheets[id] ?? sheet)]
    return {
      id,
      name: nameOf(character),
      experience: before === after ? '' : t('halo.party.balance', { before, after }),
      events: reports.flatMap((it) => (it.characterId === id ? it.events : [])),
    }
  })
})
</script>

<template>
  <section class="preview field" tabindex="0" :aria-label="t('halo.debrief.preview')">
    <span class="label">{{ t('halo.debrief.preview') }}</span>
    <ul class="lines">
      <li v-for="{ id, name, experience, events } in effects" :key="id">
        <span class="strong truncate">{{ name }}</span>
        <div class="small">
          <p v-if="experience" class="strong">{{ experience }}</p>
          <p v-else-if="events.length === 0" class="muted">{{ t('halo.party.unchanged') }}</p>
          <p v-for="({ message, source }, index) in events" :key="index" class="row">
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
