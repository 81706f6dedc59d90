<script setup lang="ts">
import DiceField from '@/ui/features/dice/DiceField.vue'
import { useLog } from '@/ui/features/dice/log'
import { usePreferences } from '@/ui/features/workspace/preferences'
import EmptyState from '@/ui/kit/EmptyState.vue'
import { t } from '@/ui/kit/i18n'
import PocketRoll from './PocketRoll.vue'

const log = useLog()
const preferences = usePreferences()
</script>

<template>
  <DiceField />
  <label class="check"
    ><input v-model="preferences.chosen.realDice" type="checkbox" />{{ t('log.realDice') }}</label
  >
  <div class="stack tight" role="log" :aria-label="t('log.entries')">
    <PocketRoll v-for="entry in log.entries" :key="entry.id" :entry="entry" />
    <EmptyState v-if="log.entries.length === 0" :text="t('pocket.hint')" />
  </div>
</template>
