<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { MAX_WOUND_DAMAGE, type Wound } from '@/games/skirmish/rules/sheet'
import { HIT_LOCATIONS } from '@/games/skirmish/rules/vocabulary'
import IconButton from '@/ui/kit/IconButton.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { choicesOf, t } from '@/ui/kit/i18n'

/** `owner` tells one crew member's wounds from another's, for a screen reader. */
const props = defineProps<{ wounds: readonly Wound[]; owner?: string }>()
const emit = defineEmits<{ change: [wounds: Wound[]] }>()

const locations = computed(() => [
  { value: null, text: t('skirmish.sheet.noLocation') },
  ...choicesOf(HIT_LOCATIONS, 'skirmish.location'),
])

const nameOf = (index: number, field?: string): string =>
  [props.owner, t('skirmish.sheet.wound', { number: index + 1 }), field].filter(Boolean).join(', ')
const set = (index: number, wound: Wound): void => emit('change', props.wounds.with(index, wound))
</script>

<template>
  <ul v-if="wounds.length > 0" class="stack tight">
    <li v-for="(wound, index) in wounds" :key="index" class="row">
      <SelectField
        class="grow"
        :model-value="wound.location"
        :label="nameOf(index, t('skirmish.sheet.location'))"
        :choices="locations"
        @update:model-value="set(index, { ...wound, location: $event })"
      />
      <span class="label">{{ t('skirmish.field.damage') }}</span>
      <NumberField
        :model-value="wound.damage"
        :min="1"
        :max="MAX_WOUND_DAMAGE"
        :label="nameOf(index, t('skirmish.field.damage'))"
        @update:model-value="set(index, { ...wound, damage: $event })"
      />
      <IconButton
        :icon="Trash2"
        :label="t('common.remove', { name: nameOf(index) })"
        @click="emit('change', wounds.toSpliced(index, 1))"
      />
    </li>
  </ul>
</template>
