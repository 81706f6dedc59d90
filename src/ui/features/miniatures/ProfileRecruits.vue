<script setup lang="ts">
import type { ReadyFigure } from '@/core/campaign/bands'
import { namesTaken, type Recruit } from '@/core/fight/setup'
import { numbered } from '@/core/i18n/numbering'
import { useFight } from '@/ui/features/fight/context'
import { say } from '@/ui/kit/i18n'
import ProfilePicker from './ProfilePicker.vue'

/** Figures made for one fight, which the roster does not keep. */
const emit = defineEmits<{ pick: [recruits: Recruit[]]; close: [] }>()
const { fight } = useFight()

function pick(figures: ReadyFigure[]): void {
  const names = numbered(
    figures.map(({ name }) => say(name)),
    namesTaken(fight.value),
  )
  emit(
    'pick',
    figures.map(({ sheet }, index) => ({ name: names[index] ?? '', sheet })),
  )
}
</script>

<template>
  <ProfilePicker @pick="pick" @close="emit('close')"><slot /></ProfilePicker>
</template>
