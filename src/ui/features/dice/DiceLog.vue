<script setup lang="ts">
import { Eraser } from '@lucide/vue'
import { computed } from 'vue'
import { NOBODY } from '@/core/dice/log'
import EmptyState from '@/ui/kit/EmptyState.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import { dateTime, nameOf, t } from '@/ui/kit/i18n'
import PostButton from '@/ui/features/post/PostButton.vue'
import { useCampaign } from '@/ui/features/workspace/campaign'
import DiceField from './DiceField.vue'
import { useLog } from './log'
import LogCard from './LogCard.vue'
import LogColumn from './LogColumn.vue'

const log = useLog()
const campaign = useCampaign()

// Its entries are worded by their game, and the first screen does not wait for that.
const entries = computed(() => (campaign.isReady ? log.entries : []))
</script>

<template>
  <LogColumn :title="t('command.toggleLog')">
    <template #actions>
      <IconButton
        :icon="Eraser"
        :label="t('log.clear')"
        :disabled="log.entries.length === 0"
        @click="log.clear"
      />
    </template>
    <LogCard v-for="entry in entries" :key="entry.id" :entry="entry">
      <template #heading>
        <span class="truncate grow">{{
          entry.characterId === NOBODY ? '' : nameOf({ name: entry.characterName })
        }}</span>
        <time :datetime="entry.at">{{ dateTime(entry.at, { timeStyle: 'short' }) }}</time>
        <PostButton :subject="{ kind: 'roll', entry }" />
      </template>
      <component
        :is="campaign.screens.logActions"
        v-if="entry.followUp && campaign.screens.logActions"
        :entry="entry"
      />
    </LogCard>
    <EmptyState v-if="log.entries.length === 0" :text="t('log.empty')" />
    <template #footer><DiceField class="free" /></template>
  </LogColumn>
</template>

<style scoped>
.free {
  padding: var(--space-4);
  border-top: 1px solid var(--line);
}
</style>
