<script setup lang="ts">
import { Crown, Download, Printer, Ungroup } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { Squad } from '@/core/campaign/cast'
import { msg } from '@/core/i18n/message'
import { leads, membersOf } from '@/core/campaign/organisation'
import { useFiles } from '@/ui/features/export/files'
import IconButton from '@/ui/kit/IconButton.vue'
import TextField from '@/ui/kit/TextField.vue'
import { nameOf, t } from '@/ui/kit/i18n'
import { usePrinting } from '@/ui/features/print/printing'
import { useBulk } from '@/ui/features/cast/bulk'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'
import MembersPanel from './MembersPanel.vue'
import { useSquadEdits } from '@/ui/features/cast/squads'
import RelationshipsPanel from '@/ui/features/cast/relationships/RelationshipsPanel.vue'

const props = defineProps<{ squad: Squad }>()
const campaign = useCampaign()
const files = useFiles()
const printing = usePrinting()
const roster = useRoster()
const bulk = useBulk()

const members = computed(() => membersOf({ kind: 'squad', squad: props.squad }, roster.byName))
const { change, disband } = useSquadEdits(() => props.squad)
</script>

<template>
  <div class="row">
    <TextField
      class="bare numeral"
      required
      :model-value="squad.name"
      :label="t('roster.squadName')"
      @update:model-value="change(msg('roster.squadName'), { name: $event })"
    />
    <button class="button" :disabled="members.length === 0" @click="files.exportSquad(squad.id)">
      <Download />{{ t('command.export') }}
    </button>
    <button class="button" :disabled="members.length === 0" @click="printing.openSquad(squad.id)">
      <Printer />{{ t('print.open') }}
    </button>
    <button class="button" @click="disband"><Ungroup />{{ t('squad.disband') }}</button>
  </div>
  <MembersPanel
    :title="t('squad.members')"
    :members="members"
    :empty-text="t('squad.noMembers')"
    @add="bulk.move($event, { campaignId: campaign.id, squad })"
    @remove="bulk.move([$event], { campaignId: campaign.id, squad: null })"
  >
    <template #member="{ member }">
      <span v-if="leads(member, squad)" class="label">{{ t('cast.leader') }}</span>
      <IconButton
        :icon="Crown"
        :label="t('common.labelled', { label: t('cast.leader'), value: nameOf(member) })"
        :aria-pressed="leads(member, squad)"
        @click="change(msg('cast.leader'), { leaderId: leads(member, squad) ? null : member.id })"
      />
    </template>
    <template #links>
      <RouterLink v-if="campaign.ui.pages.party" :to="{ name: 'party', query: { group: squad.id } }">{{
        t('campaign.toParty')
      }}</RouterLink>
      <RouterLink :to="{ name: 'roster', query: { squad: squad.id } }">{{
        t('campaign.toRoster')
      }}</RouterLink>
    </template>
  </MembersPanel>
  <RelationshipsPanel :self="{ kind: 'squad', id: squad.id }" :name="squad.name" :members="members" />
</template>
