<script setup lang="ts">
import { Eraser, X } from '@lucide/vue'
import EmptyState from '@/ui/components/EmptyState.vue'
import IconButton from '@/ui/components/IconButton.vue'
import { t } from '@/ui/i18n'
import { useCampaign } from '@/ui/stores/campaign'
import { useLog } from '@/ui/stores/log'
import { usePreferences } from '@/ui/stores/preferences'
import LogCard from './LogCard.vue'

const log = useLog()
const campaign = useCampaign()
const preferences = usePreferences()
</script>

<template>
  <aside :aria-label="t('command.toggleLog')">
    <header class="row">
      <h2 class="label grow">{{ t('command.toggleLog') }}</h2>
      <IconButton
        :icon="Eraser"
        :label="t('log.clear')"
        :disabled="log.entries.length === 0"
        @click="log.clear"
      />
      <IconButton :icon="X" :label="t('log.hide')" @click="preferences.chosen.logOpen = false" />
    </header>
    <div class="entries stack tight" role="log" tabindex="0" :aria-label="t('log.entries')">
      <LogCard v-for="entry in log.entries" :key="entry.id" :entry="entry">
        <component :is="campaign.ui.logActions" v-if="entry.followUp" :entry="entry" />
      </LogCard>
      <EmptyState v-if="log.entries.length === 0" :text="t('log.empty')" />
    </div>
    <label class="check small muted" :title="t('log.realDiceDetail')">
      <input v-model="preferences.chosen.realDice" type="checkbox" />{{ t('log.realDice') }}
    </label>
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex: none;
  flex-direction: column;
  width: clamp(224px, 19vw, 320px);
  border-left: 1px solid var(--line);
  background: var(--rail);
}
header {
  flex: none;
  gap: 0;
  height: 42px;
  padding: 0 6px 0 12px;
  border-bottom: 1px solid var(--line);
}
.entries {
  flex: 1;
  padding: 8px;
  overflow-y: auto;
  outline-offset: -2px;
}
.check {
  padding: 8px 12px;
  border-top: 1px solid var(--line);
}
/* With no room beside the sheet, the log floats over its corner. */
@media (width < 860px) {
  aside {
    position: fixed;
    inset: auto 0 0 auto;
    z-index: 20;
    max-height: 55vh;
    border-top: 1px solid var(--line);
    box-shadow: var(--shadow);
  }
}
</style>
