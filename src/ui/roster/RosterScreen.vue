<script setup lang="ts">
import { FolderOpen, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { fold, matcher } from '@/rules/core/text'
import { useCharacterActions } from '@/ui/character/actions'
import { useFiles } from '@/ui/character/files'
import EmptyState from '@/ui/components/EmptyState.vue'
import SearchField from '@/ui/components/SearchField.vue'
import { dotted, nameOf, sortedBy, t } from '@/ui/i18n'
import { useRoster } from '@/ui/stores/roster'
import RosterCard from './RosterCard.vue'
import WelcomePanel from './WelcomePanel.vue'

const roster = useRoster()
const actions = useCharacterActions()
const files = useFiles()
const query = ref('')

const sorted = computed(() => sortedBy([...roster.summaries.values()], nameOf))
const found = computed(() => {
  const matches = matcher(query.value)
  return sorted.value.filter(({ name, player, traits }) => matches(fold(dotted([name, player, ...traits]))))
})
</script>

<template>
  <div class="page stack">
    <WelcomePanel v-if="sorted.length === 0" />
    <template v-else>
      <div class="row wrap">
        <h1 class="title">{{ t('command.roster') }}</h1>
        <span class="count muted">{{ t('roster.count', { count: sorted.length }) }}</span>
        <SearchField v-model="query" :label="t('roster.search')" />
        <div class="row wrap">
          <button class="button" @click="files.chooseAndImport">
            <FolderOpen />{{ t('command.import') }}
          </button>
          <button class="button" @click="actions.createBlank">{{ t('welcome.blank') }}</button>
          <button class="button primary" @click="actions.createGuided">
            <Plus />{{ t('command.newCharacter') }}
          </button>
        </div>
      </div>
      <ul v-if="found.length > 0" class="cards">
        <RosterCard v-for="summary in found" :key="summary.id" :summary="summary" />
      </ul>
      <EmptyState v-else :text="t('common.noMatch')" />
    </template>
  </div>
</template>

<style scoped>
.count {
  margin-right: 16px;
}
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(310px, 100%), 1fr));
  gap: var(--gap);
}
</style>
