<script setup lang="ts">
import { computed } from 'vue'
import { tBuilt } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { definitionsIn } from '@/core/i18n/text'

const props = defineProps<{ topic: string }>()
const campaign = useCampaign()

const paragraphs = computed(() => definitionsIn(tBuilt(`${campaign.current.game}.topic.${props.topic}.text`)))
</script>

<template>
  <div class="text">
    <p v-for="([term, text], index) in paragraphs" :key="index" :class="{ defined: term }">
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
