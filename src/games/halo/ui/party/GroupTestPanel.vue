<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { groupOdds, TEST_FAMILIES, type GroupTest } from '@/games/halo/rules/play/group-test'
import CheckField from '@/ui/kit/CheckField.vue'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import DifficultyField from '@/games/halo/ui/play/DifficultyField.vue'
import { MODIFIER_RANGE } from '@/games/halo/ui/play/situation'
import { percent, say, sortedBy, t } from '@/ui/kit/i18n'
import { usePreferences } from '@/ui/features/workspace/preferences'
import type { Prospect, TestForm } from './use-group-test'
import { useTicks } from './use-party'

const props = defineProps<{ form: TestForm; tests: GroupTest[]; prospects: Prospect[] }>()
const emit = defineEmits<{ change: [changes: Partial<TestForm>]; roll: [] }>()
const preferences = usePreferences()
const { ticks, tick } = useTicks()

const rolling = computed(() => props.prospects.filter(({ rolls }) => rolls))
const barred = computed(() => props.prospects.filter(({ check }) => check.unmet.length > 0).length)
const odds = computed(() => groupOdds(rolling.value.map(({ chance }) => chance)))
const families = computed(() =>
  TEST_FAMILIES.map((id) => ({
    id,
    tests: sortedBy(
      props.tests.filter(({ family }) => family === id),
      ({ label }) => label,
    ),
  })),
)

function choose({ target }: Event): void {
  emit('change', { testId: (target as HTMLSelectElement).value, overruled: false })
}
</script>

<template>
  <PanelBox :title="t('halo.party.test')">
    <template #actions>
      <div class="ticks row wrap small">
        <label v-if="barred > 0" class="check warn">
          <input
            type="checkbox"
            :checked="form.overruled"
            @change="emit('change', { overruled: !form.overruled })"
          />
          {{ t('halo.party.overrule', { count: barred }) }}
        </label>
        <label class="check" :title="t('log.realDiceDetail')">
          <input v-model="preferences.chosen.realDice" type="checkbox" />{{ t('halo.party.realDice') }}
        </label>
        <CheckField
          :model-value="ticks.secretRolls"
          :label="t('halo.party.secret')"
          @update:model-value="tick(msg('halo.party.secret'), { secretRolls: $event })"
        />
      </div>
    </template>
    <div class="row wrap end">
      <label class="choice field">
        <span class="label">{{ t('halo.play.what') }}</span>
        <select class="input" :value="form.testId" @change="choose">
          <optgroup v-for="family in families" :key="family.id" :label="t(`halo.party.family.${family.id}`)">
            <option v-for="test in family.tests" :key="test.id" :value="test.id">
              {{ say(test.label) }}
            </option>
          </optgroup>
        </select>
      </label>
      <DifficultyField
        class="choice"
        :model-value="form.difficulty"
        @update:model-value="emit('change', { difficulty: $event })"
      />
      <LabelledNumber
        v-bind="MODIFIER_RANGE"
        :model-value="form.modifier"
        :label="t('halo.play.modifier')"
        @update:model-value="emit('change', { modifier: $event })"
      />
      <div class="odds row end">
        <label v-for="(chance, key) in odds" :key="key" class="field">
          <span class="label">{{ t(`halo.party.odds.${key}`) }}</span>
          <output class="numeral">{{ percent(chance) }}</output>
        </label>
        <button class="button primary" :disabled="rolling.length === 0" @click="emit('roll')">
          <Dices />{{ t('halo.party.roll', { count: rolling.length }) }}
        </button>
      </div>
    </div>
  </PanelBox>
</template>

<style scoped>
.ticks {
  column-gap: var(--space-6);
  margin-right: 6px;
}
.choice {
  flex: 1 1 180px;
}
.odds {
  gap: var(--space-6);
  margin-left: auto;
  padding-left: 8px;
}
output {
  line-height: 30px;
}
</style>
