<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { msg } from '@/rules/core/message'
import { endMission, SERVICES } from '@/rules/halo/advancement/end-of-mission'
import { recordMission } from '@/rules/halo/advancement/ledger'
import AppDialog from '@/ui/components/AppDialog.vue'
import SourceBadge from '@/ui/components/SourceBadge.vue'
import { useSheet } from '@/ui/halo/use-sheet'
import { say, t } from '@/ui/i18n'
import { newId } from '@/ui/ids'
import DebriefFields from './DebriefFields.vue'
import { nextMission } from './next-mission'

const emit = defineEmits<{ close: [] }>()

const { subject, change } = useSheet()
const mission = shallowRef(nextMission(subject.value))
const recording = ref(true)
const services = ref([...SERVICES])

const outcome = computed(() => endMission(subject.value, services.value))

function confirm(): void {
  const { sheet, events } = outcome.value
  const title = msg('halo.debrief.title')
  const next = recording.value ? recordMission({ ...subject.value, sheet }, mission.value, newId()) : sheet
  change(title, next, { reports: events.length > 0 ? [{ title, roll: null, events }] : [] })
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
