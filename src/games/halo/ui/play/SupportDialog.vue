<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { commandCheck } from '@/games/halo/rules/checks'
import { planTest } from '@/games/halo/rules/play/plans'
import { CIRCUMSTANCES, circumstanceTerm, type Circumstance } from '@/games/halo/rules/play/support'
import AppDialog from '@/ui/kit/AppDialog.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import DifficultyField from './DifficultyField.vue'
import OddsLine from './OddsLine.vue'
import { MODIFIER_RANGE, situated } from './situation'
import SituationTicks from './SituationTicks.vue'

const emit = defineEmits<{ close: [] }>()

const { subject, act } = useSheet()
const rules = computed(() => subject.value.rules)
const difficulty = ref(rules.value.tables['support.difficulty'].value)
const applying = ref<Circumstance[]>([])
const worth = reactive<Partial<Record<Circumstance, number>>>({})
const ticked = ref<string[]>([])

const plain = computed(() => commandCheck(subject.value))
const plan = computed(() => {
  const circumstances = applying.value.map((it) => circumstanceTerm(rules.value, it, worth[it]))
  const check = { ...situated(plain.value, ticked.value, 0, circumstances), label: msg('halo.play.support') }
  return planTest(subject.value, check, difficulty.value, { purpose: 'support', onTie: true })
})

// Whatever bars the attempt is in plain view above the button.
async function submit(): Promise<void> {
  if (await act(plan.value, true)) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('halo.play.support')"
    :width="500"
    :submit-label="t('halo.play.roll')"
    @submit="submit"
    @close="emit('close')"
  >
    <DifficultyField v-model="difficulty" />
    <div class="circumstances">
      <div v-for="circumstance in CIRCUMSTANCES" :key="circumstance" class="row">
        <label class="check grow">
          <input v-model="applying" type="checkbox" :value="circumstance" />{{
            t(`halo.table.support.${circumstance}`)
          }}
        </label>
        <NumberField
          v-bind="MODIFIER_RANGE"
          with-sign
          :class="{ 'bare muted': !applying.includes(circumstance) }"
          :model-value="circumstanceTerm(rules, circumstance, worth[circumstance]).amount"
          :label="
            t('common.labelled', {
              label: t('adjust.amount'),
              value: t(`halo.table.support.${circumstance}`),
            })
          "
          @update:model-value="worth[circumstance] = $event"
        />
      </div>
    </div>
    <SituationTicks v-model="ticked" :terms="plain.terms" />
    <OddsLine :plan="plan" />
  </AppDialog>
</template>

<style scoped>
.circumstances {
  --width: 48px;
  display: grid;
  gap: 1px;
}
</style>
