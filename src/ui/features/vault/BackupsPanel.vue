<script setup lang="ts">
import { Download, FolderOpen } from '@lucide/vue'
import { onMounted } from 'vue'
import { host } from '@/host'
import EmptyState from '@/ui/kit/EmptyState.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { t } from '@/ui/kit/i18n'
import { useSafety } from './safety'
import BackupList from './BackupList.vue'
import SetAsidePanel from './SetAsidePanel.vue'

const safety = useSafety()
const isDesktop = host.kind === 'desktop'

onMounted(safety.refreshBackups)
</script>

<template>
  <div class="columns">
    <PanelBox v-if="safety.backups" :title="t('backups.automatic')">
      <template #actions>
        <button class="button compact quiet" @click="safety.backUpNow">
          {{ t(safety.making === 'now' ? 'backups.making' : 'backups.now') }}
        </button>
      </template>
      <p class="muted small">{{ t(isDesktop ? 'backups.automaticDetail' : 'backups.automaticInBrowser') }}</p>
      <BackupList
        v-if="safety.backups.backups.length > 0"
        :backups="safety.backups.backups"
        @open="safety.previewListed"
      />
      <EmptyState v-else :text="t(safety.backups.problem ? 'backups.outOfReach' : 'backups.none')" />
    </PanelBox>
    <div class="stack">
      <SetAsidePanel />
      <PanelBox :title="t('backups.byHand')">
        <p class="muted small">{{ t(isDesktop ? 'backups.byHandDetail' : 'backups.browserDetail') }}</p>
        <div class="row wrap">
          <button class="button primary" @click="safety.saveBackupAs">
            <Download />{{
              t(
                safety.making === 'file'
                  ? 'backups.making'
                  : isDesktop
                    ? 'backups.saveAs'
                    : 'backups.download',
              )
            }}
          </button>
          <button class="button" @click="safety.restoreFromFile">
            <FolderOpen />{{ t('backups.openFile') }}
          </button>
        </div>
      </PanelBox>
      <template v-if="safety.backups">
        <PanelBox v-if="isDesktop" :title="t('backups.folder')">
          <template #actions>
            <span v-if="safety.backups.problem" class="tag bad">{{ t('safety.mirror.failing') }}</span>
            <button class="button compact quiet" @click="safety.chooseFolder">
              {{ t('backups.changeFolder') }}
            </button>
          </template>
          <p class="path small anywhere">{{ safety.backups.folder }}</p>
          <p class="muted small">{{ t('backups.folderDetail') }}</p>
        </PanelBox>
        <PanelBox :title="t('recovery.mirror')">
          <template #actions>
            <span v-if="safety.mirror.problem" class="tag bad">{{ t('safety.mirror.failing') }}</span>
            <span v-else class="tag" :class="safety.mirror.waiting > 0 ? 'warn' : 'good'">
              {{ t('safety.mirror.waiting', { count: safety.mirror.waiting }) }}
            </span>
          </template>
          <p v-if="isDesktop" class="path small anywhere">{{ safety.backups.mirrorFolder }}</p>
          <p class="muted small">{{ t('safety.mirror.detail') }}</p>
        </PanelBox>
      </template>
    </div>
  </div>
</template>

<style scoped>
.path {
  padding: 5px 8px;
  background: var(--sunken);
  user-select: all;
}
</style>
