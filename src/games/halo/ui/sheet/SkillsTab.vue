<script setup lang="ts">
import { computed, ref } from 'vue'
import { skillRows } from '@/games/halo/rules/skills'
import { searchEntries } from '@/ui/features/catalogue/search'
import EmptyState from '@/ui/kit/EmptyState.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { sortedBy, t } from '@/ui/kit/i18n'
import CheckField from '@/ui/kit/CheckField.vue'
import AddButton from './AddButton.vue'
import SkillLine from './SkillLine.vue'

const { sheet, catalogue } = useSheet()
const query = ref('')
const trainedOnly = ref(false)

const groups = computed(() => {
  const rows = sortedBy(skillRows(sheet.value, catalogue.value), ({ entry }) => entry.name)
  const found = searchEntries(rows, query.value).filter(({ level }) => level > 0 || !trainedOnly.value)
  return (['basic', 'advanced'] as const).map((id) => ({
    id,
    rows: found.filter(({ entry }) => entry.advanced === (id === 'advanced')),
  }))
})
</script>

<template>
  <div class="row wrap">
    <SearchField v-model="query" :label="t('halo.skills.search')" />
    <CheckField v-model="trainedOnly" :label="t('halo.skills.trainedOnly')" />
    <AddButton :title="t('halo.add.skill')" :kinds="['skill']" />
  </div>
  <div class="columns even">
    <PanelBox v-for="group in groups" :key="group.id" :title="t(`halo.skills.${group.id}`)">
      <p class="muted small">{{ t(`halo.skills.${group.id}Rule`) }}</p>
      <ul v-if="group.rows.length > 0" class="lines">
        <SkillLine v-for="row in group.rows" :key="row.entry.id" :row="row" />
      </ul>
      <EmptyState v-else :text="t('common.noMatch')" />
    </PanelBox>
  </div>
</template>
