<script setup lang="ts">
import { Eraser } from '@lucide/vue'
import EmptyState from '@/ui/components/EmptyState.vue'
import IconButton from '@/ui/components/IconButton.vue'
import { dateTime, nameOf, t } from '@/ui/i18n'
import PostButton from '@/ui/post/PostButton.vue'
import { useCampaign } from '@/ui/stores/campaign'
import { useLog } from '@/ui/stores/log'
import LogCard from './LogCard.vue'
import LogColumn from './LogColumn.vue'

const log = useLog()
const campaign = useCampaign()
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
    <LogCard v-for="entry in log.entries" :key="entry.id" :entry="entry">
      <template #heading>
        <span class="truncate grow">{{ nameOf({ name: entry.characterName }) }}</span>
        <time :datetime="entry.at">{{ dateTime(entry.at, { timeStyle: 'short' }) }}</time>
        <PostButton :subject="{ kind: 'roll', entry }" />
      </template>
      <component
        :is="campaign.ui.logActions"
        v-if="entry.followUp && campaign.ui.logActions"
        :entry="entry"
      />
    </LogCard>
    <EmptyState
      v-if="log.entries.length === 0"
      :text="t(campaign.game.bands ? 'bands.emptyLog' : 'log.empty')"
    />
  </LogColumn>
</template>
