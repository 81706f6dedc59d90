<script setup lang="ts">
import type { Persona } from '@/core/character/persona'
import { t } from '@/ui/kit/i18n'

const TONES = {
  hostile: 'bad',
  wary: 'warn',
  friendly: 'good',
  loyal: 'good',
  missing: 'warn',
  captured: 'warn',
  dead: 'bad',
}

/** The status and the attitude. Alive and neutral go without saying. */
defineProps<{ person: Pick<Persona, 'attitude' | 'status'> }>()
</script>

<template>
  <span v-if="person.status !== 'alive'" class="standing tag" :class="TONES[person.status]">{{
    t(`persona.status.${person.status}`)
  }}</span>
  <span v-if="person.attitude !== 'neutral'" class="standing tag" :class="TONES[person.attitude]">{{
    t(`persona.attitude.${person.attitude}`)
  }}</span>
</template>

<style scoped>
.standing {
  flex: none;
  white-space: nowrap;
}
</style>
