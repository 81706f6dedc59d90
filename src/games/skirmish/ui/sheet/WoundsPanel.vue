<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import { CONDITIONS, MAX_WOUNDS, withState, type Wound } from '@/games/skirmish/rules/sheet'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { choicesOf, t } from '@/ui/kit/i18n'
import { useSheet } from './use-sheet'
import WoundList from './WoundList.vue'

const { sheet, change } = useSheet()
const wounds = computed(() => sheet.value.state.wounds)

function setWounds(next: Wound[]): void {
  const offerUndo = next.length < wounds.value.length
  change(msg('skirmish.sheet.wounds'), withState(sheet.value, { wounds: next }), { offerUndo })
}
</script>

<template>
  <PanelBox :title="t('skirmish.sheet.wounds')">
    <template #actions>
      <button
        class="button compact quiet"
        :aria-label="t('skirmish.sheet.addWound')"
        :disabled="wounds.length >= MAX_WOUNDS"
        @click="setWounds([...wounds, { damage: 1, location: 'body' }])"
      >
        <Plus />{{ t('common.add') }}
      </button>
    </template>
    <SegmentedField
      :model-value="sheet.state.condition"
      :label="t('skirmish.sheet.state')"
      :choices="choicesOf(CONDITIONS, 'skirmish.condition')"
      @update:model-value="
        change(msg(`skirmish.condition.${$event}`), withState(sheet, { condition: $event }))
      "
    />
    <WoundList :wounds="wounds" @change="setWounds" />
    <p v-if="wounds.length === 0" class="muted small">{{ t('skirmish.sheet.unhurt') }}</p>
  </PanelBox>
</template>
