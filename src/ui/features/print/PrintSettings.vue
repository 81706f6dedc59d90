<script setup lang="ts">
import { useId } from 'vue'
import { xor } from 'es-toolkit/array'
import { isFillable } from '@/print/games'
import { VALUES } from '@/print/options'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { choicesOf, say, t } from '@/ui/kit/i18n'
import GmNotesField from '@/ui/features/export/GmNotesField.vue'
import CheckField from '@/ui/kit/CheckField.vue'
import type { Choices } from './choices'
import MissionAudience from './MissionAudience.vue'
import PageSwitches from './PageSwitches.vue'

defineProps<{ isFight: boolean }>()
const choices = defineModel<Choices>({ required: true })

const name = useId()
</script>

<template>
  <div class="stack">
    <MissionAudience v-if="choices.layout.scope === 'mission'" v-model="choices.audience.forGm" />
    <div v-else class="field" role="radiogroup" :aria-label="t('print.layout')">
      <span class="label">{{ t('print.layout') }}</span>
      <div class="pairs">
        <label v-for="layout in choices.offered" :key="layout.id" class="check" :title="say(layout.hint)">
          <input
            type="radio"
            :name="name"
            :checked="layout.id === choices.layout.id"
            @change="choices.layout = layout"
          />
          {{ say(layout.label) }}
        </label>
      </div>
      <p class="hint muted small">{{ say(choices.layout.hint) }}</p>
    </div>
    <PageSwitches v-model:language="choices.language" v-model:ink="choices.remembered.ink">
      <template v-if="choices.count > 0 || choices.layout.scope === 'mission'">
        <span class="label">{{ t('print.values') }}</span>
        <SegmentedField
          v-model="choices.remembered.values"
          :label="t('print.values')"
          :choices="choicesOf(VALUES, 'print.values')"
        />
      </template>
    </PageSwitches>
    <div v-if="choices.sections.length > 0" class="field" role="group" :aria-label="t('print.sections')">
      <span class="label">{{ t('print.sections') }}</span>
      <div class="pairs">
        <CheckField
          v-for="{ id, label } in choices.sections"
          :key="id"
          :model-value="!choices.omitted.includes(id)"
          :label="say(label)"
          @update:model-value="choices.omitted = xor(choices.omitted, [id])"
        />
      </div>
    </div>
    <div v-if="choices.sparesPlayers" class="field apart">
      <CheckField v-model="choices.playersToo" :label="t('print.playersToo')" />
    </div>
    <div v-if="isFillable(choices.layout)" class="field apart">
      <CheckField v-model="choices.remembered.fillable" :label="t('print.fillable')" />
      <p v-if="choices.remembered.fillable" class="muted small">
        {{ t('print.fillable.hint', { count: choices.count }) }}
      </p>
    </div>
    <template v-if="choices.layout.scope !== 'campaign' && choices.layout.scope !== 'mission'">
      <div v-if="isFight" class="field apart">
        <CheckField v-model="choices.audience.forGm" :label="t('print.gmCopy')" />
        <p class="small" :class="choices.audience.forGm ? 'warn' : 'muted'" aria-live="polite">
          {{ t(choices.audience.forGm ? 'print.gmCopy.warning' : 'print.gmCopy.without') }}
        </p>
      </div>
      <GmNotesField v-else :model-value="choices.audience" :also="choices.prepared" class="apart" />
    </template>
  </div>
</template>

<style scoped>
.pairs {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  column-gap: var(--space-4);
  font-size: var(--text-3);
}
/* The controls below stay put when the layout changes. */
.hint {
  min-height: 2lh;
}
.apart {
  padding-top: 8px;
  border-top: 1px solid var(--line);
}
</style>
