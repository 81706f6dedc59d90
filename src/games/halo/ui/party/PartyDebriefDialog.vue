<script setup lang="ts">
import { computed, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import { changeMission } from '@/core/campaign/organisation'
import type { AnyRecord } from '@/core/records/records'
import { blankSheet } from '@/games/halo/rules/sheet'
import AppDialog from '@/ui/kit/AppDialog.vue'
import DebriefFields from '@/games/halo/ui/progress/DebriefFields.vue'
import { useDebrief } from '@/games/halo/ui/progress/use-debrief'
import { t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useGame } from '@/ui/features/workspace/use-game'
import EffectsPreview from './EffectsPreview.vue'
import { applyToParty, type Effect, type Member } from './use-party'

const props = defineProps<{ members: Member[] }>()
const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const rules = useGame('halo').rules.value
const title = msg('halo.debrief.title')
const { mission, recording, services, outcomeFor } = useDebrief(
  props.members[0] ?? { sheet: blankSheet(), rules },
)
const closing = ref(true)

const effects = computed(() =>
  props.members.map((member): Effect => {
    const { sheet, events } = outcomeFor(member)
    return { member, sheet, report: { title, roll: null, events } }
  }),
)

function confirm(): void {
  const { id, current, mission: played } = campaign
  const closed: AnyRecord[] =
    played && closing.value
      ? [{ id, type: 'campaign', data: changeMission(current, played.id, { done: true }) }]
      : []
  applyToParty(title, effects.value, closed)
  emit('close')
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
    />
    <EffectsPreview :effects="effects" />
    <template v-if="campaign.mission" #footer>
      <label class="check grow">
        <input v-model="closing" type="checkbox" />{{
          t('halo.party.closeMission', { name: campaign.mission.name })
        }}
      </label>
    </template>
  </AppDialog>
</template>
