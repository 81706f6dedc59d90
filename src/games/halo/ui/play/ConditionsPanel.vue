<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { removeCopy } from '@/games/halo/rules/build'
import { describeEffects } from '@/games/halo/rules/modifiers'
import { setRoundsLeft } from '@/games/halo/rules/play/conditions'
import type { OwnedCondition } from '@/games/halo/rules/sheet'
import { entryNamer } from '@/games/halo/rules/skills'
import IconButton from '@/ui/kit/IconButton.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import CopyName from '@/games/halo/ui/sheet/CopyName.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { dotted, t } from '@/ui/kit/i18n'
import { ROUNDS_RANGE, useAilments } from './ailments'
import OwnConditionDialog from './OwnConditionDialog.vue'

const { sheet, catalogue, change } = useSheet()
const { offered } = useAilments()
const isWriting = ref(false)

function effectsOf({ entry }: OwnedCondition): string {
  const loss =
    entry.hitPointsPerRound > 0 ? [msg('halo.play.lossPerRound', { lost: entry.hitPointsPerRound })] : []
  return dotted([...loss, ...describeEffects(entry, entryNamer(sheet.value, catalogue.value))])
}
</script>

<template>
  <PanelBox :title="t('halo.play.conditions')">
    <template #actions>
      <button class="button compact quiet" @click="isWriting = true">
        <Plus />{{ t('halo.play.ownCondition') }}
      </button>
    </template>
    <ul v-if="sheet.state.conditions.length > 0" class="lines">
      <li v-for="condition in sheet.state.conditions" :key="condition.uid" class="active row">
        <div class="grow">
          <CopyName class="warn" :copy-key="condition.uid" :entry="condition.entry" />
          <p class="muted small">{{ effectsOf(condition) }}</p>
        </div>
        <label class="row muted small" :title="t('halo.field.rounds')">
          <NumberField
            v-bind="ROUNDS_RANGE"
            :model-value="condition.roundsLeft ?? 0"
            :label="t('halo.play.roundsLeft', { name: condition.entry.name })"
            @update:model-value="change(condition.entry.name, setRoundsLeft(sheet, condition.uid, $event))"
          />
          {{ t('halo.play.rounds', { count: condition.roundsLeft ?? 0 }) }}
        </label>
        <IconButton
          :icon="X"
          :label="t('common.remove', { name: condition.entry.name })"
          @click="
            change(msg('history.removed', { name: condition.entry.name }), removeCopy(sheet, condition.uid))
          "
        />
      </li>
    </ul>
    <div class="offered row wrap">
      <button
        v-for="{ label, description, run } in offered"
        :key="label"
        class="tag link muted"
        :title="description"
        @click="run"
      >
        {{ label }}
      </button>
    </div>
    <OwnConditionDialog v-if="isWriting" @close="isWriting = false" />
  </PanelBox>
</template>

<style scoped>
.active {
  --width: 40px;
}
.offered {
  gap: var(--space-2);
}
.offered .tag {
  min-height: 26px;
}
</style>
