<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import {
  describePrerequisite,
  isGroup,
  PREREQUISITE_LIMITS,
  REQUIRED_LEVEL_RANGE,
  REQUIRED_SCORE_RANGE,
  type Prerequisite,
} from '@/games/halo/rules/advancement/prerequisite'
import IconButton from '@/ui/kit/IconButton.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { t } from '@/ui/kit/i18n'
import { FIRST_PREREQUISITE, usePrerequisiteChoices } from './prerequisite-choices'

/** `depth` counts the groups around these rows. */
defineProps<{ depth: number }>()
const rows = defineModel<Prerequisite[]>({ required: true })
const { nameOf, kindsFor, subjectsFor, turnedInto } = usePrerequisiteChoices()

/** A group goes with its last part. */
function replace(index: number, next: Prerequisite | null): void {
  const isKept = next && !(isGroup(next) && next.of.length === 0)
  rows.value = rows.value.toSpliced(index, 1, ...(isKept ? [next] : []))
}
</script>

<template>
  <div class="rows stack tight">
    <div v-for="(row, index) in rows" :key="index" class="stack tight">
      <div class="row topmost">
        <div class="choices row wrap grow">
          <SelectField
            class="kind"
            :model-value="row.kind"
            :label="t('halo.prerequisite.kind')"
            :choices="kindsFor(row, depth)"
            @update:model-value="replace(index, turnedInto($event, row))"
          />
          <div v-if="!isGroup(row)" class="subject row tight">
            <SelectField
              :model-value="row.id"
              :label="t(`halo.prerequisite.kind.${row.kind}`)"
              :choices="subjectsFor(row)"
              @update:model-value="replace(index, { ...row, id: $event } as Prerequisite)"
            />
            <NumberField
              v-if="'min' in row"
              v-bind="row.kind === 'score' ? REQUIRED_SCORE_RANGE : REQUIRED_LEVEL_RANGE"
              :model-value="row.min"
              :label="t('halo.prerequisite.min')"
              @update:model-value="replace(index, { ...row, min: $event })"
            />
          </div>
        </div>
        <IconButton
          :icon="Trash2"
          :label="t('halo.prerequisite.remove', { name: describePrerequisite(row, nameOf) })"
          @click="replace(index, null)"
        />
      </div>
      <PrerequisiteRows
        v-if="isGroup(row)"
        class="group"
        role="group"
        :aria-label="t(`halo.prerequisite.kind.${row.kind}`)"
        :model-value="row.of"
        :depth="depth + 1"
        @update:model-value="replace(index, { ...row, of: $event })"
      />
    </div>
    <div v-if="rows.length < PREREQUISITE_LIMITS[depth > 0 ? 'group' : 'list']">
      <button type="button" class="button compact" @click="replace(rows.length, FIRST_PREREQUISITE)">
        <Plus />{{ t(depth > 0 ? 'halo.prerequisite.addToGroup' : 'halo.prerequisite.add') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.choices {
  gap: var(--space-2);
}
.kind {
  flex: 1 1 170px;
}
.subject {
  flex: 3 1 190px;
  min-width: 0;
}
.rows > .stack + .stack {
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}
.group {
  margin-left: var(--space-2);
  padding-left: var(--space-4);
  border-left: 2px solid var(--line-strong);
}
</style>
