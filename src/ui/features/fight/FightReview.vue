<script setup lang="ts" generic="Sheet">
import { Check, Swords } from '@lucide/vue'
import { computed } from 'vue'
import type { Change } from '@/core/character/changes'
import type { Fight, Fighter } from '@/core/fight/fight'
import {
  listedResults,
  planAcceptance,
  refusedIn,
  resultsOf,
  reviewed,
  withAllKept,
  withKept,
  type FightResult,
} from '@/core/fight/review'
import { msg } from '@/core/i18n/message'
import { t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import type { OpenFight } from './context'
import ResultCard from './ResultCard.vue'
import SidesOutcome from './SidesOutcome.vue'

/** `reward` gives a reviewed fighter's sheet with what its game awards for the fight. */
const props = defineProps<{ open: OpenFight<Fight<Sheet>>; reward?: (fighter: Fighter<Sheet>) => Sheet }>()
defineSlots<{ default?(): unknown; character?(props: { fighter: Fighter<Sheet> }): unknown }>()

const campaign = useCampaign()
const { fight, characterIdOf, edit, act } = props.open

const results = computed(() =>
  resultsOf(campaign.game, fight.value).filter(({ fighter }) => characterIdOf(fighter)),
)
const shown = computed(() => listedResults(campaign.game, results.value))
const refused = computed(() => refusedIn(fight.value, results.value))
const keptOf = ({ changes }: FightResult): Change[] => changes.filter((it) => !refused.value.has(it))
const keepsNothing = computed(() => results.value.every((it) => keptOf(it).length === 0))

// The choices are stored with the fight, so that they outlive this screen.
const choose = (next: Fight<Sheet>): void => edit(msg('fight.review.changes'), next)

function keepOnly(result: FightResult, ids: readonly string[] = []): void {
  const moved = result.changes.filter((it) => ids.includes(it.id) === refused.value.has(it))
  const isKept = ids.length > keptOf(result).length
  choose(withKept(fight.value, results.value, moved, isKept))
}
</script>

<template>
  <div class="decide row wrap">
    <button class="button" @click="edit(msg('fight.review.back'), { ...fight, phase: 'running' })">
      <Swords />{{ t('fight.review.back') }}
    </button>
    <button class="button primary" @click="act(planAcceptance(fight, results, reward))">
      <Check />{{ t('fight.review.accept') }}
    </button>
  </div>
  <div class="page stack">
    <SidesOutcome />
    <slot />
    <template v-if="shown.length > 0">
      <div class="row wrap">
        <div class="lead grow">
          <h2 class="label">{{ t('fight.review.changes') }}</h2>
          <p class="muted small">{{ t('fight.review.changesDetail') }}</p>
        </div>
        <button
          v-if="results.some(({ changes }) => changes.length > 0)"
          class="button compact"
          @click="choose(withAllKept(fight, results, keepsNothing))"
        >
          {{ t(keepsNothing ? 'fight.review.keepAll' : 'fight.review.keepNone') }}
        </button>
      </div>
      <div class="columns even">
        <ResultCard
          v-for="result in shown"
          :key="result.fighter.id"
          :result="result"
          :kept="keptOf(result).map(({ id }) => id)"
          @update:kept="keepOnly(result, $event)"
        >
          <slot name="character" :fighter="reviewed(result, refused)" />
        </ResultCard>
      </div>
    </template>
  </div>
</template>

<style scoped>
.lead {
  flex-basis: 300px;
}
.decide {
  position: sticky;
  top: 0;
  z-index: 2;
  max-width: 1400px;
  margin: 0 auto -16px;
  justify-content: space-between;
  padding: 8px 20px;
  background: var(--ground);
}
</style>
