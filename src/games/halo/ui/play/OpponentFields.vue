<script setup lang="ts">
import { computed, ref, watch, watchEffect } from 'vue'
import { msg } from '@/core/i18n/message'
import { bonusOfScore } from '@/games/halo/rules/characteristics'
import type { Contender } from '@/games/halo/rules/rolls'
import { CHARACTERISTIC_RANGE } from '@/games/halo/rules/vocabulary'
import { useOthers } from '@/ui/features/character/others'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { nameOf, t } from '@/ui/kit/i18n'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { checkGroups } from './checks'
import CheckSelect from './CheckSelect.vue'
import { MODIFIER_RANGE } from './situation'

const emit = defineEmits<{ change: [opponent: Contender] }>()

const { subject, catalogue, findCharacter } = useSheet()
const workspace = useWorkspace()
const others = useOthers()
const opponentId = ref('')
const figure = ref('test:strength')
const score = ref(35)
const modifier = ref(0)

const opponent = computed(() => findCharacter(opponentId.value))
const groups = computed(() =>
  opponent.value ? checkGroups({ ...subject.value, sheet: opponent.value.sheet }, catalogue.value) : [],
)

watch(opponentId, (id) => workspace.data.load([id]))
watchEffect(() => {
  const check = groups.value.flatMap(({ checks }) => checks).find((it) => it.figure === figure.value)
  const name = opponent.value ? nameOf(opponent.value) : ''
  emit(
    'change',
    check
      ? {
          ...check,
          label: msg('history.edit', { what: check.label, name }),
          value: check.value + modifier.value,
        }
      : {
          label: msg('halo.play.opponent'),
          score: score.value,
          value: bonusOfScore(score.value) + modifier.value,
          terms: [],
        },
  )
})
</script>

<template>
  <div class="row wrap end">
    <div class="who field">
      <span class="label">{{ t('halo.play.opponent') }}</span>
      <SelectField
        v-model="opponentId"
        :label="t('halo.play.opponent')"
        :choices="[{ value: '', text: t('halo.play.someone') }, ...others]"
      />
    </div>
    <CheckSelect
      v-if="opponent"
      v-model="figure"
      class="who"
      :groups="groups"
      :label="t('halo.play.theirTest')"
    />
    <LabelledNumber v-else v-model="score" v-bind="CHARACTERISTIC_RANGE" :label="t('halo.play.theirScore')" />
    <LabelledNumber v-model="modifier" v-bind="MODIFIER_RANGE" :label="t('halo.play.theirModifier')" />
  </div>
</template>

<style scoped>
.who {
  flex: 1 1 120px;
}
</style>
