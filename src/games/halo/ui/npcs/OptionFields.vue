<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { GRADE_NAMES, GRADES } from '@/games/halo/rules/npcs/grades'
import { NAMINGS } from '@/games/halo/rules/npcs/names'
import { VARIATIONS } from '@/games/halo/rules/npcs/variation'
import FoldedFields from '@/ui/kit/FoldedFields.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { choicesOf, say, t } from '@/ui/kit/i18n'
import { SHORT_SEED_RANGE } from '@/ui/kit/ids'
import { useWorkshop } from './workshop'

const { options, reroll } = useWorkshop()
</script>

<template>
  <div class="options row end wrap">
    <div class="field">
      <span class="label">{{ t('halo.npcs.grade') }}</span>
      <SegmentedField
        v-model="options.grade"
        :label="t('halo.npcs.grade')"
        :choices="GRADES.map((value) => ({ value, text: say(GRADE_NAMES[value]) }))"
      />
    </div>
    <div class="field">
      <span class="label">{{ t('halo.npcs.variation') }}</span>
      <SegmentedField
        v-model="options.variation"
        :label="t('halo.npcs.variation')"
        :choices="choicesOf(VARIATIONS, 'halo.npcs.variation')"
      />
    </div>
    <div class="field">
      <span class="label">{{ t('halo.npcs.naming') }}</span>
      <SegmentedField
        v-model="options.naming"
        :label="t('halo.npcs.naming')"
        :choices="choicesOf(NAMINGS, 'halo.npcs.naming')"
      />
    </div>
    <div class="seed row wrap tight">
      <button type="button" class="button compact" @click="reroll">
        <Dices />{{ t('halo.npcs.reroll') }}
      </button>
      <FoldedFields>
        <label class="row tight">
          <span class="label">{{ t('halo.npcs.seed') }}</span>
          <NumberField v-model="options.seed" v-bind="SHORT_SEED_RANGE" :label="t('halo.npcs.seed')" />
        </label>
      </FoldedFields>
    </div>
  </div>
</template>

<style scoped>
.options {
  gap: var(--space-4) var(--space-5);
}
.seed {
  --width: 76px;
}
</style>
