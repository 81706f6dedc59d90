<script setup lang="ts">
import { computed, reactive } from 'vue'
import { RESPITES, type Respite } from '@/games/halo/rules/fatigue'
import { nameOfPause, planHours } from '@/games/halo/rules/play/plans'
import { needsCare, type Pause } from '@/games/halo/rules/play/time'
import { usePartyAct } from '@/ui/features/character/party-act'
import AppDialog from '@/ui/kit/AppDialog.vue'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { isHero, useFightLevel, useMissionLevel } from '@/games/halo/ui/play/stakes'
import { t } from '@/ui/kit/i18n'
import EffectsPreview from './EffectsPreview.vue'
import { planForAll, type Member } from './use-party'

const props = defineProps<{ members: Member[] }>()
const emit = defineEmits<{ close: [] }>()

const act = usePartyAct('halo')
const level = useMissionLevel()
const fightLevelOf = useFightLevel()
const pause = reactive<Pause>({ hours: 1, respite: 'rest', dressed: false })

const bleeding = computed(() => props.members.filter(({ sheet }) => needsCare(sheet)).length)
const plan = computed(() =>
  planForAll(nameOfPause(pause), props.members, (member) => {
    const stakes = { hero: isHero(member.character), level: fightLevelOf(member.id) ?? level.value }
    return planHours(member, stakes, { ...pause })
  }),
)

function choose(respite: Respite): void {
  pause.respite = respite
  const night = props.members[0]?.rules.tables['fatigue.sleepHours'].value
  if (respite === 'sleep' && night) pause.hours = night
}

async function confirm(): Promise<void> {
  if (await act(plan.value)) emit('close')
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
    <EffectsPreview :members="members" :plan="plan" />
  </AppDialog>
</template>
