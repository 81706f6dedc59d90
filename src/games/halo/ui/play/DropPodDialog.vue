<script setup lang="ts">
import { computed, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import type { Step } from '@/core/dice/step'
import type { Outcome } from '@/games/halo/rules/health'
import { attempt, chanceOfAttempt, type TestReport } from '@/games/halo/rules/play/attempts'
import { reportOf } from '@/games/halo/rules/play/harm'
import { dropPodCheck, podFault } from '@/games/halo/rules/play/support'
import AppDialog from '@/ui/kit/AppDialog.vue'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import { useDice } from '@/ui/features/dice/dice'
import DifficultyField from './DifficultyField.vue'
import OddsLine from './OddsLine.vue'
import { MODIFIER_RANGE, situated } from './situation'
import SituationTicks from './SituationTicks.vue'
import { useStakes } from './stakes'

const emit = defineEmits<{ close: [] }>()

const { sheet, subject, catalogue, change } = useSheet()
const dice = useDice()
const stakes = useStakes()
const difficulty = ref(subject.value.rules.tables['dropPod.difficulty'].value)
const risky = ref(sheet.value.build.faction?.entry.technology !== 'covenant')
const modifier = ref(0)
const ticked = ref<string[]>([])

const plain = computed(() => dropPodCheck(subject.value, catalogue.value))
const check = computed(() => situated(plain.value, ticked.value, modifier.value))

function* drop(): Step<{ landing: TestReport; fault: Outcome | null }> {
  const terms = { purpose: 'dropPod', onTie: true } as const
  const landing = yield* attempt(subject.value.rules, check.value, difficulty.value, terms)
  return { landing, fault: risky.value ? yield* podFault(subject.value, stakes.value) : null }
}

/** Two entries in the log, so that a fate point can go to either, but one step to undo. */
async function submit(): Promise<void> {
  const played = await dice.play(drop())
  if (!played) return
  const { landing, fault } = played.result
  const risk = fault ? [reportOf(msg('halo.die.podRisk'), sheet.value, fault)] : []
  change(msg('halo.play.dropPod'), fault?.sheet ?? sheet.value, {
    reports: [{ ...landing, roll: { ...landing.roll, typed: played.typed } }, ...risk],
  })
  emit('close')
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
    <OddsLine :check="check" :chance="chanceOfAttempt(subject.rules, check, difficulty)" />
  </AppDialog>
</template>
