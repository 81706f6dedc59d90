<script setup lang="ts">
import { Award, Flag, Hourglass } from '@lucide/vue'
import { computed, ref, watchEffect } from 'vue'
import { RouterLink, useRoute, useRouter } from 'vue-router'
import { leads } from '@/core/campaign/organisation'
import CharacterScope from '@/ui/features/character/CharacterScope.vue'
import EmptyState from '@/ui/kit/EmptyState.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { useMissionLevel } from '@/games/halo/ui/play/stakes'
import { nameOf, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { PARTY_DEEDS } from './commands'
import GroupTestPanel from './GroupTestPanel.vue'
import HoursDialog from './HoursDialog.vue'
import MemberCard from './MemberCard.vue'
import PartyAwardDialog from './PartyAwardDialog.vue'
import PartyDebriefDialog from './PartyDebriefDialog.vue'
import { useGroupTest } from './use-group-test'
import { MAX_PARTY, useParty, type Member } from './use-party'

const ACTIONS = [
  { id: 'hours', icon: Hourglass, dialog: HoursDialog },
  { id: 'award', icon: Award, dialog: PartyAwardDialog },
  { id: 'debrief', icon: Flag, dialog: PartyDebriefDialog },
] as const
const WHERE_TO_FILL = {
  players: { name: 'roster' },
  squad: { name: 'campaign', params: { section: 'squads' } },
  cast: { name: 'campaign' },
}

const campaign = useCampaign()
const level = useMissionLevel()
const { groupId, group, size, members, present, togglePresence } = useParty()
const { form, tests, prospects, roll } = useGroupTest(present)
const acting = ref<number | null>(null)
const route = useRoute()
const router = useRouter()

// The palette asks for a dialog in the address. It opens once the members are read.
watchEffect(() => {
  const asked = ACTIONS.findIndex(({ id }) => id === route.query.do)
  if (asked < 0 || members.value.length < Math.min(size.value, MAX_PARTY)) return
  if (present.value.length > 0) acting.value = asked
  void router.replace({ query: { ...route.query, do: undefined } })
})

const groups = computed(() => [
  { value: 'players', text: t('campaign.players') },
  ...(campaign.mission ? [{ value: 'cast', text: t('halo.party.cast') }] : []),
  ...campaign.current.squads.map((squad) => ({ value: squad.id, text: nameOf(squad) })),
])

const isLeader = ({ id, character }: Member): boolean =>
  campaign.current.squads.some((squad) => leads({ ...character, id }, squad))
</script>

<template>
  <div class="page stack">
    <header class="row wrap">
      <h1 class="title">{{ t('halo.party.title') }}</h1>
      <SelectField v-model="groupId" class="group" :label="t('halo.party.shown')" :choices="groups" />
      <RouterLink class="mission link muted small truncate grow" :to="{ name: 'campaign' }">
        {{ campaign.mission ? nameOf(campaign.mission) : t('halo.party.noMission') }} ·
        {{ t(`halo.missionLevel.${level}`) }}
      </RouterLink>
      <div class="row wrap">
        <button
          v-for="({ id, icon }, index) in ACTIONS"
          :key="id"
          class="button"
          :disabled="present.length === 0"
          @click="acting = index"
        >
          <component :is="icon" />{{ t(PARTY_DEEDS[id]) }}
        </button>
      </div>
    </header>
    <p v-if="size > MAX_PARTY" class="notice">{{ t('halo.party.tooMany', { shown: MAX_PARTY, size }) }}</p>
    <template v-if="size > 0">
      <GroupTestPanel
        :form="form"
        :tests="tests"
        :prospects="prospects"
        @change="Object.assign(form, $event)"
        @roll="roll"
      />
      <div class="cards">
        <CharacterScope v-for="member in members" :id="member.id" :key="member.id">
          <MemberCard
            :leader="isLeader(member)"
            :present="present.includes(member)"
            :prospect="prospects.find((it) => it.member.id === member.id)"
            @toggle="togglePresence(member)"
          />
        </CharacterScope>
      </div>
    </template>
    <EmptyState v-else :text="t(`halo.party.empty.${group.kind}`)">
      <RouterLink class="button" :to="WHERE_TO_FILL[group.kind]">
        {{ t(group.kind === 'players' ? 'command.roster' : 'command.campaign') }}
      </RouterLink>
    </EmptyState>
    <component
      :is="ACTIONS[acting]?.dialog"
      v-if="acting !== null"
      :members="present"
      @close="acting = null"
    />
  </div>
</template>

<style scoped>
.group {
  width: 190px;
}
.mission {
  flex-basis: 120px;
}
.mission:not(:hover) {
  text-decoration: none;
}
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(212px, 1fr));
  gap: var(--space-4);
}
</style>
