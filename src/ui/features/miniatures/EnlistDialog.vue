<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ReadyFigure } from '@/core/campaign/bands'
import SelectField from '@/ui/kit/SelectField.vue'
import { t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { squadChoices } from '@/ui/features/cast/squad-choices'
import { useBandMembers, useBands } from './bands'
import { usePoints } from './points'
import ProfilePicker from './ProfilePicker.vue'

/** Adds figures to the roster. Open it by setting `useBands().enlisting`. */
const props = defineProps<{ squadId: string | null }>()
const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const bands = useBands()
const into = ref(props.squadId)
const squad = computed(() => campaign.current.squads.find(({ id }) => id === into.value))
const points = usePoints(useBandMembers(() => squad.value))
const choices = computed(() => squadChoices('bands.noBand'))

function enlist(figures: ReadyFigure[]): void {
  bands.enlist(figures, squad.value?.id ?? null)
  emit('close')
}
</script>

<template>
  <ProfilePicker :room="squad?.budget && squad.budget - (points ?? 0)" @pick="enlist" @close="emit('close')">
    <label v-if="choices.length > 1" class="row">
      <span class="label">{{ t('bands.into') }}</span>
      <SelectField v-model="into" class="into" :label="t('bands.into')" :choices="choices" />
    </label>
  </ProfilePicker>
</template>

<style scoped>
.into {
  width: 190px;
}
</style>
