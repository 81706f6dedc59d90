<script setup lang="ts">
import { computed } from 'vue'
import { CITATION_FIELDS } from '@/core/catalogue/citation'
import type { Entry } from '@/core/catalogue/entry'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { say } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import EntryCitation from './EntryCitation.vue'
import { fieldName, fieldText, kindName } from './field-text'

const props = defineProps<{ entry: Entry }>()
const campaign = useCampaign()

const facts = computed(() =>
  campaign.ui.entries
    .fields(props.entry)
    .filter(({ name }) => !['name', 'description', ...CITATION_FIELDS].includes(name))
    .map((field) => ({
      name: field.name,
      text: fieldText(props.entry, field),
      source: campaign.ui.entries.sourceOf(props.entry, field.name),
    }))
    .filter(({ text }) => text !== ''),
)
</script>

<template>
  <article class="stack tight">
    <p class="label">{{ kindName(entry.kind) }}</p>
    <h3 class="numeral">{{ say(entry.name) }}</h3>
    <EntryCitation :entry="entry" />
    <p class="muted prose">{{ say(entry.description) }}</p>
    <dl class="lines">
      <div v-for="fact in facts" :key="fact.name">
        <dt class="muted">{{ fieldName(fact.name) }}</dt>
        <dd class="baseline row">
          <span class="grow">{{ fact.text }}</span>
          <SourceBadge :source="fact.source" />
        </dd>
      </div>
    </dl>
  </article>
</template>

<style scoped>
dl > div {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  gap: var(--space-4);
  padding-block: 3px;
  font-size: var(--text-3);
}
</style>
