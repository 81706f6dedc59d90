<script setup lang="ts">
import { FolderOpen, LifeBuoy } from '@lucide/vue'
import { computed, onMounted, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import { openBackup, readBackup, type OpenedBackup } from '@/formats/backup'
import { reasonOf } from '@/formats/problems'
import type { BackupListing, Vault } from '@/formats/vault'
import { firstFew, msg, Refusal, type Message } from '@/rules/core/message'
import { ofType } from '@/rules/core/records'
import type { Journal } from '@/storage/journal'
import { recoverFromBackup, recoverFromMirror, type Trouble } from '@/storage/recovery'
import PanelBox from '@/ui/components/PanelBox.vue'
import { dateTime, nameOf, say, sortedBy, t } from '@/ui/i18n'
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
const actions = useTemplateRef('actions')

const offered = computed(() => chosen.value ?? mirror.value)
const names = computed(() => {
  const all = ofType(offered.value?.records ?? [], 'character').map(({ data }) => nameOf(data))
  const sorted = sortedBy(all, (name) => name)
  return firstFew(sorted, NAMES_SHOWN)
})
const long = (date: string): string => dateTime(date, { dateStyle: 'long', timeStyle: 'short' })
const lastChange = computed(() =>
  offered.value?.rows.reduce((last, { updatedAt }) => (updatedAt > last ? updatedAt : last), ''),
)

async function attempt(task: () => Promise<unknown>): Promise<void> {
  busy.value = true
  failure.value = null
  await task().catch((error: unknown) => (failure.value = reasonOf(error)))
  busy.value = false
  // Disabling the page dropped the focus. This also brings a previewed backup into view.
  await nextTick()
  actions.value?.querySelector<HTMLElement>('.primary')?.focus()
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

async function openMirror(): Promise<OpenedBackup | null> {
  if (!(await props.vault.mirrorStatus()).hasRecords) return null
  return openBackup(await readBackup(await props.vault.readMirror()))
}

/** Offers the mirror, or failing that the newest backup that can be read. */
async function look(): Promise<void> {
  const { backups: listed, problem } = await props.vault.backupStatus()
  backups.value = listed
  if (problem) failure.value = msg('safety.backupFailed', { reason: problem })
  try {
    mirror.value = await openMirror()
    const [damage] = mirror.value?.problems ?? []
    if (damage && mirror.value?.records.length === 0) throw new Refusal(damage)
  } catch (error) {
    mirror.value = null
    failure.value = msg('recovery.mirrorUnreadable', { reason: reasonOf(error) })
  }
  for (const backup of listed) {
    if (offered.value) return
    chosen.value = await openListed(props.vault, backup).catch(() => null)
  }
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
      <p class="lead muted">{{ t(`recovery.${trouble.kind}Detail`) }}</p>
      <p v-if="failure" class="notice danger" role="alert">{{ say(failure) }}</p>
      <p v-if="busy" class="muted" role="status">{{ t('recovery.working') }}</p>

      <PanelBox
        v-if="offered"
        :title="chosen ? t('restore.title', { date: long(chosen.createdAt) }) : t('recovery.mirrorOffer')"
      >
        <template v-if="chosen && mirror" #actions>
          <button class="button compact quiet" @click="chosen = null">
            {{ t('recovery.backToMirror') }}
          </button>
        </template>
        <BackupContents :backup="offered" />
        <p class="names">{{ say(names) }}</p>
        <p v-if="lastChange" class="muted small">
          {{ t('recovery.lastChange', { date: long(lastChange) }) }}
        </p>
      </PanelBox>

      <div ref="actions" class="actions row wrap">
        <template v-if="trouble.kind === 'unopenable'">
          <button class="button primary" @click="attempt(replaceDatabase)">
            {{ t('recovery.replaceDatabase') }}
          </button>
          <button class="button" @click="reload">{{ t('common.retry') }}</button>
        </template>
        <template v-else>
          <button v-if="offered" class="button primary" @click="attempt(restore)">
            {{ t('recovery.restore') }}
          </button>
          <button class="button" @click="attempt(goOnWithout)">{{ t('recovery.goOn') }}</button>
          <span class="muted small">{{ t('recovery.goOnDetail') }}</span>
        </template>
      </div>
      <p v-if="'reason' in trouble" class="muted small">
        {{ t('recovery.cause', { reason: trouble.reason }) }}
      </p>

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
.names {
  overflow-wrap: anywhere;
}
.actions {
  margin-block: 4px 14px;
}
.actions > .button {
  scroll-margin-top: 100vh;
}
.lead {
  font-size: 16px;
}
</style>
