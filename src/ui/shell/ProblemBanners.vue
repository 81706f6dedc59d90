<script setup lang="ts">
import { computed, ref, shallowRef, watchEffect } from 'vue'
import { RouterLink } from 'vue-router'
import { FORMAT_VERSION } from '@/formats/matricule/migrations'
import type { StoredRecord } from '@/formats/matricule/stored-record'
import { host } from '@/host'
import type { Message } from '@/core/i18n/message'
import { childOf } from '@/core/data/objects'
import { newCampaign } from '@/core/records/records'
import { say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useSafety } from '@/ui/features/vault/safety'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { useRoster } from '@/ui/features/workspace/roster'

const SHOWN = 3

const workspace = useWorkspace()
const safety = useSafety()
const campaign = useCampaign()
const roster = useRoster()
const dismissed = ref<string[]>([])
const rows = shallowRef<(StoredRecord | undefined)[]>([])

const unreadable = computed(() =>
  [...workspace.data.view.unreadable].filter(([id]) => !dismissed.value.includes(id)),
)

/** The unreadable records that are campaigns, whose characters are out of reach until they are rebuilt. */
const campaignIds = computed(() =>
  rows.value.flatMap((row) => (row?.type === 'campaign' && row.version <= FORMAT_VERSION ? row.id : [])),
)

watchEffect(async () => {
  const ids = unreadable.value.slice(0, SHOWN).map(([id]) => id)
  rows.value = ids.length > 0 ? await workspace.data.repository.rows(ids) : []
})

/** Names the record, where the problem does not already. */
function describe(id: string, problem: Message): string {
  const name = childOf(rows.value.find((row) => row?.id === id)?.data, 'name')
  const text = say(problem)
  return typeof name === 'string' && !text.includes(name)
    ? t('common.labelled', { label: name, value: text })
    : text
}

async function rebuild(id: string): Promise<void> {
  await workspace.data.replaceUnreadable({
    id,
    type: 'campaign',
    data: newCampaign(campaign.outline, t('safety.rebuiltCampaign')),
  })
  await campaign.open(id)
}

const dismissAll = (): void => void dismissed.value.push(...unreadable.value.map(([id]) => id))
</script>

<template>
  <div v-if="workspace.status.kind === 'failed'" class="notice danger anywhere" role="alert">
    <span class="grow">{{ t('save.failedDetail', { reason: workspace.status.reason }) }}</span>
    <button class="button compact" @click="workspace.data.flush()">{{ t('common.retry') }}</button>
    <button class="button compact" @click="safety.saveBackupAs">{{ t('safety.saveElsewhere') }}</button>
  </div>
  <div v-else-if="workspace.status.kind === 'conflict'" class="notice danger anywhere" role="alert">
    <span class="grow">{{ t('save.conflictDetail') }}</span>
    <button class="button compact" @click="workspace.data.resolveConflict('mine')">
      {{ t('save.keepMine') }}
    </button>
    <button class="button compact" @click="workspace.data.resolveConflict('theirs')">
      {{ t('save.keepTheirs') }}
    </button>
  </div>
  <div v-else-if="safety.mirror.problem" class="notice anywhere" role="alert">
    <span class="grow">{{ t('safety.mirrorFailed', { reason: safety.mirror.problem }) }}</span>
    <button class="button compact" @click="safety.drain">{{ t('common.retry') }}</button>
    <button class="button compact" @click="safety.saveBackupAs">{{ t('safety.saveElsewhere') }}</button>
  </div>
  <div v-else-if="safety.backups?.problem" class="notice anywhere" role="alert">
    <span class="grow">{{ t('safety.backupFailed', { reason: safety.backups.problem }) }}</span>
    <button class="button compact" @click="safety.backUpNow">{{ t('common.retry') }}</button>
    <button v-if="host.chooseBackupFolder" class="button compact" @click="safety.chooseFolder">
      {{ t('backups.otherFolder') }}
    </button>
  </div>

  <div v-if="unreadable.length > 0" class="notice danger anywhere" role="alert">
    <div class="grow">
      <p class="strong">{{ t('safety.unreadable', { count: unreadable.length }) }}</p>
      <p v-for="[id, problem] in unreadable.slice(0, SHOWN)" :key="id" class="small">
        {{ describe(id, problem) }}
      </p>
    </div>
    <button v-for="id in campaignIds" :key="id" class="button compact" @click="rebuild(id)">
      {{ t('safety.rebuildCampaign') }}
    </button>
    <RouterLink class="button compact" :to="{ name: 'safety' }">{{ t('safety.section.backups') }}</RouterLink>
    <button class="button compact quiet" @click="dismissAll">{{ t('common.close') }}</button>
  </div>
  <p v-if="roster.missing > 0" class="notice calm anywhere">
    {{ t('shell.rebuilding', { count: roster.missing }) }}
  </p>
  <div v-if="safety.reports.length > 0" class="notice calm anywhere" role="status">
    <div class="reports grow scrolls" tabindex="0">
      <p v-for="(report, index) in safety.reports" :key="index">{{ say(report) }}</p>
    </div>
    <button class="button compact quiet" @click="safety.reports = []">{{ t('common.close') }}</button>
  </div>
</template>

<style scoped>
.notice {
  border-bottom: 1px solid var(--line);
}
.reports {
  max-height: 30vh;
}
</style>
