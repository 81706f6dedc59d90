<script setup lang="ts">
import { Bomb } from '@lucide/vue'
import { computed } from 'vue'
import type { Point } from '@/core/map/plane'
import type { Attack } from '@/games/halo/rules/fight/attack/attack'
import { planEmptyBlast } from '@/games/halo/rules/fight/map/empty-blast'
import type { HaloFighter } from '@/games/halo/rules/fight/state'
import { dotted, t } from '@/ui/kit/i18n'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'

const props = defineProps<{ attacker: HaloFighter; way: Attack; point: Point }>()

const { fight, act } = useFight('halo')
const arena = useArena()
const plan = computed(() =>
  planEmptyBlast(fight.value, props.attacker, props.way, props.point, arena.value.rules),
)
</script>

<template>
  <div v-if="plan" class="actions row wrap">
    <p class="grow small" :class="plan.unmet.length > 0 ? 'warn' : 'muted'">
      {{ dotted([t('halo.map.nobody'), ...plan.unmet]) }}
    </p>
    <button class="button" data-next @click="act(plan, true)"><Bomb />{{ t('halo.map.fireAnyway') }}</button>
  </div>
</template>
