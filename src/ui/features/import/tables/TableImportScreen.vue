<script setup lang="ts">
import { computed, onUnmounted, shallowRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { awaited } from '@/ui/kit/awaited'
import { language } from '@/ui/kit/i18n'
import TableReview from './TableReview.vue'
import TableSources from './TableSources.vue'
import { useTables } from './tables'
import { openTarget } from './target'

const tables = useTables()
const route = useRoute()
const campaign = useCampaign()
const loaded = awaited(() => openTarget(language.value), null)
/** The last game's is no use while the next one's loads. */
const target = computed(() => (loaded.value?.game.id === campaign.game.id ? loaded.value : null))
/** The library says which of its kinds was open. */
const likely = computed(() => target.value?.listings.find(({ kind }) => kind === route.query.kind)?.kind)
/** Changes with the file, so that each starts from a fresh review. */
const reviews = shallowRef(0)
/** Another game was chosen for this file. */
const hasSwitched = shallowRef(false)

watch(
  () => tables.file,
  () => {
    reviews.value++
    hasSwitched.value = false
  },
)
watch(
  () => campaign.game.id,
  () => (hasSwitched.value = true),
)
onUnmounted(() => (tables.file = null))
</script>

<template>
  <TableReview
    v-if="target && tables.file"
    :key="reviews"
    :file="tables.file"
    :target="target"
    :likely="likely"
    :has-switched="hasSwitched"
    @close="tables.file = null"
  />
  <TableSources v-else-if="target" :target="target" :likely="likely" @chosen="tables.file = $event" />
</template>
