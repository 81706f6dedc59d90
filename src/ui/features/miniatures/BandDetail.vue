<script setup lang="ts">
import { Download, HeartPulse, Plus, Printer, Ungroup, UserPlus, FilePlus2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { Squad } from '@/core/campaign/cast'
import { msg } from '@/core/i18n/message'
import CastPicker from '@/ui/features/cast/CastPicker.vue'
import { useSquadEdits } from '@/ui/features/cast/squads'
import { useFiles } from '@/ui/features/export/files'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import TextField from '@/ui/kit/TextField.vue'
import { nameOf, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { usePosts } from '@/ui/features/post/posts'
import { usePrinting } from '@/ui/features/print/printing'
import { useBulk } from '@/ui/features/cast/bulk'
import { useCampaign } from '@/ui/features/workspace/campaign'
import RelationshipsPanel from '@/ui/features/cast/relationships/RelationshipsPanel.vue'
import BandMemberRow from './BandMemberRow.vue'
import { useBandMembers, useBands, type BandMember } from './bands'
import BudgetBar from './BudgetBar.vue'
import { usePoints } from './points'

const props = defineProps<{ squad: Squad; leaderLabel: string }>()
defineSlots<{
  summary(props: { members: BandMember[] }): unknown
  member(props: { members: BandMember[]; member: BandMember }): unknown
  default(props: { members: BandMember[] }): unknown
}>()

const campaign = useCampaign()
const router = useRouter()
const bands = useBands()
const bulk = useBulk()
const files = useFiles()
const posts = usePosts()
const printing = usePrinting()
const { change, disband } = useSquadEdits(() => props.squad)
const members = useBandMembers(() => props.squad)
const points = usePoints(members)
const ids = computed(() => members.value.map(({ id }) => id))
const picking = ref(false)

/** A figure with no profile, opened so that its scores can be typed. */
async function addCustom(): Promise<void> {
  const id = newId()
  bands.enlist([{ id, name: t('bands.custom'), sheet: campaign.game.blankSheet() }], props.squad.id)
  await router.push({ name: 'character', params: { id } })
}

function actions(): Action[] {
  const forMembers = [
    { label: t('command.export'), icon: Download, run: () => files.exportSquad(props.squad.id) },
    posts.actionFor(ids.value),
    { label: t('roster.heal'), icon: HeartPulse, run: () => bulk.heal(ids.value) },
  ]
  return [
    ...(ids.value.length > 0 ? forMembers : []),
    { label: t('squad.disband'), icon: Ungroup, run: disband },
  ]
}
</script>

<template>
  <div class="row">
    <TextField
      class="bare title"
      required
      :model-value="squad.name"
      :label="t('bands.name')"
      @update:model-value="change(msg('bands.name'), { name: $event })"
    />
    <button class="button" :disabled="members.length === 0" @click="printing.openSquad(squad.id)">
      <Printer />{{ t('print.open') }}
    </button>
    <ActionMenu :label="t('common.actionsFor', { name: nameOf(squad) })" :actions="actions" />
  </div>
  <BudgetBar v-if="points !== null" :squad="squad" :points="points" />
  <slot name="summary" :members="members" />
  <PanelBox :title="t('bands.figures')">
    <template #actions>
      <button class="button compact quiet" @click="picking = true">
        <UserPlus />{{ t('bands.fromRoster') }}
      </button>
      <button class="button compact quiet" @click="addCustom"><FilePlus2 />{{ t('bands.custom') }}</button>
      <button class="button compact primary" @click="bands.enlisting = { squadId: squad.id }">
        <Plus />{{ t('bands.enlist') }}
      </button>
    </template>
    <ul v-if="members.length > 0" class="lines">
      <BandMemberRow
        v-for="member in members"
        :key="member.id"
        :member="member"
        :squad="squad"
        :leader-label="leaderLabel"
      >
        <slot name="member" :members="members" :member="member" />
      </BandMemberRow>
    </ul>
    <EmptyState v-else :text="t('bands.noFigures')" />
  </PanelBox>
  <slot :members="members" />
  <RelationshipsPanel :self="{ kind: 'squad', id: squad.id }" :name="squad.name" :members="members" />
  <CastPicker
    v-if="picking"
    :title="t('bands.fromRoster')"
    :taken="ids"
    @pick="bulk.move($event, { campaignId: campaign.id, squad })"
    @close="picking = false"
  />
</template>
