<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import { isFighting } from '@/games/skirmish/rules/fight/figures'
import { groupKey, groupsOf, hasTested, owesTest, testerOf } from '@/games/skirmish/rules/fight/morale'
import type { SkirmishFighter } from '@/games/skirmish/rules/fight/state'
import EmptyState from '@/ui/kit/EmptyState.vue'
import { nameOf, t } from '@/ui/kit/i18n'
import GroupMorale from './GroupMorale.vue'
import { useTable } from './use-table'

const props = defineProps<{ member?: SkirmishFighter }>()
defineEmits<{ pick: [id: string] }>()
const { fight, rules } = useTable()

const groups = computed(() =>
  groupsOf(fight.value).map((group) => ({
    group,
    tester: testerOf(group, rules.value),
    count: group.members.filter(isFighting).length,
    due: owesTest(fight.value, group),
  })),
)
const open = computed(
  () => groups.value.find(({ group }) => props.member && group.key === groupKey(props.member))?.group,
)
</script>

<template>
  <div class="stack">
    <div class="row wrap" role="group" :aria-label="t('skirmish.morale.groups')">
      <button
        v-for="{ group, tester, count, due } in groups"
        :key="group.key"
        class="button"
        :aria-pressed="group === open"
        @click="$emit('pick', tester.id)"
      >
        <Check v-if="hasTested(group)" role="img" :aria-label="t('skirmish.morale.tested')" />
        {{ t('skirmish.morale.group', { name: nameOf(tester), count }) }}
        <span v-if="due" class="tag warn">{{ t('skirmish.morale.due') }}</span>
      </button>
    </div>
    <GroupMorale v-if="open" :key="`${open.key}/${fight.round}`" :group="open" />
    <EmptyState v-else :text="t('skirmish.morale.pick')" />
  </div>
</template>
