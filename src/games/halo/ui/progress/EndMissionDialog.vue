<script setup lang="ts">
import { computed } from 'vue'
import { preview } from '@/core/action/plan'
import AppDialog from '@/ui/kit/AppDialog.vue'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { say, t } from '@/ui/kit/i18n'
import DebriefFields from './DebriefFields.vue'
import { useDebrief } from './use-debrief'

const emit = defineEmits<{ close: [] }>()

const { subject, act } = useSheet()
const { mission, recording, services, wasPaid, planFor } = useDebrief([subject.value])

const plan = computed(() => planFor(subject.value))
const events = computed(() => preview(plan.value).reports.flatMap((it) => it.events))

async function confirm(): Promise<void> {
  if (await act(plan.value)) emit('close')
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
      :was-paid="wasPaid"
    />
    <section class="preview field" :aria-label="t('halo.debrief.preview')">
      <span class="label">{{ t('halo.debrief.preview') }}</span>
      <ul v-if="events.length > 0" class="lines">
        <li v-for="({ message, source }, index) in events" :key="index" class="row">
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
