<script setup lang="ts">
import { computed, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { changeMission } from '@/core/campaign/organisation'
import type { AnyRecord } from '@/core/records/records'
import { blankSheet } from '@/games/halo/rules/sheet'
import { usePartyAct } from '@/ui/features/character/party-act'
import AppDialog from '@/ui/kit/AppDialog.vue'
import DebriefFields from '@/games/halo/ui/progress/DebriefFields.vue'
import { useDebrief } from '@/games/halo/ui/progress/use-debrief'
import { t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useGame } from '@/ui/features/workspace/use-game'
import EffectsPreview from './EffectsPreview.vue'
import { planForAll, type Member } from './use-party'

const props = defineProps<{ members: Member[] }>()
const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const rules = useGame('halo').rules.value
const [first = { sheet: blankSheet(), rules }, ...others] = props.members
const { mission, recording, services, wasPaid, planFor } = useDebrief([first, ...others])
const closing = ref(true)

const plan = computed(() => planForAll(msg('halo.debrief.title'), props.members, planFor))
const act = usePartyAct('halo', (): AnyRecord[] => {
  const { id, current, mission: played } = campaign
  return played && closing.value
    ? [{ id, type: 'campaign', data: changeMission(current, played.id, { done: true }) }]
    : []
})

async function confirm(): Promise<void> {
  if (await act(plan.value)) emit('close')
}
</script>

<template>
  <AppDialog
    :title="t('halo.debrief.title')"
    :width="660"
    :submit-label="t('halo.debrief.confirm')"
    @submit="confirm"
    @close="emit('close')"
  >
    <DebriefFields
      v-model:mission="mission"
      v-model:recording="recording"
      v-model:services="services"
      :rules="rules"
      :was-paid="wasPaid"
    />
    <EffectsPreview :members="members" :plan="plan" />
    <template v-if="campaign.mission" #footer>
      <label class="check grow">
        <input v-model="closing" type="checkbox" />{{
          t('halo.party.closeMission', { name: campaign.mission.name })
        }}
      </label>
    </template>
  </AppDialog>
</template>
