<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { copyOf } from '@/core/catalogue/entry'
import { msg } from '@/core/i18n/message'
import { listedOfKind } from '@/core/catalogue/pack'
import { MAX_NAME_LENGTH } from '@/core/i18n/text'
import { addCopy, removeCopy } from '@/games/halo/rules/build'
import { describeEffects } from '@/games/halo/rules/modifiers'
import { ownCondition, setRoundsLeft, type Condition } from '@/games/halo/rules/play/conditions'
import type { OwnedCondition } from '@/games/halo/rules/sheet'
import { skillNamer } from '@/games/halo/rules/skills'
import AppDialog from '@/ui/kit/AppDialog.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import CopyName from '@/games/halo/ui/sheet/CopyName.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { dotted, say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { MODIFIER_RANGE } from './situation'

const ROUNDS = { min: 0, max: 999 }

const { sheet, catalogue, change } = useSheet()
const own = ref<{ name: string; modifier: number; rounds: number } | null>(null)

const offered = computed(() =>
  listedOfKind(catalogue.value, 'condition').filter(
    ({ entry }) => !sheet.value.state.conditions.some((active) => active.entry.id === entry.id),
  ),
)

function effectsOf({ entry }: OwnedCondition): string {
  const loss =
    entry.hitPointsPerRound > 0 ? [msg('halo.play.lossPerRound', { lost: entry.hitPointsPerRound })] : []
  return dotted([...loss, ...describeEffects(entry, skillNamer(sheet.value, catalogue.value))])
}

function add(condition: Condition): void {
  change(msg('history.added', { name: condition.entry.name }), addCopy(sheet.value, condition, newId))
}

function addOwn(): void {
  if (!own.value) return
  const { name, modifier, rounds } = own.value
  add(ownCondition(name.trim() || t('halo.kind.condition'), modifier, rounds, newId))
  own.value = null
}
</script>

<template>
  <PanelBox :title="t('halo.play.conditions')">
    <template #actions>
      <button class="button compact quiet" @click="own = { name: '', modifier: -2, rounds: 3 }">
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
            v-bind="ROUNDS"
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
        v-for="listed in offered"
        :key="listed.entry.id"
        class="tag link muted"
        :title="say(listed.entry.description)"
        @click="add(copyOf(listed))"
      >
        {{ say(listed.entry.name) }}
      </button>
    </div>
    <AppDialog
      v-if="own"
      :title="t('halo.kind.condition')"
      :width="420"
      :submit-label="t('common.add')"
      @submit="addOwn"
      @close="own = null"
    >
      <label class="field">
        <span class="label">{{ t('halo.field.name') }}</span>
        <input v-model="own.name" class="input" autofocus :maxlength="MAX_NAME_LENGTH" />
      </label>
      <div class="row end">
        <LabelledNumber v-model="own.modifier" v-bind="MODIFIER_RANGE" :label="t('halo.effect.test')" />
        <LabelledNumber v-model="own.rounds" v-bind="ROUNDS" :label="t('halo.field.rounds')" />
      </div>
    </AppDialog>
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
