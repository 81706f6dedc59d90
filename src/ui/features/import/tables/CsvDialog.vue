<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue'
import { exportRoster, type RosterExport } from '@/formats/table/roster/export'
import type { Watcher } from '@/formats/slices'
import { host } from '@/host'
import { Refusal } from '@/core/i18n/message'
import type { RecordOf } from '@/core/records/records'
import { LANGUAGES } from '@/core/i18n/text'
import { fightsAround } from '@/storage/transfer'
import { useFiles } from '@/ui/features/export/files'
import AppDialog from '@/ui/kit/AppDialog.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { language, say, t } from '@/ui/kit/i18n'
import { useAudience, type Audience } from '@/ui/features/export/audience'
import GmNotesField from '@/ui/features/export/GmNotesField.vue'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import FindingList from './FindingList.vue'
import { openTarget } from './target'

const props = defineProps<{ ids: string[] }>()
const emit = defineEmits<{ close: [] }>()

const { data } = useWorkspace()
const campaign = useCampaign()
const files = useFiles()
const dialect = ref(language.value)
const audience = shallowRef<Audience>()
const written = shallowRef<RosterExport | null>(null)
const progress = ref<number | null>(0)
let writing: Promise<RosterExport | null>

const half = (done: number, signal: AbortSignal): Watcher => ({
  signal,
  onProgress: (share) => (progress.value = (done + share) / 2),
})

async function gather(signal: AbortSignal): Promise<Audience> {
  await data.load(props.ids, half(0, signal))
  const characters = props.ids.flatMap((id): RecordOf<'character'>[] => {
    const problem = data.view.unreadable.get(id)
    if (problem) throw new Refusal(problem)
    const character = data.get('character', id)
    return character ? [{ id, type: 'character', data: character }] : []
  })
  return useAudience({ records: characters, elsewhere: await fightsAround(data, [campaign.record]) })
}

async function write(signal: AbortSignal): Promise<RosterExport> {
  const gathered = audience.value ?? (await gather(signal))
  audience.value ??= gathered
  return exportRoster(audience.value.records, await openTarget(dialect.value), half(1, signal))
}

// Written ahead of the save, since that is what tells what is left out. Closing the dialog cancels it.
watch(
  [dialect, () => audience.value?.forGm ?? false, () => audience.value?.hiddenToo ?? false],
  async (_now, _before, onCleanup) => {
    const controller = new AbortController()
    onCleanup(() => controller.abort())
    writing = write(controller.signal).catch((error: unknown) => {
      if (controller.signal.aborted) return null
      emit('close')
      throw error
    })
    const result = await writing
    if (!controller.signal.aborted) [written.value, progress.value] = [result, null]
  },
  { immediate: true },
)

async function save(): Promise<void> {
  const result = await writing
  if (!result) return
  const saved = await host.saveFile({ kind: 'table', title: say(campaign.current.name), bytes: result.bytes })
  files.announce(saved)
  if (saved) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('tables.exportTitle', { count: ids.length })"
    :width="520"
    :submit-label="audience?.isEmpty ? undefined : t('tables.save')"
    @submit="save"
    @close="emit('close')"
  >
    <div class="field">
      <span class="label">{{ t('tables.dialect') }}</span>
      <SegmentedField
        v-model="dialect"
        :label="t('tables.dialect')"
        :choices="LANGUAGES.map((value) => ({ value, text: t(`language.${value}`) }))"
      />
      <span class="muted small">{{ t(`tables.dialect.${dialect}`) }}</span>
    </div>
    <GmNotesField v-if="audience" v-model="audience" />
    <progress
      v-if="progress !== null"
      :value="progress"
      :aria-label="t('roster.working', { count: ids.length })"
    />
    <template v-if="written">
      <FindingList :title="t('tables.cannotHold')" :findings="written.leftOut" />
      <p class="muted small">{{ t(written.leftOut.length > 0 ? 'tables.keepAll' : 'tables.holdsAll') }}</p>
    </template>
  </AppDialog>
</template>

<style scoped>
progress {
  width: 100%;
}
</style>
