<script setup lang="ts">
import type { LogEntry } from '@/core/dice/log'
import LogCard from '@/ui/features/dice/LogCard.vue'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { dateTime } from '@/ui/kit/i18n'

defineProps<{ entry: LogEntry }>()
const campaign = useCampaign()
</script>

<template>
  <LogCard :entry="entry">
    <template #heading>
      <span class="truncate grow">{{ entry.characterName }}</span>
      <time :datetime="entry.at">{{ dateTime(entry.at, { timeStyle: 'short' }) }}</time>
      <slot />
    </template>
    <component
      :is="campaign.screens.logActions"
      v-if="entry.followUp && campaign.screens.logActions"
      :entry="entry"
    />
  </LogCard>
</template>
