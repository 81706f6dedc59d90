<script setup lang="ts">
import { SERVICES, type Service } from '@/games/halo/rules/advancement/end-of-mission'
import type { Mission } from '@/games/halo/rules/advancement/ledger'
import type { Rules } from '@/games/halo/rules/ruleset'
import { t } from '@/ui/kit/i18n'
import MissionFields from './MissionFields.vue'

defineProps<{ rules: Rules; wasPaid: boolean }>()
const mission = defineModel<Mission>('mission', { required: true })
const recording = defineModel<boolean>('recording', { required: true })
const services = defineModel<Service[]>('services', { required: true })
</script>

<template>
  <label class="check"><input v-model="recording" type="checkbox" />{{ t('halo.debrief.record') }}</label>
  <MissionFields v-if="recording" v-model="mission" :rules="rules" />
  <p v-else-if="wasPaid" class="muted small">{{ t('halo.debrief.paid') }}</p>
  <div class="field" role="group" :aria-label="t('halo.debrief.services')">
    <span class="label">{{ t('halo.debrief.services') }}</span>
    <div class="services row wrap">
      <label v-for="service in SERVICES" :key="service" class="check">
        <input v-model="services" type="checkbox" :value="service" />{{ t(`halo.debrief.${service}`) }}
      </label>
    </div>
  </div>
</template>

<style scoped>
.services {
  column-gap: var(--space-7);
}
</style>
