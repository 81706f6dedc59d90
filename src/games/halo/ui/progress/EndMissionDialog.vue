<script setup lang="ts">
import { computed } from 'vue'
import { msg } from '@/core/i18n/message'
import AppDialog from '@/ui/kit/AppDialog.vue'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { say, t } from '@/ui/kit/i18n'
import DebriefFields from './DebriefFields.vue'
import { useDebrief } from './use-debrief'

const emit = defineEmits<{ close: [] }>()

const { subject, change } = useSheet()
const { mission, recording, services, outcomeFor } = useDebrief(subject.value)

const outcome = computed(() => outcomeFor(subject.value))

function confirm(): void {
  const { sheet, events } = outcome.value
  const title = msg('halo.debrief.title')
  change(title, sheet, { reports: events.length > 0 ? [{ title, roll: null, events }] : [] })
  emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('halo.debrief.title')"
    :width="560"
    :submit-label="t('halo.debrief.confirm')"
    @submit="confirm"
    @close="emit('close')"
  >
    <DebriefFields
      v-model:mission="mission"
      v-model:recording="recording"
      v-model:services="services"
      :rules="subject.rules"
    />
    <section class="preview field" :aria-label="t('halo.debrief.preview')">
      <span class="label">{{ t('halo.debrief.preview') }}</span>
      <ul v-if="outcome.events.length > 0" class="lines">
        <li v-for="({ message, source }, index) in outcome.events" :key="index" class="row">
          <span class="grow">{{ say(message) }}</span>
          <SourceBadge :source="source" />
        </li>
      </ul>
      <p v-else class="muted">{{ t('halo.debrief.nothing') }}</p>
    </section>
  </AppDialog>
</template>

<style scoped>
.preview {
  padding: 10px 12px 6px;
  border: 1px solid var(--line);
  background: var(--sunken);
}
</style>
