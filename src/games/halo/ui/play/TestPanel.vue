<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { characteristicCheck } from '@/games/halo/rules/checks'
import { planOpposedTest, planTest } from '@/games/halo/rules/play/plans'
import type { Contender } from '@/games/halo/rules/rolls'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { t } from '@/ui/kit/i18n'
import { checkGroups } from './checks'
import CheckSelect from './CheckSelect.vue'
import DifficultyField from './DifficultyField.vue'
import OddsLine from './OddsLine.vue'
import OpponentFields from './OpponentFields.vue'
import { MODIFIER_RANGE, situated } from './situation'
import SituationTicks from './SituationTicks.vue'

const { subject, catalogue, act } = useSheet()
const figure = ref('test:perception')
const opposed = ref(false)
const difficulty = ref(10)
const modifier = ref(0)
const ticked = ref<string[]>([])
const described = shallowRef<Contender>()

const groups = computed(() => checkGroups(subject.value, catalogue.value))
const plain = computed(
  () =>
    groups.value.flatMap(({ checks }) => checks).find((it) => it.figure === figure.value) ??
    characteristicCheck(subject.value, 'perception'),
)
const check = computed(() => situated(plain.value, ticked.value, modifier.value))
const plan = computed(() =>
  opposed.value && described.value
    ? planOpposedTest(subject.value, check.value, described.value)
    : planTest(subject.value, check.value, difficulty.value),
)
</script>

<template>
  <PanelBox :title="t('halo.play.test')">
    <template #actions>
      <SegmentedField
        v-model="opposed"
        class="kind"
        :label="t('halo.play.testKind')"
        :choices="[
          { value: false, text: t('halo.play.simple') },
          { value: true, text: t('halo.play.opposed') },
        ]"
      />
    </template>
    <div class="row wrap end">
      <div class="choice field">
        <span class="label">{{ t('halo.play.what') }}</span>
        <CheckSelect v-model="figure" :groups="groups" :label="t('halo.play.what')" />
      </div>
      <LabelledNumber v-model="modifier" v-bind="MODIFIER_RANGE" :label="t('halo.play.modifier')" />
      <DifficultyField v-if="!opposed" v-model="difficulty" class="choice" />
    </div>
    <OpponentFields v-if="opposed" @change="described = $event" />
    <SituationTicks v-model="ticked" :terms="plain.terms" />
    <OddsLine :plan="plan">
      <button class="button primary" @click="act(plan)"><Dices />{{ t('halo.play.roll') }}</button>
    </OddsLine>
  </PanelBox>
</template>

<style scoped>
.kind {
  margin: 4px 6px 0 0;
}
.choice {
  flex: 1 1 190px;
}
</style>
