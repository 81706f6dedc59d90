<script setup lang="ts">
import { onUnmounted, shallowRef, watch } from 'vue'
import { loadGameTable } from '@/formats/table/games'
import { rosterColumns } from '@/formats/table/roster/columns'
import type { RosterColumn } from '@/formats/table/roster/game-table'
import { useCampaign } from '@/ui/features/workspace/campaign'
import TableReview from './TableReview.vue'
import TableSources from './TableSources.vue'
import { useTables } from './tables'

const tables = useTables()
const campaign = useCampaign()
const columns = shallowRef<RosterColumn[] | null>(null)
/** Changes with the file, so that each one starts from a fresh review. */
const reviews = shallowRef(0)

watch(
  () => campaign.game.id,
  async (game) => {
    columns.value = null
    columns.value = rosterColumns(await loadGameTable(game))
  },
  { immediate: true },
)
watch(
  () => tables.file,
  () => reviews.value++,
)
onUnmounted(() => (tables.file = null))
</script>

<template>
  <TableReview
    v-if="columns && tables.file"
    :key="reviews"
    :source="tables.file"
    :columns="columns"
    @close="tables.file = null"
  />
  <TableSources v-else-if="columns" :columns="columns" @chosen="tables.file = $event" />
</template>
