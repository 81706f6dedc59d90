<script setup lang="ts">
import { Dices, Users } from '@lucide/vue'
import { computed } from 'vue'
import { exchangeOf, remindersOf } from '@/games/halo/rules/fight/attack/exchange'
import { followersOf } from '@/games/halo/rules/fight/attack/in-fight'
import { oddsOf, whyHarmless } from '@/games/halo/rules/fight/attack/odds'
import type { DeclaredAttack } from '@/games/halo/rules/fight/attack/attack'
import { isSecondShot, situationOf } from '@/games/halo/rules/fight/attack/orders'
import { planAttack } from '@/games/halo/rules/fight/attack/plan'
import { attackAction } from '@/games/halo/rules/fight/budget'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import { useFight } from '@/ui/features/fight/context'
import { useArena } from '@/games/halo/ui/fight/arena'
import AbilityNotes from '@/games/halo/ui/play/AbilityNotes.vue'
import { dotted, nameOf, percent, say, t } from '@/ui/kit/i18n'
import { mean } from './figures'

/** An order as it stands before the die, and the button that rolls it. */
const props = defineProps<{ order: DeclaredAttack }>()
defineEmits<{ roll: [asGroup: boolean] }>()

const { fight } = useFight('halo')
const arena = useArena()

const forecast = computed(() => {
  const { rules } = arena.value
  const { attacker, attack, targets } = situationOf(fight.value, props.order, rules)
  const [target, ...caught] = targets
  const odds = oddsOf(attacker.sheet, attack, target, arena.value)
  const exchange = exchangeOf({ sheet: attacker.sheet, rules }, attack, target)
  return {
    ...exchange,
    reminders: remindersOf(attacker.sheet, attack, target.sheet, exchange.blow),
    drained: odds.shieldPoints,
    reasons: odds.wound > 0 ? [] : whyHarmless(attacker.sheet, attack, target, arena.value),
    caught: caught.map((it) => ({
      name: it.name ?? '',
      odds: oddsOf(attacker.sheet, attack, it, arena.value),
    })),
  }
})
const unmet = computed(() => planAttack(fight.value, props.order, arena.value).unmet)
const followers = computed(() => followersOf(fight.value, props.order, arena.value.rules))
const cost = computed(() => {
  if (isSecondShot(fight.value, props.order)) return t('halo.attack.secondShot')
  const action = attackAction(fight.value, props.order.attackerId, props.order.targetId)
  return action === 'attack' ? '' : t(`halo.tracker.action.${action}`)
})
</script>

<template>
  <p v-for="({ name, odds }, index) in forecast.caught" :key="index" class="small">
    {{
      t('halo.attack.caught', {
        name: nameOf({ name }),
        wound: percent(odds.wound),
        down: percent(odds.down),
        lost: mean(odds.hitPoints),
      })
    }}
  </p>
  <AbilityNotes :held="forecast.reminders" sourced />
  <p v-if="forecast.reasons.length > 0" class="notice calm">
    {{ t('halo.attack.harmless', { why: dotted(forecast.reasons) }) }}
    <span v-if="forecast.drained > 0" class="muted">{{
      t('halo.attack.drains', { points: mean(forecast.drained) })
    }}</span>
  </p>
  <div class="actions stack tight">
    <p v-if="unmet.length > 0" class="notice" role="status">{{ dotted(unmet) }}</p>
    <div class="row wrap">
      <dl class="sums">
        <div>
          <dt class="label">D20</dt>
          <dd>
            <ExplainedNumber class="numeral" :explained="forecast.check" modifier />
          </dd>
        </div>
        <div>
          <dt class="label">{{ t('halo.attack.armorClass') }}</dt>
          <dd><ExplainedNumber class="numeral" :explained="forecast.defence" /></dd>
        </div>
        <div>
          <dt class="label">{{ t('halo.attack.damage') }}</dt>
          <dd><ExplainedNumber class="numeral" :explained="forecast.damage" /></dd>
        </div>
      </dl>
      <p class="needs small muted grow">
        {{ t('halo.attack.needs', { face: forecast.hitsFrom > 20 ? 0 : Math.max(1, forecast.hitsFrom) }) }}
        <template v-if="forecast.sticksFrom !== null && forecast.sticksFrom <= 20">
          <br />{{ t('halo.attack.sticks', { face: Math.max(1, forecast.sticksFrom) }) }}
        </template>
        <template v-if="forecast.second"><br />{{ say(forecast.second.term.label) }}</template>
        <template v-if="cost"
          ><br /><span class="strong warn">{{ cost }}</span></template
        >
      </p>
      <div class="buttons row">
        <button v-if="followers > 0" class="button" @click="$emit('roll', true)">
          <Users />{{ t('halo.attack.rollGroup', { count: followers + 1 }) }}
        </button>
        <button
          class="button"
          :class="{ primary: unmet.length === 0 }"
          data-next
          @click="$emit('roll', false)"
        >
          <Dices />{{ t(unmet.length > 0 ? 'halo.attack.rollAnyway' : 'halo.attack.roll') }}
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.sums {
  display: flex;
  gap: var(--space-5);
  text-align: center;
}
.needs {
  flex-basis: 90px;
  line-height: 1.2;
}
.buttons {
  margin-left: auto;
}
</style>
