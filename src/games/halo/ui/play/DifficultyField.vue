<script setup lang="ts">
import { computed } from 'vue'
import { DIFFICULTIES, DIFFICULTY_RANGE } from '@/games/halo/rules/rolls'
import NumberField from '@/ui/kit/NumberField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { t } from '@/ui/kit/i18n'

const difficulty = defineModel<number>({ required: true })

const choices = computed(() => {
  const named = DIFFICULTIES.map((value) => ({
    value: value as number,
    text: `${t(`halo.difficulty.${value}`)} (${value})`,
  }))
  const isNamed = named.some(({ value }) => value === difficulty.value)
  return isNamed ? named : [...named, { value: difficulty.value, text: t('halo.play.otherDifficulty') }]
})
</script>

<template>
  <div class="field">
    <span class="label">{{ t('halo.difficulty') }}</span>
    <div class="row">
      <SelectField v-model="difficulty" :label="t('halo.difficulty')" :choices="choices" />
      <NumberField v-model="difficulty" v-bind="DIFFICULTY_RANGE" :label="t('halo.difficulty.short')" />
    </div>
  </div>
</template>
