<script setup lang="ts">
import { computed } from 'vue'
import { fighterOf } from '@/core/fight/fighters'
import { owedCounters } from '@/games/halo/rules/fight/melee'
import { planLettingPass } from '@/games/halo/rules/fight/turn-plans'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'
import { nameOf, t } from '@/ui/kit/i18n'

defineEmits<{ strike: [defenderId: string, attackerId: string] }>()

const { fight, act } = useFight('halo')
const arena = useArena()
const owed = computed(() => owedCounters(fight.value, arena.value.rules))
const named = (id: string): string => nameOf(fighterOf(fight.value, id))
</script>

<template>
  <div
    v-for="{ defenderId, attackerId } in owed"
    :key="`${defenderId} ${attackerId}`"
    class="notice"
    role="status"
  >
    <span class="owed">{{
      t('halo.tracker.counterOwed', { defender: named(defenderId), attacker: named(attackerId) })
    }}</span>
    <button class="button compact" @click="$emit('strike', defenderId, attackerId)">
      {{ t('halo.tracker.strikeBack') }}
    </button>
    <button class="button compact quiet" @click="act(planLettingPass(fight, defenderId, attackerId))">
      {{ t('halo.tracker.letPass') }}
    </button>
  </div>
</template>

<style scoped>
.owed {
  flex: 1 1 180px;
}
</style>
