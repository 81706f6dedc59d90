<script setup lang="ts">
import { Crosshair, Cross, ShieldPlus, Timer, StepForward } from '@lucide/vue'
import { computed, ref } from 'vue'
import { inUse, unitsLeft } from '@/games/halo/rules/items'
import { planFiveMinutes, planHealing, planRecharge, planRound, planUse } from '@/games/halo/rules/play/plans'
import { needsCare } from '@/games/halo/rules/play/time'
import { shieldPoints } from '@/games/halo/rules/pools'
import { MAX_BLEEDS } from '@/games/halo/rules/sheet'
import AppDialog from '@/ui/kit/AppDialog.vue'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import DamageDialog from './DamageDialog.vue'
import { useStakes } from './stakes'

const { sheet, subject, act } = useSheet()
const stakes = useStakes()
const dialog = ref<'damage' | 'heal' | null>(null)
const healing = ref({ amount: 5, bleeds: 0 })
const perBleed = ref(1)

const shield = computed(() => shieldPoints(subject.value))
const supplies = computed(() => inUse(sheet.value, 'gear').filter(({ entry }) => entry.use === 'medical'))

async function treat(): Promise<void> {
  if (await act(planHealing(subject.value, healing.value.amount, healing.value.bleeds))) dialog.value = null
}
</script>

<template>
  <PanelBox :title="t('halo.play.health')">
    <div class="actions">
      <button class="button primary" @click="dialog = 'damage'">
        <Crosshair />{{ t('halo.play.takeDamage') }}
      </button>
      <button class="button" @click="dialog = 'heal'"><Cross />{{ t('halo.play.heal') }}</button>
      <button
        class="button"
        :title="t('halo.play.nextRoundDetail')"
        @click="act(planRound(subject, stakes, perBleed))"
      >
        <StepForward />{{ t('halo.play.nextRound') }}
      </button>
      <button v-if="needsCare(sheet)" class="button" @click="act(planFiveMinutes(subject, stakes, perBleed))">
        <Timer />{{ t('halo.play.fiveMinutes') }}
      </button>
      <button v-if="shield.current < shield.max.value" class="button" @click="act(planRecharge(subject))">
        <ShieldPlus />{{ t('halo.play.rechargeShield') }}
      </button>
    </div>
    <label v-if="sheet.state.bleeds > 0" class="exertion row small">
      <span class="grow"
        >{{ t('halo.play.perBleed') }} <span class="muted">{{ t('halo.play.perBleedDetail') }}</span></span
      >
      <NumberField v-model="perBleed" :label="t('halo.play.perBleed')" :min="1" :max="99" />
    </label>
    <div v-if="supplies.length > 0" class="row wrap">
      <span class="label">{{ t('halo.play.use') }}</span>
      <button
        v-for="item in supplies"
        :key="item.uid"
        class="button compact"
        @click="act(planUse(subject, item))"
      >
        {{ t('halo.block.counted', { name: item.entry.name, count: unitsLeft(sheet, item) }) }}
      </button>
    </div>
    <DamageDialog v-if="dialog === 'damage'" @close="dialog = null" />
    <AppDialog
      v-if="dialog === 'heal'"
      :title="t('halo.play.heal')"
      :width="380"
      :submit-label="t('halo.play.apply')"
      @submit="treat"
      @close="dialog = null"
    >
      <div class="row end">
        <LabelledNumber
          v-model="healing.amount"
          autofocus
          :label="t('halo.field.heals')"
          :min="0"
          :max="999"
        />
        <LabelledNumber
          v-model="healing.bleeds"
          :label="t('halo.field.stopsBleeds')"
          :min="0"
          :max="MAX_BLEEDS"
        />
      </div>
    </AppDialog>
  </PanelBox>
</template>

<style scoped>
.actions {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-3);
}
.actions > .button {
  flex: 1 1 auto;
}
.exertion {
  --width: 44px;
}
</style>
