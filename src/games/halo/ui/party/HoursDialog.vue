<script setup lang="ts">
import { computed, reactive } from 'vue'
import { msg } from '@/core/i18n/message'
import { RESPITES, type Respite } from '@/games/halo/rules/fatigue'
import { reportOf } from '@/games/halo/rules/play/harm'
import { passHours, type Pause } from '@/games/halo/rules/play/time'
import AppDialog from '@/ui/kit/AppDialog.vue'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { isHero, useFightLevel, useMissionLevel } from '@/games/halo/ui/play/stakes'
import { t } from '@/ui/kit/i18n'
import EffectsPreview from './EffectsPreview.vue'
import { applyToParty, type Effect, type Member } from './use-party'

const props = defineProps<{ members: Member[] }>()
const emit = defineEmits<{ close: [] }>()

const level = useMissionLevel()
const fightLevelOf = useFightLevel()
const pause = reactive<Pause>({ hours: 1, respite: 'rest', dressed: false })

const title = computed(() => msg(`halo.cause.${pause.respite}`, { hours: pause.hours }))
const bleeding = computed(() => props.members.filter(({ sheet }) => sheet.state.bleeds > 0).length)
const effects = computed(() =>
  props.members.map((member): Effect => {
    const stakes = { hero: isHero(member.character), level: fightLevelOf(member.id) ?? level.value }
    const outcome = passHours(member, stakes, pause)
    return { member, sheet: outcome.sheet, report: reportOf(title.value, member.sheet, outcome) }
  }),
)

function choose(respite: Respite): void {
  pause.respite = respite
  const night = props.members[0]?.rules.tables['fatigue.sleepHours'].value
  if (respite === 'sleep' && night) pause.hours = night
}

function confirm(): void {
  applyToParty(title.value, effects.value)
  emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('halo.party.hours')"
    :width="660"
    :submit-label="t('halo.play.apply')"
    @submit="confirm"
    @close="emit('close')"
  >
    <div class="row wrap end">
      <LabelledNumber v-model="pause.hours" autofocus :label="t('halo.play.hours')" :min="1" :max="999" />
      <SegmentedField
        :model-value="pause.respite"
        :label="t('halo.party.respite')"
        :choices="RESPITES.map((value) => ({ value, text: t(`halo.party.respite.${value}`) }))"
        @update:model-value="choose"
      />
    </div>
    <div v-if="bleeding > 0" class="notice">
      <span class="grow">{{ t('halo.party.bleeding', { count: bleeding }) }}</span>
      <label class="check"
        ><input v-model="pause.dressed" type="checkbox" />{{ t('halo.party.dressed') }}</label
      >
    </div>
    <EffectsPreview :effects="effects" />
  </AppDialog>
</template>
