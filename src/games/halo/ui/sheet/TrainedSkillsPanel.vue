<script setup lang="ts">
import { commandCheck, skillCheck } from '@/games/halo/rules/checks'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { say, sortedBy, t } from '@/ui/kit/i18n'
import { stable } from '@/ui/kit/stable'
import AddButton from './AddButton.vue'
import RollButton from './RollButton.vue'

const { sheet, subject } = useSheet()

const checks = stable(() => {
  const trained = sheet.value.build.skills.filter(({ level }) => level > 0)
  const skills = trained.map((skill) => skillCheck(subject.value, skill))
  return [...sortedBy(skills, ({ label }) => label), commandCheck(subject.value)]
})
</script>

<template>
  <PanelBox :title="t('halo.section.skills')">
    <template #actions><AddButton :title="t('halo.add.skill')" :kinds="['skill']" /></template>
    <ul>
      <li v-for="check in checks" :key="check.figure" class="row">
        <span class="grow">{{ say(check.label) }}</span>
        <RollButton :check="check" />
      </li>
    </ul>
  </PanelBox>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(160px, 1fr));
  gap: 0 var(--space-7);
}
li {
  padding-block: 4px;
  border-top: 1px solid var(--line);
}
</style>
