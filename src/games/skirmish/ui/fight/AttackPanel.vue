<script setup lang="ts">
import { computed, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { ammunitionOf } from '@/games/skirmish/rules/ammunition'
import { blowOf, nameWeapon, problemOf, testOf, unmetOf } from '@/games/skirmish/rules/fight/attack'
import { isVehicle } from '@/games/skirmish/rules/fight/figures'
import { damageOf } from '@/games/skirmish/rules/fight/injury'
import { ticksOf } from '@/games/skirmish/rules/fight/modifiers'
import { oddsOf } from '@/games/skirmish/rules/fight/odds'
import { resolveAttack } from '@/games/skirmish/rules/fight/resolve'
import { neededFor } from '@/games/skirmish/rules/fight/test'
import { penetration } from '@/games/skirmish/rules/fight/vehicle-damage'
import type { Carried } from '@/games/skirmish/rules/sheet'
import EmptyState from '@/ui/kit/EmptyState.vue'
import { nameOf, percent, say, signed, t } from '@/ui/kit/i18n'
import ModifierTicks from '@/ui/features/miniatures/ModifierTicks.vue'
import OddsBar from '@/ui/features/miniatures/OddsBar.vue'
import RollButton from '@/ui/features/miniatures/RollButton.vue'
import UnmetList from '@/ui/features/miniatures/UnmetList.vue'
import AttackFields from './AttackFields.vue'
import AttackReminders from './AttackReminders.vue'
import DeviationDiagram from './DeviationDiagram.vue'
import FigureReadout from './FigureReadout.vue'
import LastResult from './LastResult.vue'
import { toneOf } from './tones'
import { useAttack, type AttackProps } from './use-attack'
import { useTable } from './use-table'

/** A shot, a throw or a blow. Key it by the attacker. */
const props = defineProps<AttackProps>()

const { fight, rules, play } = useTable()
const { weapons, chosenUid, distance, setup, state } = useAttack(props)
const overruled = ref(false)

const problem = computed(() => problemOf(setup.value))
const unmet = computed(() => unmetOf(fight.value, setup.value))
const test = computed(() => testOf(setup.value))
const odds = computed(() => (problem.value ? null : oddsOf(setup.value)))
const atVehicle = computed(() => props.target && isVehicle(props.target))
const damage = computed(() => {
  const { target, attack } = setup.value
  const blow = blowOf(setup.value)
  if (!target || !atVehicle.value) return damageOf(blow)
  return {
    ...damageOf(penetration(target.sheet, attack.facing, blow)),
    label: msg('skirmish.fight.damageRoll'),
    topic: 'vehicles',
  }
})

function supplyOf(weapon: Carried | undefined): string {
  const supply = weapon && ammunitionOf(props.attacker.sheet, weapon)
  return supply?.capacity ? `${supply.left}/${supply.capacity}` : ''
}

async function roll(): Promise<void> {
  const { attack, weapon } = setup.value
  const label = msg('history.edit', { what: nameWeapon(weapon), name: nameOf(props.attacker) })
  await play(label, resolveAttack(fight.value, attack, rules.value, overruled.value))
  overruled.value = false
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
    <AttackFields v-model:distance="distance" :setup="setup" @state="state" />
    <div class="verdict stack tight">
      <div class="row wrap">
        <FigureReadout v-if="test" v-slot="{ shown }" :explained="neededFor(test)"
          >≤ {{ shown }}</FigureReadout
        >
        <FigureReadout
          :explained="damage"
          :caption="
            atVehicle
              ? `${rules.tables[`vehicle.${setup.attack.angle}`].value}D6 ${signed(damage.value)}`
              : undefined
          "
        />
        <p v-if="odds" class="field">
          <span class="label">{{ t('skirmish.fight.hitChance') }}</span>
          <span
            ><span class="numeral">{{ percent(odds.hitChance) }}</span></span
          >
        </p>
      </div>
      <OddsBar v-if="odds" :outcomes="odds.results.map((it) => ({ ...it, tone: toneOf(it.result) }))" />
      <UnmetList v-model="overruled" :unmet="unmet" />
      <RollButton
        :label="t(`skirmish.fight.roll.${setup.kind}`)"
        :problem="problem"
        :disabled="unmet.length > 0 && !overruled"
        @roll="roll"
      />
      <LastResult :ids="[attacker.id]" />
    </div>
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
    <AttackReminders :setup="setup" />
  </div>
</template>

<style scoped>
.weapons {
  gap: var(--space-2);
}
.weapons .small {
  font-weight: 400;
}
.verdict {
  padding: 8px 10px 10px;
  border: 1px solid var(--line);
  background: var(--panel);
}
.verdict > .row:first-child {
  align-items: baseline;
  gap: var(--space-2) var(--space-7);
}
</style>
