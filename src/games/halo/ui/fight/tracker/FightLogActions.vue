<script setup lang="ts">
import { computed } from 'vue'
import type { FightEntry } from '@/core/fight/fight'
import { msg } from '@/core/i18n/message'
import { offersInFight, takeOfferInFight } from '@/games/halo/rules/fight/fate'
import { FATE_BONUS, offerObstacles, type Offer } from '@/games/halo/rules/play/fate'
import OfferButtons from '@/games/halo/ui/play/OfferButtons.vue'
import { useFighter } from './use-fighter'

const props = defineProps<{ entry: FightEntry; fighterId: string }>()

const { fight, arena, subject, attempt } = useFighter(props.fighterId)
const offers = computed(() => offersInFight(fight.value, props.entry, arena.value.rules))

function take(offer: Offer): void {
  attempt(msg(`halo.offer.${offer}.label`, { bonus: FATE_BONUS }), offerObstacles(subject.value, offer), () =>
    takeOfferInFight(fight.value, props.entry, offer, arena.value),
  )
}
</script>

<template>
  <OfferButtons :offers="offers" @take="take" />
</template>
