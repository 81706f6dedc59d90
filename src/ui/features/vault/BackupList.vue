<script setup lang="ts">
import { computed } from 'vue'
import type { BackupListing } from '@/formats/matricule/vault'
import { dateTime, t } from '@/ui/kit/i18n'
import { groupedBy } from '@/core/data/objects'

const props = defineProps<{ backups: readonly BackupListing[] }>()
defineEmits<{ open: [backup: BackupListing] }>()

const days = computed(() => groupedBy(props.backups, (it) => dateTime(it.createdAt, { dateStyle: 'full' })))

const when = ({ createdAt }: BackupListing): string =>
  dateTime(createdAt, { dateStyle: 'full', timeStyle: 'short' })
</script>

<template>
  <div v-for="[day, made] in days" :key="day">
    <p class="day strong">{{ day }}</p>
    <ul class="lines" :aria-label="day">
      <li v-for="backup in made" :key="backup.name" class="row">
        <time class="tabular" :datetime="backup.createdAt">{{
          dateTime(backup.createdAt, { timeStyle: 'medium' })
        }}</time>
        <span class="row wrap grow">
          <span v-if="backup.reason !== 'auto'" class="tag muted">{{
            t(`backups.reason.${backup.reason}`)
          }}</span>
          <span v-if="!backup.own" class="tag muted">{{ t('backups.otherProfile') }}</span>
        </span>
        <span class="tabular muted small">{{
          t('backups.size', { kilobytes: Math.ceil(backup.bytes / 1000) })
        }}</span>
        <button
          class="button compact"
          :aria-label="t('backups.openOf', { date: when(backup) })"
          @click="$emit('open', backup)"
        >
          {{ t('backups.open') }}
        </button>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.day::first-letter {
  text-transform: uppercase;
}
</style>
