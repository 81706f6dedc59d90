<script setup lang="ts">
import { computed } from 'vue'
import type { MessageKey } from '@/core/i18n/message'
import { GOINGS, MAX_COVER_HEIGHT, MAX_LEVEL, STRENGTHS, SURFACES, type Feature } from '@/core/map/map'
import type { MapRules } from '@/core/map/map-rules'
import CheckField from '@/ui/kit/CheckField.vue'
import { choicesOf, say, t } from '@/ui/kit/i18n'
import NumberField from '@/ui/kit/NumberField.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import SelectField from '@/ui/kit/SelectField.vue'

/** The facts of a feature, or of those that a tool is about to draw. */
const props = defineProps<{ feature: Feature; rules: MapRules }>()
const emit = defineEmits<{ set: [what: MessageKey, facts: Partial<Feature>] }>()

const none = computed(() => t('making.nothing'))
const marks = computed(() => STRENGTHS.map((value) => ({ value, text: props.rules.coverMark(value) })))
const shelters = computed(() => [
  { value: 0 as const, text: none.value },
  ...STRENGTHS.map((value) => ({ value, text: say(props.rules.coverName(value)) })),
])
const materials = computed(() => [
  { value: null, text: none.value },
  ...(props.rules.materials ?? []).map(({ id, name }) => ({ value: id, text: say(name) })),
])
</script>

<template>
  <CheckField
    v-if="feature.kind === 'door'"
    :model-value="feature.open"
    :label="t('making.open')"
    @update:model-value="emit('set', 'making.open', { open: $event })"
  />
  <template v-else-if="feature.kind === 'cover'">
    <div class="field">
      <span class="label">{{ t('making.strength') }}</span>
      <SegmentedField
        class="marks"
        :model-value="feature.strength"
        :label="t('making.strength')"
        :choices="marks"
        @update:model-value="emit('set', 'making.strength', { strength: $event })"
      />
      <span class="muted small" aria-live="polite">{{ say(rules.coverName(feature.strength)) }}</span>
    </div>
    <template v-if="rules.materials">
      <label class="field">
        <span class="label">{{ t('making.material') }}</span>
        <SelectField
          :model-value="feature.material"
          :label="t('making.material')"
          :choices="materials"
          @update:model-value="emit('set', 'making.material', { material: $event })"
        />
      </label>
      <label class="field">
        <span class="label">{{ t('making.coverHeight') }}</span>
        <NumberField
          decimals
          :model-value="feature.height"
          :label="t('making.coverHeight')"
          :min="0"
          :max="MAX_COVER_HEIGHT"
          @update:model-value="emit('set', 'making.coverHeight', { height: $event })"
        />
      </label>
    </template>
  </template>
  <template v-else-if="feature.kind === 'ground'">
    <label class="field">
      <span class="label">{{ t('making.going') }}</span>
      <SelectField
        :model-value="feature.going"
        :label="t('making.going')"
        :choices="choicesOf(GOINGS, 'making.going')"
        @update:model-value="emit('set', 'making.going', { going: $event })"
      />
    </label>
    <label class="field">
      <span class="label">{{ t('making.surface') }}</span>
      <SelectField
        :model-value="feature.surface"
        :label="t('making.surface')"
        :choices="choicesOf(SURFACES, 'making.surface')"
        @update:model-value="emit('set', 'making.surface', { surface: $event })"
      />
    </label>
    <label class="field">
      <span class="label">{{ t('making.shelter') }}</span>
      <SelectField
        :model-value="feature.strength"
        :label="t('making.shelter')"
        :choices="shelters"
        @update:model-value="emit('set', 'making.shelter', { strength: $event })"
      />
    </label>
  </template>
  <label v-else-if="feature.kind === 'level'" class="field">
    <span class="label">{{ t('making.level') }}</span>
    <NumberField
      :model-value="feature.level"
      :label="t('making.level')"
      :min="-MAX_LEVEL"
      :max="MAX_LEVEL"
      @update:model-value="emit('set', 'making.level', { level: $event })"
    />
  </label>
  <CheckField
    v-if="'blocksSight' in feature"
    :model-value="feature.blocksSight"
    :label="t('making.blocksSight')"
    @update:model-value="emit('set', 'making.blocksSight', { blocksSight: $event })"
  />
</template>

<style scoped>
.marks {
  justify-self: stretch;
}
.marks :deep(label) {
  padding-inline: var(--space-2);
}
</style>
