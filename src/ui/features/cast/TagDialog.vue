<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import { tagsIn, uniqueTags } from '@/core/campaign/cast'
import AppDialog from '@/ui/kit/AppDialog.vue'
import ToggleGroup from '@/ui/kit/ToggleGroup.vue'
import { t } from '@/ui/kit/i18n'
import { useRoster } from '@/ui/features/workspace/roster'
import { useBulk } from './bulk'
import { useListing } from './listing'

const props = defineProps<{ ids: readonly string[] }>()
const emit = defineEmits<{ close: [] }>()
const listing = useListing()
const roster = useRoster()
const bulk = useBulk()
const knownId = useId()
const typed = ref('')
const removed = ref<string[]>([])

const present = computed(() =>
  uniqueTags(props.ids.flatMap((id) => roster.summaries.get(id)?.tags ?? [])).map((value) => ({
    value,
    text: value,
  })),
)

async function apply(): Promise<void> {
  const added = tagsIn(typed.value)
  if (added.length + removed.value.length > 0) await bulk.tag(props.ids, added, removed.value)
  emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('roster.tagTitle', { count: ids.length })"
    :submit-label="t('roster.apply')"
    @close="emit('close')"
    @submit="apply"
  >
    <label class="field">
      <span class="label">{{ t('roster.addTags') }}</span>
      <input v-model="typed" class="input" :list="knownId" :placeholder="t('roster.tagsExample')" autofocus />
      <datalist :id="knownId"><option v-for="tag in listing.tags" :key="tag" :value="tag" /></datalist>
    </label>
    <div v-if="present.length > 0" class="field">
      <span class="label">{{ t('roster.removeTags') }}</span>
      <ToggleGroup v-model="removed" :label="t('roster.removeTags')" :choices="present" />
    </div>
  </AppDialog>
</template>
