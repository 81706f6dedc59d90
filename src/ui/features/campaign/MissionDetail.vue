<script setup lang="ts">
import { Check, Play, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { Mission } from '@/core/campaign/cast'
import { msg, type MessageKey } from '@/core/i18n/message'
import { changeMission, membersOf, removeMission, startMission } from '@/core/campaign/organisation'
import { loadFights } from '@/storage/fights'
import IconButton from '@/ui/kit/IconButton.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import TextField from '@/ui/kit/TextField.vue'
import MissionFights from '@/ui/features/fight/MissionFights.vue'
import MarkdownField from '@/ui/features/notes/MarkdownField.vue'
import { say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { useCampaigns } from '@/ui/features/cast/campaigns'
import MembersPanel from './MembersPanel.vue'

const props = defineProps<{ mission: Mission }>()
const campaign = useCampaign()
const campaigns = useCampaigns()
const { data } = useWorkspace()
const roster = useRoster()

const isCurrent = computed(() => props.mission.id === campaign.current.missionId)
const levels = computed(() => campaign.game.missionLevels ?? [])
const level = computed(() => levels.value.find(({ id }) => id === props.mission.level))
const cast = computed(() => membersOf({ kind: 'cast', mission: props.mission }, roster.byName))

function change(what: MessageKey, changes: Partial<Mission>, offerUndo = false): void {
  const { id, name } = { ...props.mission, ...changes }
  const label = msg('history.edit', { what: msg(what), name })
  campaigns.edit(label, changeMission(campaign.current, id, changes), { offerUndo })
}

function start(): void {
  const { id, name } = props.mission
  campaigns.edit(
    msg('history.edit', { what: msg('mission.current'), name }),
    startMission(campaign.current, id),
  )
}

async function remove(): Promise<void> {
  const { id, name } = props.mission
  await loadFights(data, campaign.id)
  if (!campaign.current.missions.some((it) => it.id === id)) return
  campaigns.edit(msg('mission.deleted', { name }), removeMission(campaign.current, id), { offerUndo: true })
}
</script>

<template>
  <div class="row">
    <TextField
      class="bare numeral"
      required
      :model-value="mission.name"
      :label="t('mission.name')"
      @update:model-value="change('mission.name', { name: $event })"
    />
    <button v-if="!isCurrent" class="button" @click="start">
      <Play />{{ t(mission.done ? 'mission.reopen' : 'mission.start') }}
    </button>
    <button v-if="!mission.done" class="button" @click="change('mission.done', { done: true })">
      <Check />{{ t('mission.finish') }}
    </button>
    <IconButton :icon="Trash2" :label="t('campaign.deleteNamed', { name: mission.name })" @click="remove" />
  </div>
  <div v-if="levels.length > 0" class="row wrap">
    <SegmentedField
      :model-value="mission.level"
      :label="t('mission.level')"
      :choices="levels.map(({ id, label }) => ({ value: id, text: say(label) }))"
      @update:model-value="change('mission.level', { level: $event })"
    />
    <p v-if="level" class="muted small">{{ say(level.detail) }}</p>
  </div>
  <div class="columns">
    <div class="stack">
      <PanelBox v-for="field in ['briefing', 'notes'] as const" :key="field" :title="t(`mission.${field}`)">
        <MarkdownField
          :model-value="mission[field]"
          :label="t(`mission.${field}`)"
          :placeholder="t(`mission.${field}Placeholder`)"
          @update:model-value="change(`mission.${field}`, { [field]: $event })"
        />
      </PanelBox>
      <MissionFights :mission-id="mission.id" />
    </div>
    <MembersPanel
      :title="t('mission.cast')"
      :members="cast"
      :empty-text="t('mission.noCast')"
      @add="change('mission.cast', { cast: [...new Set([...mission.cast, ...$event])] })"
      @remove="change('mission.cast', { cast: mission.cast.filter((id) => id !== $event) }, true)"
    >
      <template v-if="isCurrent" #links>
        <RouterLink v-if="campaign.ui.pages.party" :to="{ name: 'party', query: { group: 'cast' } }">{{
          t('campaign.toParty')
        }}</RouterLink>
      </template>
    </MembersPanel>
  </div>
</template>
