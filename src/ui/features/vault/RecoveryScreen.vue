<script setup lang="ts">
import { FolderOpen, LifeBuoy } from '@lucide/vue'
import { computed, nextTick, onMounted, useTemplateRef, watch } from 'vue'
import type { Vault } from '@/formats/matricule/vault'
import type { Message } from '@/core/i18n/message'
import type { Journal } from '@/storage/journal'
import type { Trouble } from '@/storage/recovery/examine'
import PanelBox from '@/ui/kit/PanelBox.vue'
import { dateTime, say, t } from '@/ui/kit/i18n'
import BackupContents from './BackupContents.vue'
import BackupList from './BackupList.vue'
import { useRecovery } from './use-recovery'

const NOTICES = { plain: '', notable: 'notice calm', grave: 'notice danger' }

/** Stands in for the whole app until the user has decided. */
const props = defineProps<{ trouble: Trouble; journal: Journal; vault: Vault }>()
const emit = defineEmits<{ done: [reports: Message[]] }>()

const { plan, findings, chosen, ofAllCopies, backups, failure, progress, isAsking, ...recovery } =
  useRecovery(props, (reports) => emit('done', reports))
const actions = useTemplateRef('actions')

const long = (date = ''): string => dateTime(date, { dateStyle: 'long', timeStyle: 'short' })
const winners = computed(() => plan.value?.verdicts.map(({ winner }) => winner) ?? [])
const lastChange = computed(() =>
  winners.value.reduce((last, { updatedAt }) => (updatedAt > last ? updatedAt : last), ''),
)
const situation = computed(() =>
  isAsking.value && (plan.value || !failure.value || props.trouble.kind !== 'apart')
    ? props.trouble.kind
    : 'checking',
)
const reload = (): void => location.reload()

// Disabling the page dropped the focus.
watch(progress, async (count) => {
  if (count !== null) return
  await nextTick()
  actions.value?.querySelector<HTMLElement>('.primary')?.focus()
})
onMounted(recovery.look)
</script>

<template>
  <main>
    <fieldset class="page stack" :disabled="progress !== null">
      <LifeBuoy class="sign" />
      <h1 class="title">{{ t(`recovery.${situation}`) }}</h1>
      <p v-if="situation !== 'checking' || !failure" class="muted">
        {{ t(`recovery.${situation}Detail`) }}
      </p>
      <p v-if="failure" class="notice danger" role="alert">{{ say(failure) }}</p>
      <p v-if="progress !== null" class="muted">
        <span role="status">{{ t('recovery.working') }}</span>
        {{ progress > 0 ? t('recovery.progress', { count: progress }) : '' }}
      </p>

      <PanelBox
        v-if="plan && isAsking"
        :title="
          chosen ? t('restore.title', { date: long(chosen.sources.at(-1)?.createdAt) }) : t('recovery.offer')
        "
      >
        <template v-if="chosen && ofAllCopies" #actions>
          <button class="button compact quiet" @click="chosen = null">
            {{ t('recovery.backToAll') }}
          </button>
        </template>
        <BackupContents :records="winners.filter(({ deleted }) => !deleted)" />
        <p
          v-for="({ message, tone }, index) in findings"
          :key="index"
          class="anywhere"
          :class="NOTICES[tone]"
        >
          {{ say(message) }}
        </p>
        <p v-if="lastChange" class="muted small">
          {{ t('recovery.lastChange', { date: long(lastChange) }) }}
        </p>
      </PanelBox>

      <div v-if="isAsking" ref="actions" class="actions row wrap">
        <template v-if="trouble.kind === 'unopenable'">
          <button class="button primary" @click="recovery.replaceDatabase">
            {{ t('recovery.replaceDatabase') }}
          </button>
          <button class="button" @click="reload">{{ t('common.retry') }}</button>
        </template>
        <button
          v-else-if="situation === 'checking' || situation === 'noRoom'"
          class="button primary"
          @click="reload"
        >
          {{ t('common.retry') }}
        </button>
        <template v-else>
          <button v-if="plan" class="button primary" @click="recovery.restore">
            {{ t('recovery.restore') }}
          </button>
          <button class="button" @click="recovery.goOn">{{ t('recovery.goOn') }}</button>
          <span class="muted small">{{ t('recovery.goOnDetail') }}</span>
        </template>
      </div>
      <p v-if="'reason' in trouble" class="muted small">
        {{ t('recovery.cause', { reason: trouble.reason }) }}
      </p>

      <PanelBox v-if="trouble.kind === 'empty'" :title="t('recovery.orBackup')">
        <template #actions>
          <button class="button compact quiet" @click="recovery.preview()">
            <FolderOpen />{{ t('backups.openFile') }}
          </button>
        </template>
        <BackupList :backups="backups" @open="recovery.preview" />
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
.actions {
  margin-block: 4px 14px;
}
.actions > .button {
  scroll-margin-top: 100vh;
}
</style>
