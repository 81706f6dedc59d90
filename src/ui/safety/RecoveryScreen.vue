<script setup lang="ts">
import { FolderOpen, LifeBuoy } from '@lucide/vue'
import { computed, onMounted, ref, shallowRef } from 'vue'
import { openBackup, readBackup, type OpenedBackup } from '@/formats/backup'
import { reasonOf } from '@/formats/problems'
import type { BackupListing, Vault } from '@/formats/vault'
import type { Message } from '@/rules/core/message'
import { ofType } from '@/rules/core/records'
import type { Journal } from '@/storage/journal'
import { recoverFromBackup, recoverFromMirror, type Trouble } from '@/storage/recovery'
import PanelBox from '@/ui/components/PanelBox.vue'
import { dateTime, nameOf, say, t } from '@/ui/i18n'
import BackupContents from './BackupContents.vue'
import BackupList from './BackupList.vue'
import { chooseBackupFile, openListed } from './open-backup'

const NAMES_SHOWN = 12

/** Stands in for the whole app until the user has decided. Nothing is written to the copies meanwhile. */
const props = defineProps<{ trouble: Trouble; journal: Journal; vault: Vault }>()
const emit = defineEmits<{ done: [problems: Message[]] }>()

const mirror = shallowRef<OpenedBackup | null>(null)
const chosen = shallowRef<OpenedBackup | null>(null)
const backups = shallowRef<BackupListing[]>([])
const failure = shallowRef<Message | null>(null)
const busy = ref(false)

const offered = computed(() => chosen.value ?? mirror.value)
const names = computed(() => {
  const all = ofType(offered.value?.records ?? [], 'character').map(({ data }) => nameOf(data))
  return all.length > NAMES_SHOWN ? [...all.slice(0, NAMES_SHOWN), '…'] : all
})
const lastChange = computed(() =>
  offered.value?.rows.reduce((last, { updatedAt }) => (updatedAt > last ? updatedAt : last), ''),
)

async function attempt(task: () => Promise<unknown>): Promise<void> {
  busy.value = true
  failure.value = null
  await task().catch((error: unknown) => (failure.value = reasonOf(error)))
  busy.value = false
}

async function restore(): Promise<void> {
  if (!chosen.value) return emit('done', await recoverFromMirror(props.journal, props.vault))
  await recoverFromBackup(props.journal, props.vault, chosen.value)
  emit('done', chosen.value.problems)
}

async function goOnWithout(): Promise<void> {
  await props.vault.setMirrorAside()
  emit('done', [])
}

async function replaceDatabase(): Promise<void> {
  props.journal.database.close()
  await props.vault.setDatabaseAside()
  location.reload()
}

async function look(): Promise<void> {
  const status = await props.vault.backupStatus()
  backups.value = status.backups
  failure.value = status.problem && { key: 'safety.backupFailed', params: { reason: status.problem } }
  if ((await props.vault.mirrorStatus()).hasRecords)
    mirror.value = await openBackup(await readBackup(await props.vault.readMirror()))
  else if (status.backups[0]) chosen.value = await openListed(props.vault, status.backups[0])
}

const preview = (opening: () => Promise<OpenedBackup | null>): Promise<void> =>
  attempt(async () => (chosen.value = (await opening()) ?? chosen.value))
const reload = (): void => location.reload()

onMounted(() => attempt(look))
</script>

<template>
  <main>
    <fieldset class="page stack" :disabled="busy">
      <LifeBuoy class="sign" />
      <h1 class="title">{{ t(`recovery.${trouble.kind}`) }}</h1>
      <p class="lead muted">
        {{ t(`recovery.${trouble.kind}Detail`, 'reason' in trouble ? { reason: trouble.reason } : {}) }}
      </p>
      <p v-if="failure" class="notice danger" role="alert">{{ say(failure) }}</p>
      <p v-if="busy" class="muted" role="status">{{ t('recovery.working') }}</p>

      <PanelBox v-if="offered" :title="t(chosen ? 'recovery.backup' : 'recovery.mirror')">
        <template v-if="chosen && mirror" #actions>
          <button class="button compact quiet" @click="chosen = null">
            {{ t('recovery.backToMirror') }}
          </button>
        </template>
        <BackupContents :backup="offered" />
        <p>{{ say(names) }}</p>
        <p v-if="lastChange" class="muted small">
          {{
            t('recovery.lastChange', {
              date: dateTime(lastChange, { dateStyle: 'long', timeStyle: 'short' }),
            })
          }}
        </p>
      </PanelBox>

      <div v-if="trouble.kind === 'unopenable'" class="row wrap">
        <button class="button primary" @click="attempt(replaceDatabase)">
          {{ t('recovery.replaceDatabase') }}
        </button>
        <button class="button" @click="reload">{{ t('common.retry') }}</button>
      </div>
      <div v-else class="row wrap">
        <button v-if="offered" class="button primary" @click="attempt(restore)">
          {{ t('recovery.restore') }}
        </button>
        <button class="button quiet" @click="attempt(goOnWithout)">{{ t('recovery.goOn') }}</button>
        <span class="muted small">{{ t('recovery.goOnDetail') }}</span>
      </div>

      <PanelBox v-if="trouble.kind === 'empty'" :title="t('recovery.orBackup')">
        <template #actions>
          <button class="button compact quiet" @click="preview(chooseBackupFile)">
            <FolderOpen />{{ t('backups.openFile') }}
          </button>
        </template>
        <BackupList :backups="backups" @open="preview(() => openListed(vault, $event))" />
        <p v-if="backups.length === 0" class="muted">{{ t('recovery.noBackup') }}</p>
      </PanelBox>
    </fieldset>
  </main>
</template>

<style scoped>
main {
  height: 100%;
  overflow-y: auto;
}
fieldset.page {
  max-width: 720px;
  min-width: 0;
  padding-top: 7vh;
  border: 0;
}
svg.sign {
  width: 44px;
  height: 44px;
  color: var(--accent);
}
.lead {
  font-size: 16px;
}
</style>
