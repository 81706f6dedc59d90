<script setup lang="ts">
import { Shield } from '@lucide/vue'
import { computed } from 'vue'
import type { Squad } from '@/core/campaign/cast'
import { characterIdsOf } from '@/core/fight/characters'
import { addFighters, changeSide } from '@/core/fight/setup'
import { msg } from '@/core/i18n/message'
import { isInPlay, membersOf } from '@/core/campaign/organisation'
import { useFight } from '@/ui/features/fight/context'
import { useFights } from '@/ui/features/fight/fights'
import { nameOf, t } from '@/ui/kit/i18n'
import { newId } from '@/ui/kit/ids'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useRoster } from '@/ui/features/workspace/roster'

const SHOWN = 8

/** A button for each band that is not in the fight yet. The first to join a side names it. */
const props = defineProps<{ sideId: string }>()

const campaign = useCampaign()
const roster = useRoster()
const fights = useFights()
const { fight, edit } = useFight()

const waiting = computed(() => {
  const present = new Set(characterIdsOf(fight.value))
  const fielded = new Set(fight.value.fighters.map(({ groupId }) => groupId))
  const free = roster.byName.filter((it) => isInPlay(it) && !present.has(it.id))
  const manned = new Set(free.map(({ squadId }) => squadId))
  return campaign.current.squads
    .filter(({ id }) => manned.has(id) && !fielded.has(id))
    .slice(0, SHOWN)
    .map((squad) => ({ squad, ids: membersOf({ kind: 'squad', squad }, free).map(({ id }) => id) }))
})

async function field({ name }: Squad, ids: string[]): Promise<void> {
  const recruits = await fights.recruitsFrom(ids)
  const isFirst = fight.value.fighters.every(({ sideId }) => sideId !== props.sideId)
  const named = isFirst ? changeSide(fight.value, props.sideId, { name }) : fight.value
  edit(
    msg('history.added', { name }),
    addFighters(named, props.sideId, recruits, campaign.game.fights, newId),
  )
}
</script>

<template>
  <button
    v-for="{ squad, ids } in waiting"
    :key="squad.id"
    type="button"
    class="button compact"
    :aria-label="t('bands.field', { name: nameOf(squad) })"
    :title="t('fight.count', { count: ids.length })"
    @click="field(squad, ids)"
  >
    <Shield class="accent" /><span class="truncate">{{ nameOf(squad) }}</span>
  </button>
</template>
