<script setup lang="ts">
import { Download, FolderOpen } from '@lucide/vue'
import { onMounted, ref } from 'vue'
import type { BackupListing } from '@/formats/vault'
import { host } from '@/host'
import EmptyState from '@/ui/components/EmptyState.vue'
import PanelBox from '@/ui/components/PanelBox.vue'
import { t } from '@/ui/i18n'
import { useSafety } from '@/ui/stores/safety'
import { useWorkspace } from '@/ui/stores/workspace'
import BackupList from './BackupList.vue'
import { openListed } from './open-backup'

const safety = useSafety()
const workspace = useWorkspace()
const setAside = ref(0)

async function open(backup: BackupListing): Promise<void> {
  if (host.vault) safety.restoring = await openListed(host.vault, backup)
}

onMounted(async () => {
  await safety.refreshBackups()
  setAside.value = (await workspace.data.repository.idsOf('aside')).length
})
</script>

<template>
  <div class="columns">
    <PanelBox v-if="safety.backups" :title="t('backups.automatic')">
      <template #actions>
        <button class="button compact quiet" @click="safety.backUpNow">{{ t('backups.now') }}</button>
      </template>
      <p class="muted small">{{ t('backups.automaticDetail') }}</p>
      <BackupList v-if="safety.backups.backups.length > 0" :backups="safety.backups.backups" @open="open" />
      <EmptyState v-else :text="t(safety.backups.problem ? 'backups.outOfReach' : 'backups.none')" />
    </PanelBox>
    <div class="stack">
      <PanelBox :title="t('backups.byHand')">
        <p class="muted small">{{ t(host.vault ? 'backups.byHandDetail' : 'backups.browserDetail') }}</p>
        <div class="row wrap">
          <button class="button primary" @click="safety.saveBackupAs">
            <Download />{{ t(host.vault ? 'backups.saveAs' : 'backups.download') }}
          </button>
          <button class="button" @click="safety.restoreFromFile">
            <FolderOpen />{{ t('backups.openFile') }}
          </button>
        </div>
      </PanelBox>
      <template v-if="safety.backups">
        <PanelBox :title="t('backups.folder')">
          <template #actions>
            <span v-if="safety.backups.problem" class="tag bad">{{ t('safety.mirror.failing') }}</span>
            <button class="button compact quiet" @click="safety.chooseFolder">
              {{ t('backups.changeFolder') }}
            </button>
          </template>
          <p class="path small">{{ safety.backups.folder }}</p>
          <p class="muted small">{{ t('backups.folderDetail') }}</p>
        </PanelBox>
        <PanelBox :title="t('recovery.mirror')">
          <template #actions>
            <span v-if="safety.mirror.problem" class="tag bad">{{ t('safety.mirror.failing') }}</span>
            <span v-else class="tag" :class="safety.mirror.waiting > 0 ? 'warn' : 'good'">
              {{ t('safety.mirror.waiting', { count: safety.mirror.waiting }) }}
            </span>
          </template>
          <p class="path small">{{ safety.backups.mirrorFolder }}</p>
          <p class="muted small">{{ t('safety.mirror.detail') }}</p>
          <p v-if="setAside > 0" class="small">{{ t('safety.setAside', { count: setAside }) }}</p>
        </PanelBox>
      </template>
    </div>
  </div>
</template>

<style scoped>
.path {
  padding: 5px 8px;
  background: var(--sunken);
  overflow-wrap: anywhere;
  user-select: all;
}
</style>
