<script setup lang="ts">
import { computed } from 'vue'
import { MAX_BUDGET, type Squad } from '@/core/campaign/cast'
import { msg } from '@/core/i18n/message'
import { setBudget } from '@/core/campaign/organisation'
import { useCampaigns } from '@/ui/features/cast/campaigns'
import MeterBar from '@/ui/kit/MeterBar.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import { t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'

const props = defineProps<{ squad: Squad; points: number }>()
const campaign = useCampaign()
const campaigns = useCampaigns()
const left = computed(() => (props.squad.budget ?? Infinity) - props.points)

function set(budget: number): void {
  const { id, name } = props.squad
  campaigns.edit(
    msg('history.edit', { what: msg('bands.budget'), name }),
    setBudget(campaign.current, id, budget),
  )
}
</script>

<template>
  <div class="budget row wrap surface">
    <span class="numeral" :class="{ bad: left < 0 }">{{ t('bands.points', { points }) }}</span>
    <div class="grow">
      <MeterBar v-if="squad.budget" :share="points / squad.budget" :tone="left < 0 ? 'bad' : 'tint'" />
    </div>
    <output v-if="squad.budget" class="small" :class="left < 0 ? 'bad strong' : 'muted'">
      {{ t(left < 0 ? 'bands.over' : 'bands.left', { points: Math.abs(left) }) }}
    </output>
    <label class="row" :title="t('bands.budgetDetail')">
      <span class="label">{{ t('bands.budget') }}</span>
      <NumberField
        :model-value="squad.budget ?? 0"
        :min="0"
        :max="MAX_BUDGET"
        :label="t('bands.budget')"
        @update:model-value="set"
      />
    </label>
  </div>
</template>

<style scoped>
.budget {
  --width: 72px;
  gap: var(--space-3) var(--space-5);
  padding: 8px 8px 8px 14px;
}
</style>
