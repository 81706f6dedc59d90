<script setup lang="ts">
import type { BackupListing } from '@/formats/vault'
import { dateTime, t } from '@/ui/i18n'

defineProps<{ backups: readonly BackupListing[] }>()
defineEmits<{ open: [backup: BackupListing] }>()

const when = ({ createdAt }: BackupListing): string =>
  dateTime(createdAt, { dateStyle: 'full', timeStyle: 'short' })
</script>

<template>
  <ul class="lines">
    <li v-for="backup in backups" :key="backup.name" class="row wrap">
      <span class="date">{{ when(backup) }}</span>
      <span v-if="backup.reason !== 'auto'" class="tag muted">{{
        t(`backups.reason.${backup.reason}`)
      }}</span>
      <span v-if="!backup.own" class="tag muted">{{ t('backups.otherProfile') }}</span>
      <span class="muted small">{{ t('backups.size', { kilobytes: Math.ceil(backup.bytes / 1000) }) }}</span>
      <button
        class="button compact"
        :aria-label="t('backups.openOf', { date: when(backup) })"
        @click="$emit('open', backup)"
      >
        {{ t('backups.open') }}
      </button>
    </li>
  </ul>
</template>

<style scoped>
.date {
  margin-right: auto;
}
.date::first-letter {
  text-transform: uppercase;
}
</style>
