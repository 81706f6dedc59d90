<script setup lang="ts">
import { computed, ref } from 'vue'
import { planDrop } from '@/games/halo/rules/play/plans'
import { dropPodCheck } from '@/games/halo/rules/play/support'
import AppDialog from '@/ui/kit/AppDialog.vue'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import DifficultyField from './DifficultyField.vue'
import OddsLine from './OddsLine.vue'
import { MODIFIER_RANGE, situated } from './situation'
import SituationTicks from './SituationTicks.vue'
import { useStakes } from './stakes'

const emit = defineEmits<{ close: [] }>()

const { sheet, subject, catalogue, act } = useSheet()
const stakes = useStakes()
const difficulty = ref(subject.value.rules.tables['dropPod.difficulty'].value)
const risky = ref(sheet.value.build.faction?.entry.technology !== 'covenant')
const modifier = ref(0)
const ticked = ref<string[]>([])

const plain = computed(() => dropPodCheck(subject.value, catalogue.value))
const plan = computed(() => {
  const check = situated(plain.value, ticked.value, modifier.value)
  return planDrop(subject.value, check, difficulty.value, risky.value, stakes.value)
})

// Whatever bars the attempt is in plain view above the button.
async function submit(): Promise<void> {
  if (await act(plan.value, true)) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('halo.play.dropPod')"
    :submit-label="t('halo.play.roll')"
    @submit="submit"
    @close="emit('close')"
  >
    <SegmentedField
      v-model="risky"
      :label="t('halo.play.pod')"
      :choices="[
        { value: true, text: t('halo.play.pod.unsc') },
        { value: false, text: t('halo.play.pod.covenant') },
      ]"
    />
    <p class="muted small">
      {{
        risky
          ? t('halo.play.podRisk', { limit: subject.rules.tables['dropPod.faultUpTo'].value })
          : t('halo.play.podSafe')
      }}
    </p>
    <div class="row end">
      <DifficultyField v-model="difficulty" class="grow" />
      <LabelledNumber v-model="modifier" v-bind="MODIFIER_RANGE" :label="t('halo.play.modifier')" />
    </div>
    <SituationTicks v-model="ticked" :terms="plain.terms" />
    <OddsLine :plan="plan" />
  </AppDialog>
</template>
