<script setup lang="ts">
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { offerOf, type Offer } from '@/games/halo/rules/advancement/offers'
import { addGoal } from '@/games/halo/rules/roadmap/edits'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useRoadmap } from './use-roadmap'

const props = defineProps<{ offer: Offer }>()
const { subject, rules, catalogue } = useSheet()
const { roadmap, extend } = useRoadmap()

/** What is left to plan of it, once the whole plan is bought. */
const next = computed(() =>
  offerOf({ sheet: roadmap.value.end, rules: rules.value }, catalogue.value, props.offer.gain),
)

function add(): void {
  const offer = next.value
  if (offer)
    extend(msg('halo.roadmap.added', { name: offer.label }), () =>
      addGoal(subject.value, catalogue.value, offer, newId),
    )
}
</script>

<template>
  <button
    class="button compact quiet"
    :aria-label="t('halo.roadmap.addNamed', { name: (next ?? offer).label })"
    :aria-disabled="!next"
    @click="add"
  >
    {{ t('halo.roadmap.add') }}
  </button>
</template>
