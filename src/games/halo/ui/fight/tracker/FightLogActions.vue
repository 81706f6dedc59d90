<script setup lang="ts">
import { computed } from 'vue'
import type { FightEntry } from '@/core/fight/fight'
import { offersInFight, planOfferInFight } from '@/games/halo/rules/fight/fate'
import { useArena } from '@/games/halo/ui/fight/arena'
import OfferButtons from '@/games/halo/ui/play/OfferButtons.vue'
import { useFight } from '@/ui/features/fight/context'

const props = defineProps<{ entry: FightEntry }>()

const { fight, act } = useFight('halo')
const arena = useArena()
const offers = computed(() => offersInFight(fight.value, props.entry, arena.value.rules))
</script>

<template>
  <OfferButtons :offers="offers" @take="act(planOfferInFight(fight, entry, $event, arena))" />
</template>
