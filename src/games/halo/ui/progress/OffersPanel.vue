<script setup lang="ts">
import { computed, ref } from 'vue'
import { fold, matcher } from '@/core/i18n/text'
import {
  OFFER_KINDS,
  offerUnmet,
  offers,
  type Offer,
  type OfferKind,
} from '@/games/halo/rules/advancement/offers'
import { planPurchase } from '@/games/halo/rules/advancement/plans'
import EmptyState from '@/ui/kit/EmptyState.vue'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { entryPresenter } from '@/games/halo/ui/presenter'
import PlanButton from '@/games/halo/ui/roadmap/PlanButton.vue'
import { useRoadmap } from '@/games/halo/ui/roadmap/use-roadmap'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { dotted, say, sortedBy, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import PrerequisiteList from './PrerequisiteList.vue'
import { today } from '@/formats/today'

const { sheet, subject, catalogue, act } = useSheet()
const { roadmap } = useRoadmap()
const kind = ref<OfferKind>('score')
const query = ref('')
const withinReach = ref(false)

const searchable = computed(() => kind.value === 'skill' || kind.value === 'talent')
const onOffer = computed(() => offers(subject.value, catalogue.value, kind.value))
const afterPlan = computed(() => {
  const later = offers({ ...subject.value, sheet: roadmap.value.end }, catalogue.value, kind.value)
  return new Map(later.map((offer) => [offer.gain.id, offer]))
})
const isOpen = (offer: Offer): boolean => offerUnmet(sheet.value, offer).length === 0

const shown = computed(() => {
  const reachable = onOffer.value.filter((offer) => !withinReach.value || isOpen(offer))
  if (!searchable.value) return reachable
  const matches = matcher(query.value)
  return sortedBy(reachable, ({ label }) => label).filter(({ label }) => matches(fold(say(label))))
})

function describe({ gain, entry }: Offer): string {
  if (gain.kind === 'score') return t(`halo.use.${gain.id}`)
  return entry ? dotted(entryPresenter.summary(entry, catalogue.value)) : ''
}

function inPlan({ gain }: Offer): string | undefined {
  const last = roadmap.value.stages.findLast(
    ({ goal }) => goal.kind === gain.kind && goal.id === gain.id,
  )?.goal
  if (last?.kind === 'score' || last?.kind === 'skill') return t('halo.roadmap.plannedUpTo', { to: last.to })
  return last && t('halo.roadmap.planned')
}
</script>

<template>
  <PanelBox :title="t('halo.offer.title')">
    <template #actions>
      <label class="check small"
        ><input v-model="withinReach" type="checkbox" />{{ t('halo.offer.withinReach') }}</label
      >
    </template>
    <div class="row wrap">
      <SegmentedField
        v-model="kind"
        :label="t('halo.offer.title')"
        :choices="OFFER_KINDS.map((value) => ({ value, text: t(`halo.offer.${value}`) }))"
      />
      <SearchField v-if="searchable" v-model="query" :label="t('halo.offer.search')" />
    </div>
    <ul v-if="shown.length > 0" class="lines">
      <li v-for="offer in shown" :key="offer.gain.id">
        <div class="row tight">
          <p class="strong grow" :title="say(offer.entry?.description ?? '')">{{ say(offer.label) }}</p>
          <ExplainedNumber class="numeral" :explained="offer.cost" :warnings="offerUnmet(sheet, offer)" />
          <span class="label">{{ t('halo.ledger.amount') }}</span>
          <PlanButton :offer="offer" :next="afterPlan.get(offer.gain.id)" />
          <button
            class="button compact"
            :class="{ quiet: !isOpen(offer) }"
            :aria-label="t('halo.offer.buyNamed', { name: offer.label })"
            @click="act(planPurchase(sheet, offer, today(), newId))"
          >
            {{ t('halo.offer.buy') }}
          </button>
        </div>
        <p class="row baseline small">
          <span class="muted grow">{{ describe(offer) }}</span>
          <span v-if="inPlan(offer)" class="accent">{{ inPlan(offer) }}</span>
        </p>
        <PrerequisiteList :prerequisites="offer.prerequisites" />
      </li>
    </ul>
    <EmptyState v-else :text="t('halo.offer.none')" />
  </PanelBox>
</template>
