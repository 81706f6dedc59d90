<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { preview } from '@/core/action/plan'
import {
  blowOf,
  COVERS,
  DELIVERIES,
  isTouchAttack,
  shieldFactor,
  type Blow,
} from '@/games/halo/rules/play/blow'
import { harmBetween } from '@/games/halo/rules/play/harm'
import { planDamage } from '@/games/halo/rules/play/plans'
import { shieldPoints } from '@/games/halo/rules/pools'
import { BODY_PARTS, DAMAGE_TYPES, MISSION_LEVELS } from '@/games/halo/rules/vocabulary'
import AppDialog from '@/ui/kit/AppDialog.vue'
import CheckField from '@/ui/kit/CheckField.vue'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import ToggleGroup from '@/ui/kit/ToggleGroup.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { MODIFIER_RANGE } from './situation'
import { useFightLevel, useMissionLevel, useStakes } from './stakes'

const emit = defineEmits<{ close: [] }>()

const { id, sheet, subject, act } = useSheet()
const campaign = useCampaign()
const stakes = useStakes()
const usualLevel = useMissionLevel()
const fightLevelOf = useFightLevel()
const inFight = computed(() => fightLevelOf(id) !== undefined)
const isLevelSet = computed(() => campaign.mission !== undefined || inFight.value)
/** It is remembered only once a blow has been taken at it. */
const chosenLevel = ref(usualLevel.value)
const level = computed(() => (isLevelSet.value ? stakes.value.level : chosenLevel.value))
const form = reactive({
  ...blowOf(15, ['ballistic'], { attackBonus: 5 }),
  aimed: false,
  reduction: 0,
  reductionChance: 10,
})

const explosive = computed(() => form.types.includes('explosive'))
const blow = computed((): Blow => {
  const { reduction, reductionChance, ...rest } = form
  const armorReduction = explosive.value ? { amount: reduction, chance: reductionChance } : null
  return { ...rest, types: [...form.types], armorReduction }
})
const breaksShield = computed(() => {
  const { current } = shieldPoints(subject.value)
  return current > 0 && form.amount * shieldFactor(form) > current
})
const plan = computed(() => planDamage(subject.value, blow.value, { ...stakes.value, level: level.value }))
/** What it costs if every die to come shows its highest face, which is when the second test succeeds. */
const worst = computed(() => harmBetween(sheet.value, preview(plan.value).sheet))

async function submit(): Promise<void> {
  if (!(await act(plan.value))) return
  if (!isLevelSet.value) usualLevel.value = chosenLevel.value
  emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('halo.play.takeDamage')"
    :width="660"
    :submit-label="t('halo.play.apply')"
    @submit="submit"
    @close="emit('close')"
  >
    <div class="row wrap end">
      <LabelledNumber v-model="form.amount" autofocus :label="t('halo.field.damage')" :min="0" :max="9999" />
      <SegmentedField
        v-model="form.delivery"
        :label="t('halo.play.delivery')"
        :choices="DELIVERIES.map((value) => ({ value, text: t(`halo.delivery.${value}`) }))"
      />
    </div>
    <div class="field">
      <span class="label">{{ t('halo.field.damageTypes') }}</span>
      <ToggleGroup
        v-model="form.types"
        required
        :label="t('halo.field.damageTypes')"
        :choices="DAMAGE_TYPES.map((value) => ({ value, text: t(`halo.damageType.${value}`) }))"
      />
    </div>
    <div class="figures">
      <div class="field">
        <span class="label">{{ t('halo.die.location') }}</span>
        <SelectField
          v-model="form.location"
          :label="t('halo.die.location')"
          :choices="[
            { value: null, text: t('halo.wounds.random') },
            ...BODY_PARTS.map((value) => ({ value, text: t(`halo.bodyPart.${value}`) })),
          ]"
        />
      </div>
      <div class="field">
        <span class="label">{{ t('halo.play.missionLevel') }}</span>
        <SelectField
          :model-value="level"
          :disabled="isLevelSet"
          :title="inFight ? t('fight.level.set') : campaign.mission && t('halo.party.level.fromMission')"
          :label="t('halo.play.missionLevel')"
          :choices="MISSION_LEVELS.map((value) => ({ value, text: t(`halo.missionLevel.${value}`) }))"
          @update:model-value="chosenLevel = $event"
        />
      </div>
    </div>
    <label v-if="form.delivery !== 'hazard'" class="check">
      <input v-model="form.exposed" type="checkbox" />{{ t('halo.play.exposed') }}
      <span v-if="isTouchAttack(sheet, form)" class="tag warn">{{ t('halo.play.touchAttack') }}</span>
    </label>
    <CheckField
      v-if="form.location === 'head' && form.types.includes('blunt')"
      v-model="form.aimed"
      :label="t('halo.play.aimed')"
    />
    <div v-if="explosive" class="row wrap end">
      <LabelledNumber v-model="form.reduction" :label="t('halo.field.armorReduction')" :min="0" :max="20" />
      <LabelledNumber
        v-model="form.reductionChance"
        :label="t('halo.field.armorReductionChance')"
        :min="0"
        :max="20"
      />
    </div>
    <div v-if="breaksShield" class="notice calm">
      <span class="grow">{{ t('halo.play.shieldBreaks') }}</span>
      <LabelledNumber
        v-model="form.attackBonus"
        v-bind="MODIFIER_RANGE"
        :label="t('halo.play.attackerBonus')"
      />
      <label class="check"><input v-model="form.aware" type="checkbox" />{{ t('halo.play.aware') }}</label>
    </div>
    <div v-if="form.delivery === 'shot' && (explosive || breaksShield)" class="field">
      <span class="label">{{ t('halo.cover') }}</span>
      <SelectField
        v-model="form.cover"
        :label="t('halo.cover')"
        :choices="COVERS.map((value) => ({ value, text: t(`halo.cover.${value}`) }))"
      />
    </div>
    <template #footer>
      <output class="numeral grow">
        {{
          t(breaksShield ? 'halo.play.lossAtMost' : 'halo.play.loss', {
            hitPoints: worst.hitPoints,
            shieldPoints: worst.shieldPoints,
          })
        }}
      </output>
    </template>
  </AppDialog>
</template>
