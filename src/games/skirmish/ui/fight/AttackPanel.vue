<script setup lang="ts">
import { computed } from 'vue'
import { ammunitionOf } from '@/games/skirmish/rules/ammunition'
import { nameWeapon } from '@/games/skirmish/rules/fight/attack'
import { ticksOf } from '@/games/skirmish/rules/fight/modifiers'
import { planAttack } from '@/games/skirmish/rules/fight/resolve'
import type { Carried } from '@/games/skirmish/rules/sheet'
import EmptyState from '@/ui/kit/EmptyState.vue'
import { nameOf, percent, say, t } from '@/ui/kit/i18n'
import ModifierTicks from '@/ui/features/miniatures/ModifierTicks.vue'
import PlanView from '@/ui/features/miniatures/PlanView.vue'
import AttackFields from './AttackFields.vue'
import DeviationDiagram from './DeviationDiagram.vue'
import { shareDraft } from './drafts'
import LastResult from './LastResult.vue'
import MapFacts from './MapFacts.vue'
import { useAttack, type AttackProps } from './use-attack'
import { useTable } from './use-table'

/** A shot, a throw or a blow. Key it by the attacker and the phase. */
const props = defineProps<AttackProps>()

const emit = defineEmits<{ played: [] }>()

const { fight, rules } = useTable()
const draft = useAttack(props)
const { weapons, chosenUid, distance, facts, setup, state, forget } = draft
shareDraft('attack', draft)
const plan = computed(() => planAttack(fight.value, setup.value.attack, rules.value))

function supplyOf(weapon: Carried | undefined): string {
  const supply = weapon && ammunitionOf(props.attacker.sheet, weapon)
  return supply?.capacity ? `${supply.left}/${supply.capacity}` : ''
}

function played(): void {
  forget()
  emit('played')
}
</script>

<template>
  <EmptyState v-if="weapons.length === 0" :text="t('skirmish.fight.unarmed', { name: nameOf(attacker) })" />
  <div v-else class="stack">
    <div class="weapons row wrap" role="group" :aria-label="t('skirmish.kind.weapon')">
      <button
        v-for="weapon in weapons"
        :key="weapon?.uid ?? ''"
        class="button"
        :aria-pressed="weapon?.uid === setup.weapon?.uid"
        @click="chosenUid = weapon?.uid ?? null"
      >
        {{ say(nameWeapon(weapon)) }} <span class="small">{{ supplyOf(weapon) }}</span>
      </button>
    </div>
    <MapFacts :facts="facts" />
    <AttackFields v-model:distance="distance" :setup="setup" @state="state" />
    <PlanView :plan="plan" :label="t(`skirmish.fight.roll.${setup.kind}`)" @played="played">
      <template v-if="plan.hitChance !== undefined" #numbers>
        <p>
          <span class="label">{{ t('skirmish.fight.hitChance') }}</span><span class="numeral">{{
            percent(plan.hitChance)
          }}</span>
        </p>
      </template>
      <template #result><LastResult :ids="[attacker.id]" /></template>
      <DeviationDiagram
        v-if="setup.kind === 'shell' && fight.flow.deviation"
        :deviation="fight.flow.deviation"
      />
      <ModifierTicks
        v-if="setup.kind !== 'shell' || setup.attack.tested"
        :model-value="setup.attack.ticks"
        :ticks="ticksOf(setup.kind, rules)"
        :label="t('skirmish.fight.modifiers')"
        better="lower"
        @update:model-value="state({ ticks: $event })"
      />
    </PlanView>
  </div>
</template>

<style scoped>
.weapons {
  gap: var(--space-2);
}
.weapons .small {
  font-weight: 400;
}
</style>
