<script setup lang="ts">
import { msg } from '@/core/i18n/message'
import type { Offer } from '@/games/halo/rules/advancement/offers'
import { addGoal } from '@/games/halo/rules/roadmap/edits'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useRoadmap } from './use-roadmap'

/** `next` is what is left of the offer once the whole plan is bought. */
const props = defineProps<{ offer: Offer; next: Offer | undefined }>()
const { subject, catalogue } = useSheet()
const { extend } = useRoadmap()

function add(): void {
  const offer = props.next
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
