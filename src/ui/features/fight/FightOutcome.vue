<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import { listedResults, resultsOf } from '@/core/fight/review'
import { t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useFight } from './context'
import { useFights } from './fights'
import ResultCard from './ResultCard.vue'
import SidesOutcome from './SidesOutcome.vue'

/** A closed fight, as a record of what happened. */
const campaign = useCampaign()
const fights = useFights()
const { fight } = useFight()
const results = computed(() => listedResults(campaign.game, resultsOf(campaign.game, fight.value)))
</script>

<template>
  <div class="page stack">
    <p class="notice calm">
      <span class="grow">{{ t('fight.closed', { round: fight.round }) }}</span>
      <button class="button compact" @click="fights.replay(fight)">
        <RotateCcw />{{ t('fight.replay') }}
      </button>
    </p>
    <SidesOutcome />
    <h2 v-if="results.length > 0" class="label">{{ t('fight.review.kept') }}</h2>
    <div class="columns even">
      <ResultCard v-for="result in results" :key="result.fighter.id" :result="result" />
    </div>
  </div>
</template>
