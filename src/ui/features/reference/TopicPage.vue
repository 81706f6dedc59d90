<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { say, t, tBuilt } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import OptionSwitch from './OptionSwitch.vue'
import type { ReferenceTopic } from '@/ui/features/workspace/topic'
import TopicText from './TopicText.vue'

const props = defineProps<{ topic: ReferenceTopic }>()
const campaign = useCampaign()

const figures = computed(() =>
  Object.entries(campaign.current.ruleset.tables).filter(([key]) =>
    props.topic.figures.some((listed) => key === listed || key.startsWith(`${listed}.`)),
  ),
)
</script>

<template>
  <article class="stack">
    <header class="row wrap">
      <h2 class="title grow">{{ tBuilt(`${campaign.current.game}.topic.${topic.id}`) }}</h2>
      <SourceBadge :source="topic.section ? `book:${topic.section}` : 'house'" />
    </header>
    <TopicText :topic="topic.id" />
    <p v-if="topic.section" class="muted small">{{ t('reference.ownWords') }}</p>
    <component :is="topic.panel" v-if="topic.panel" />
    <PanelBox v-if="topic.options.length > 0" :title="t('reference.options')">
      <OptionSwitch v-for="option in topic.options" :key="option" :option="option" />
    </PanelBox>
    <PanelBox v-if="figures.length > 0" :title="t('reference.figures')">
      <template #actions>
        <RouterLink class="button compact quiet" :to="{ name: 'library', params: { section: 'tables' } }">
          {{ t('reference.editFigures') }}
        </RouterLink>
      </template>
      <ul class="lines">
        <li v-for="[key, { value, source }] in figures" :key="key" class="row">
          <span class="grow">{{ tBuilt(`${campaign.current.game}.table.${key}`) }}</span>
          <span class="numeral">{{ say(value) }}</span>
          <SourceBadge class="source" :source="source" />
        </li>
      </ul>
    </PanelBox>
  </article>
</template>

<style scoped>
.source {
  width: 64px;
  text-align: end;
}
</style>
