<script setup lang="ts">
import { Check, Users } from '@lucide/vue'
import { computed } from 'vue'
import { followersOf } from '@/rules/halo/fight/attack/in-fight'
import { fighterOf, isFighting } from '@/rules/halo/fight/figures'
import type { HaloFight } from '@/rules/halo/fight/state'
import NumberField from '@/ui/components/NumberField.vue'
import { useFight } from '@/ui/fights/context'
import { useArena } from '@/ui/halo/fight/arena'
import { say, t } from '@/ui/i18n'
import StrikeCard from './StrikeCard.vue'
import type { Attempt, Pending } from './use-attempt'

/** What the dice gave, open to change until it is applied. */
const props = defineProps<{ pending: Pending; attempt: Attempt }>()
defineEmits<{ confirm: [andRepeat: boolean] }>()

const { fight } = useFight<HaloFight>()
const arena = useArena()

const followers = computed(() => {
  const { asGroup, order, move } = props.pending
  const { rules } = arena.value
  const stands = isFighting(fighterOf(move.fight, order.targetId), rules)
  return asGroup || !stands ? 0 : followersOf(fight.value, order, rules)
})
</script>

<template>
  <div class="stack tight" aria-live="polite">
    <StrikeCard
      v-for="landed in pending.move.landed"
      :key="landed.key"
      :landed="landed"
      :amendment="pending.amendments[landed.key] ?? {}"
      @amend="attempt.amend(landed.key, $event)"
    />
  </div>
  <details>
    <summary>
      <span class="label">{{ t('halo.attack.dice') }}</span>
      <span class="faces small">{{ pending.dice.map(({ face }) => face).join(' · ') }}</span>
    </summary>
    <div class="stack tight">
      <label v-for="die in pending.dice" :key="die.key" class="row small">
        <NumberField
          :model-value="die.face"
          :label="say(die.purpose)"
          :min="1"
          :max="die.sides"
          lazy
          @update:model-value="attempt.setFace(die.key, $event)"
        />
        {{ say(die.purpose) }}
      </label>
    </div>
  </details>
  <div class="actions row wrap">
    <button class="discard button quiet" @click="attempt.discard">{{ t('halo.attack.discard') }}</button>
    <button v-if="followers > 0" class="button" @click="$emit('confirm', true)">
      <Users />{{ t('halo.attack.applyAndRepeat', { count: followers }) }}
    </button>
    <button class="button primary" data-next @click="$emit('confirm', false)">
      <Check />{{ t('halo.attack.apply') }}
    </button>
  </div>
</template>

<style scoped>
summary {
  padding-block: 2px;
  color: var(--muted);
  cursor: pointer;
}
.faces {
  margin-left: 8px;
}
.actions {
  justify-content: end;
}
.discard {
  margin-right: auto;
}
</style>
