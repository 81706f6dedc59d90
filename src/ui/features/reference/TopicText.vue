<script setup lang="ts">
import { computed } from 'vue'
import { tBuilt } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'

const props = defineProps<{ topic: string }>()
const campaign = useCampaign()

/** Each line is a paragraph; one that starts "Term — " is set as a definition. */
const paragraphs = computed(() =>
  tBuilt(`${campaign.current.game}.topic.${props.topic}.text`)
    .split('\n')
    .map((line) => {
      const [first = '', ...rest] = line.split(' — ')
      return rest.length > 0 ? { term: first, text: rest.join(' — ') } : { term: null, text: first }
    }),
)
</script>

<template>
  <div class="text">
    <p v-for="({ term, text }, index) in paragraphs" :key="index" :class="{ defined: term }">
      <span v-if="term" class="strong">{{ term }}</span>
      <span>{{ text }}</span>
    </p>
  </div>
</template>

<style scoped>
.text {
  display: grid;
  gap: var(--space-4);
  line-height: 1.5;
}
.defined {
  display: grid;
  grid-template-columns: minmax(90px, 1fr) minmax(0, 3fr);
  gap: var(--space-5);
  padding-top: 6px;
  border-top: 1px solid var(--line);
}
</style>
