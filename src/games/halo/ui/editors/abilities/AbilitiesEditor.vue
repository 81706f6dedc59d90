<script setup lang="ts">
import { ChevronDown, Plus, Trash2 } from '@lucide/vue'
import { omitBy } from 'es-toolkit/object'
import type { Component } from 'vue'
import {
  ABILITY_KINDS,
  describeAbility,
  MAX_ABILITIES,
  type Ability,
} from '@/games/halo/rules/abilities/ability'
import { entryNamer } from '@/games/halo/rules/skills'
import { useGame } from '@/ui/features/workspace/use-game'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import { say, t } from '@/ui/kit/i18n'
import IconButton from '@/ui/kit/IconButton.vue'
import ActionFields from './ActionFields.vue'
import ExtraFields from './ExtraFields.vue'
import InflictFields from './InflictFields.vue'
import ResistanceFields from './ResistanceFields.vue'
import RuleFields from './RuleFields.vue'
import TargetFields from './TargetFields.vue'
import WhenFields from './WhenFields.vue'

const FIELDS: Record<Ability['kind'], Component> = {
  action: ActionFields,
  bonus: TargetFields,
  reroll: TargetFields,
  extra: ExtraFields,
  inflict: InflictFields,
  resistance: ResistanceFields,
  rule: RuleFields,
}

defineProps<{ label: string }>()
const abilities = defineModel<Ability[]>({ required: true })
const { catalogue } = useGame('halo')

function change(index: number, changes: object): void {
  const next = omitBy({ ...abilities.value[index], ...changes }, (value) => value === undefined)
  abilities.value = abilities.value.with(index, next as Ability)
}

const kinds = (): Action[] =>
  Object.values(ABILITY_KINDS).map(({ blank }) => ({
    label: t(`halo.ability.kind.${blank.kind}`),
    run: () => (abilities.value = [...abilities.value, blank]),
  }))
</script>

<template>
  <div class="stack tight" role="group" :aria-label="label">
    <div
      v-for="(ability, index) in abilities"
      :key="`${index} ${ability.kind}`"
      class="ability stack tight"
      role="group"
      :aria-label="t(`halo.ability.kind.${ability.kind}`)"
    >
      <div class="row">
        <output class="strong grow">{{ say(describeAbility(ability, entryNamer(null, catalogue))) }}</output>
        <IconButton
          :icon="Trash2"
          :label="t('halo.ability.remove')"
          @click="abilities = abilities.toSpliced(index, 1)"
        />
      </div>
      <div class="choices">
        <component :is="FIELDS[ability.kind]" :ability="ability" @change="change(index, $event)" />
      </div>
      <WhenFields
        :when="ability.when"
        :has-target="ability.kind !== 'extra'"
        @change="change(index, { when: $event })"
      />
    </div>
    <div v-if="abilities.length < MAX_ABILITIES">
      <ActionMenu :label="t('halo.ability.add')" :actions="kinds">
        <button type="button" class="button compact">
          <Plus />{{ t('halo.ability.add') }}<ChevronDown />
        </button>
      </ActionMenu>
    </div>
  </div>
</template>

<style scoped>
.ability {
  padding: var(--space-2) var(--space-2) var(--space-3) var(--space-4);
  border: 1px solid var(--line);
  border-left: 2px solid var(--accent);
  border-radius: var(--radius);
}
output {
  overflow-wrap: anywhere;
}
.ability :deep(.choices) {
  --width: 100%;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(180px, 1fr));
  align-items: end;
  gap: var(--space-3);
}
.ability :deep(.whole) {
  grid-column: 1 / -1;
}
</style>
