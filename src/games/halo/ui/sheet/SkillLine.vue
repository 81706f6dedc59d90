<script setup lang="ts">
import { setSkillLevel } from '@/games/halo/rules/build'
import { skillCheck } from '@/games/halo/rules/checks'
import type { SkillRow } from '@/games/halo/rules/skills'
import type { SkillLevel } from '@/games/halo/rules/vocabulary'
import PipTrack from '@/ui/kit/PipTrack.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { say, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import CopyName from './CopyName.vue'
import RollButton from './RollButton.vue'

defineProps<{ row: SkillRow }>()
const { sheet, subject, change } = useSheet()
</script>

<template>
  <li class="skill row">
    <span class="grow">
      <CopyName v-if="row.uid" :copy-key="row.uid" :entry="row.entry" />
      <span v-else class="muted" :title="say(row.entry.description)">{{ say(row.entry.name) }}</span>
    </span>
    <span class="label" :title="t(`halo.characteristic.${row.entry.characteristic}`)">
      {{ t(`halo.characteristic.${row.entry.characteristic}.short`) }}
    </span>
    <PipTrack
      class="levels"
      :model-value="row.level"
      :max="4"
      :label="t('halo.skills.levelOf', { name: row.entry.name })"
      :title="t(`halo.skillLevel.${row.level}`)"
      @update:model-value="change(row.entry.name, setSkillLevel(sheet, row, $event as SkillLevel, newId))"
    />
    <RollButton :check="skillCheck(subject, row)" />
  </li>
</template>

<style scoped>
li.skill {
  padding-block: 3px;
}
.label {
  width: 12px;
  text-align: center;
}
.levels {
  flex: none;
}
</style>
