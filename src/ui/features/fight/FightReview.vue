<script setup lang="ts" generic="Sheet">
import { Check, Swords } from '@lucide/vue'
import { computed, reactive } from 'vue'
import type { Fight, Fighter } from '@/core/fight/fight'
import { closeFight, listedResults, resultsOf, reviewedSheet, type FightResult } from '@/core/fight/review'
import { msg } from '@/core/i18n/message'
import { t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import type { OpenFight } from './context'
import { fightName } from './fights'
import ResultCard from './ResultCard.vue'
import SidesOutcome from './SidesOutcome.vue'

/** `reward` gives a reviewed fighter's sheet with what its game awards for the fight. */
const props = defineProps<{ open: OpenFight<Fight<Sheet>>; reward?: (fighter: Fighter<Sheet>) => Sheet }>()
defineSlots<{ default?(): unknown; character?(props: { fighter: Fighter<Sheet> }): unknown }>()

const campaign = useCampaign()
const { fight, characterIdOf, edit, editWithUndoOffer } = props.open
/** By fighter. What is refused is listed, so that a change made meanwhile, such as loot, starts as kept. */
const refused = reactive(new Map<string, string[]>())

const results = computed(() =>
  resultsOf(campaign.game, fight.value).filter(({ fighter }) => characterIdOf(fighter)),
)
const shown = computed(() => listedResults(campaign.game, results.value))
const refusedOf = ({ fighter }: FightResult): string[] => refused.get(fighter.id) ?? []
const allBut = ({ changes }: FightResult, ids: readonly string[]): string[] =>
  changes.flatMap(({ id }) => (ids.includes(id) ? [] : id))
const reviewed = (result: FightResult<Sheet>): Fighter<Sheet> => ({
  ...result.fighter,
  sheet: reviewedSheet(result, refusedOf(result)),
})
const keepsNothing = computed(() => results.value.every((it) => allBut(it, refusedOf(it)).length === 0))

function keepAll(keep: boolean): void {
  for (const result of results.value) refused.set(result.fighter.id, keep ? [] : allBut(result, []))
}

function accept(): void {
  const sheets = new Map(results.value.map(reviewed).map((it) => [it.id, props.reward?.(it) ?? it.sheet]))
  editWithUndoOffer(
    msg('fight.review.accepted', { name: fightName(fight.value) }),
    closeFight(fight.value, sheets),
  )
}
</script>

<template>
  <div class="decide row wrap">
    <button class="button" @click="edit(msg('fight.review.back'), { ...fight, phase: 'running' })">
      <Swords />{{ t('fight.review.back') }}
    </button>
    <button class="button primary" @click="accept"><Check />{{ t('fight.review.accept') }}</button>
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
          @click="keepAll(keepsNothing)"
        >
          {{ t(keepsNothing ? 'fight.review.keepAll' : 'fight.review.keepNone') }}
        </button>
      </div>
      <div class="columns even">
        <ResultCard
          v-for="result in shown"
          :key="result.fighter.id"
          :result="result"
          :kept="allBut(result, refusedOf(result))"
          @update:kept="refused.set(result.fighter.id, allBut(result, $event ?? []))"
        >
          <slot name="character" :fighter="reviewed(result)" />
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
