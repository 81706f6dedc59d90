<script setup lang="ts">
import { Check, Users } from '@lucide/vue'
import { sumBy } from 'es-toolkit/math'
import { computed, onMounted, useTemplateRef } from 'vue'
import { fighterOf } from '@/core/fight/fighters'
import { followersOf } from '@/games/halo/rules/fight/attack/in-fight'
import { lostTo } from '@/games/halo/rules/fight/attack/resolve'
import { isFighting } from '@/games/halo/rules/fight/figures'
import NumberField from '@/ui/kit/NumberField.vue'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'
import { dotted, say, t } from '@/ui/kit/i18n'
import StrikeCard from './StrikeCard.vue'
import type { Attempt, Pending } from './use-attempt'

/** What the dice gave, open to change until it is applied. */
const props = defineProps<{ pending: Pending; attempt: Attempt }>()
defineEmits<{ confirm: [andRepeat: boolean] }>()

const { fight } = useFight('halo')
const arena = useArena()

const followers = computed(() => {
  const { asGroup, order, move } = props.pending
  const { rules } = arena.value
  const stands = isFighting(fighterOf(move.fight, order.targetId), rules)
  return asGroup || !stands ? 0 : followersOf(fight.value, order, rules)
})
const tally = computed(() => {
  const strikes = props.pending.move.landed.map(({ strike }) => strike)
  return {
    count: strikes.length,
    hits: strikes.filter(({ verdict }) => verdict !== 'miss').length,
    lost: sumBy(strikes, (it) => lostTo(it, arena.value)),
  }
})

// In a small window the result would open below the fold.
const cards = useTemplateRef('cards')
onMounted(() => cards.value?.firstElementChild?.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <div ref="cards" class="cards stack tight" aria-live="polite">
    <p v-for="({ title, events }, index) in pending.move.asides" :key="index" class="notice calm">
      {{ dotted([title, ...events.map(({ message }) => message)]) }}
    </p>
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
    <p v-if="tally.count > 1" class="tally strong">{{ t('halo.attack.tally', tally) }}</p>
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
.cards > * {
  scroll-margin-block: 60px 90px;
}
.tally {
  flex-basis: 100%;
}
.discard {
  margin-right: auto;
}
</style>
