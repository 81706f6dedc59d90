<script setup lang="ts">
import { Crown, Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { COUNT_RANGE, headcount, type Member } from '@/games/halo/rules/npcs/templates'
import { accentOf } from '@/games/halo/rules/stat-block'
import EmptyState from '@/ui/kit/EmptyState.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import TextField from '@/ui/kit/TextField.vue'
import { say, t } from '@/ui/kit/i18n'
import CastPreview from './CastPreview.vue'
import { grouped } from './groups'
import HiddenEntriesNotice from './HiddenEntriesNotice.vue'
import OptionFields from './OptionFields.vue'
import { useWorkshop } from './workshop'

const workshop = useWorkshop()
const members = computed(() => workshop.members)
const others = (member: Member): Member[] => members.value.filter((it) => it !== member)

/** Arrow keys change a closed list's value, so adding waits for the button. */
function add({ target }: Event): void {
  const id = new FormData(target as HTMLFormElement).get('template')
  const template = workshop.templates.find((it) => it.id === id)
  if (template) workshop.addMember(template, 1)
}
</script>

<template>
  <div :data-accent="members[0] && accentOf(members[0].template.sheet)">
    <div class="columns even">
      <PanelBox :title="t('halo.npcs.composition')">
        <template #actions>
          <button v-if="members.length > 0" class="button compact quiet" @click="workshop.startFrom(null)">
            {{ t('halo.npcs.startOver') }}
          </button>
        </template>
        <label class="field">
          <span class="label">{{ t('halo.npcs.squadName') }}</span>
          <TextField
            :model-value="workshop.composition.name"
            :label="t('halo.npcs.squadName')"
            :placeholder="workshop.usualSquadName"
            @update:model-value="workshop.compose({ name: $event })"
          />
        </label>
        <ul v-if="members.length > 0" class="lines">
          <li v-for="(member, index) in members" :key="member.template.id" class="row">
            <NumberField
              v-bind="COUNT_RANGE"
              :model-value="member.count"
              :label="t('halo.npcs.countOf', { name: member.template.name })"
              @update:model-value="workshop.setMembers(members.with(index, { ...member, count: $event }))"
            />
            <span class="grow">{{ say(member.template.name) }}</span>
            <span v-if="index === 0" class="leader tag accent"><Crown />{{ t('cast.leader') }}</span>
            <IconButton
              v-else
              :icon="Crown"
              :label="t('halo.npcs.promote', { name: member.template.name })"
              @click="workshop.setMembers([member, ...others(member)])"
            />
            <IconButton
              :icon="X"
              :label="t('common.remove', { name: member.template.name })"
              @click="workshop.setMembers(others(member))"
            />
          </li>
        </ul>
        <EmptyState v-else :text="t('halo.npcs.noMembers')" />
        <form class="row" @submit.prevent="add">
          <select class="input" name="template" :aria-label="t('halo.npcs.templateToAdd')">
            <optgroup v-for="group in grouped(workshop.templates)" :key="group.name" :label="group.name">
              <option v-for="{ id, name } in group.templates" :key="id" :value="id">{{ say(name) }}</option>
            </optgroup>
          </select>
          <button class="button">{{ t('halo.npcs.addMember') }}</button>
        </form>
      </PanelBox>
      <PanelBox :title="t('halo.npcs.generate')">
        <HiddenEntriesNotice :members="members" />
        <OptionFields />
        <template v-if="members.length > 0">
          <button class="button primary" @click="workshop.createComposed">
            <Plus />{{ t('halo.npcs.createSquad', { count: headcount(members) }) }}
          </button>
          <CastPreview :members="members" />
        </template>
      </PanelBox>
    </div>
  </div>
</template>

<style scoped>
li {
  --width: 52px;
}
.leader {
  white-space: nowrap;
}
</style>
