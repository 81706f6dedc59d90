<script setup lang="ts">
import { RefreshCw } from '@lucide/vue'
import { computed, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { weaponAbilities } from '@/games/halo/rules/abilities/held'
import { costOf, loaded, resistance, spares } from '@/games/halo/rules/ammunition'
import { attackCheck, isUnfamiliar, weaponDamage } from '@/games/halo/rules/attacks'
import type { Check } from '@/games/halo/rules/checks'
import { attachmentsOf, stateOf, unitsLeft, withItemState } from '@/games/halo/rules/items'
import { shotCheck, shotDamage, usesOf } from '@/games/halo/rules/play/firing'
import { planFire, planReload } from '@/games/halo/rules/play/plans'
import type { Item } from '@/games/halo/rules/sheet'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import MeterBar from '@/ui/kit/MeterBar.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import CopyName from '@/games/halo/ui/sheet/CopyName.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { dotted, percent, say, signed, t } from '@/ui/kit/i18n'
import AbilityNotes from './AbilityNotes.vue'
import { situated } from './situation'
import SituationTicks from './SituationTicks.vue'

const props = defineProps<{ weapon: Item<'weapon'>; target: number | null; modifier: number }>()

const { sheet, subject, change, act } = useSheet()
const ticked = ref<string[]>([])
const tickedDamage = ref<string[]>([])

const entry = computed(() => props.weapon.entry)
const supply = computed(() => loaded(sheet.value, props.weapon))
const cooling = computed(() => resistance(sheet.value, props.weapon))
const reloading = computed(() =>
  msg(entry.value.feed === 'energy' ? 'halo.play.recharge' : 'halo.play.reload'),
)
const types = computed(() => entry.value.damageTypes.map((type) => msg(`halo.damageType.${type}`)))
const situate = (check: Check): Check => situated(check, ticked.value, props.modifier)

const uses = computed(() =>
  usesOf(props.weapon).map((mode) => {
    const check = situate(shotCheck(subject.value, props.weapon, mode))
    const damage = situated(shotDamage(subject.value, props.weapon, mode), tickedDamage.value, 0)
    const plan = planFire(subject.value, props.weapon, mode, props.target, situate, damage)
    const cost = costOf(entry.value, mode ?? 'single')
    const name = mode
      ? t(`halo.fireMode.${mode}`)
      : t(entry.value.category === 'melee' ? 'halo.play.strike' : 'halo.play.throw')
    const chance = plan.odds[0] ? percent(plan.odds[0].chance) : ''
    return { plan, check, name, cost: cost > 0 ? t('halo.play.cost', { cost }) : '', chance }
  }),
)
</script>

<template>
  <div class="weapon stack tight" role="group" :aria-label="say(entry.name)">
    <div class="row wrap">
      <CopyName :copy-key="weapon.uid" :entry="entry" />
      <span v-if="entry.category === 'thrown'" class="muted">× {{ unitsLeft(sheet, weapon) }}</span>
      <span v-if="stateOf(sheet, weapon).lockedTurns > 0" class="tag bad">{{
        t('halo.obstacle.overheated')
      }}</span>
      <span v-if="isUnfamiliar(sheet, entry)" class="tag warn">{{ t('halo.play.enemyWeapon') }}</span>
      <span class="damage muted small">
        <ExplainedNumber
          class="numeral"
          :explained="situated(weaponDamage(sheet, weapon), tickedDamage, 0)"
        />
        {{ dotted(types) }}
      </span>
    </div>
    <div v-if="supply" class="supply row wrap small">
      <NumberField
        lazy
        :model-value="supply.left"
        :label="t(entry.feed === 'energy' ? 'halo.field.charge' : 'halo.play.roundsLoaded')"
        :min="0"
        :max="supply.full"
        @update:model-value="
          change(entry.name, withItemState(sheet, weapon, { spent: supply.full - $event }))
        "
      />
      <span class="muted">/ {{ supply.full }}</span>
      <MeterBar class="grow" :share="supply.left / supply.full" />
      <span v-if="cooling" :class="cooling.left < cooling.full ? 'warn' : 'muted'">{{
        t('halo.play.resistance', { ...cooling })
      }}</span>
      <span v-if="entry.feed === 'rounds'" class="muted">{{
        t('halo.play.spares', spares(sheet, weapon))
      }}</span>
      <button
        class="button compact"
        :disabled="supply.left === supply.full"
        @click="act(planReload(subject, weapon))"
      >
        <RefreshCw />{{ say(reloading) }}
      </button>
    </div>
    <div class="uses row wrap">
      <ExplainedNumber
        v-for="use in uses"
        :key="use.name"
        v-slot="{ shown }"
        class="use"
        :explained="use.check"
        :caption="[use.name, signed(use.check.value), use.chance, use.cost].join(' ')"
        :warnings="use.check.unmet"
        @roll="act(use.plan)"
      >
        <span class="name">{{ use.name }}</span> {{ shown }}
        <span v-if="use.chance" class="name">{{ use.chance }}</span>
        <span v-if="use.cost" class="cost">{{ use.cost }}</span>
      </ExplainedNumber>
      <span v-if="entry.fireFamily === 'repeating' && uses.length > 1" class="muted small">{{
        t('halo.play.twoSingles')
      }}</span>
      <span v-for="attachment in attachmentsOf(sheet, weapon)" :key="attachment.uid" class="tag muted">{{
        say(attachment.entry.name)
      }}</span>
    </div>
    <AbilityNotes :held="weaponAbilities(sheet, weapon)" />
    <SituationTicks v-model="ticked" :terms="attackCheck(subject, weapon).terms" />
    <SituationTicks
      v-model="tickedDamage"
      :terms="weaponDamage(sheet, weapon).terms"
      :of="t('halo.effect.damage')"
    />
  </div>
</template>

<style scoped>
.weapon {
  padding-block: 6px 8px;
  border-top: 1px solid var(--line);
}
.damage {
  margin-left: auto;
}
.damage :deep(.numeral:not(:hover)) {
  color: var(--text);
}
.supply {
  --width: 44px;
}
.supply .grow {
  min-width: 30px;
}
.uses {
  gap: var(--space-2);
}
.uses :deep(.use) {
  display: inline-flex;
  align-items: baseline;
  gap: var(--space-3);
  padding: 3px 9px;
}
.name {
  font: 600 var(--text-3) var(--font);
}
.cost {
  font: var(--text-2) var(--font);
}
</style>
