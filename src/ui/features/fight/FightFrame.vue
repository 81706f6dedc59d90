<script setup lang="ts">
import { ChevronLeft, NotebookPen, Printer, Tv } from '@lucide/vue'
import { computed, defineAsyncComponent, onMounted, ref, watch, watchEffect } from 'vue'
import { RouterLink } from 'vue-router'
import { characterIdsOf } from '@/core/fight/characters'
import { msg } from '@/core/i18n/message'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import TextField from '@/ui/kit/TextField.vue'
import { nameOf, say, t } from '@/ui/kit/i18n'
import { usePrinting } from '@/ui/features/print/printing'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { openFight, provideFight } from './context'
import FightLevel from './FightLevel.vue'
import FightOutcome from './FightOutcome.vue'
import FightReview from './FightReview.vue'
import { fightName, useFights } from './fights'
import { loadMap } from './geometry'
import PhaseTag from './PhaseTag.vue'
import { usePlayersScreen } from './players/broadcast'
import RenumberedNote from './players/RenumberedNote.vue'

const FightNotes = defineAsyncComponent(() => import('./FightNotes.vue'))

/** What every game's fight has around it. Key it by `id`. Its slot adds tools to the header until the fight ends. */
const props = defineProps<{ id: string }>()

const { data } = useWorkspace()
const campaign = useCampaign()
const fights = useFights()
const printing = usePrinting()
const playersScreen = usePlayersScreen()
const open = openFight(props.id)
const { fight, edit } = open
provideFight(open)
const showsNotes = ref(fight.value.phase === 'prepared' && Boolean(fight.value.notes))
// A map needs the room.
watch(
  () => fight.value.phase,
  () => (showsNotes.value &&= !fight.value.map),
)

const missions = computed(() => [
  { value: null, text: t('fight.noMission') },
  ...campaign.current.missions.map((mission) => ({ value: mission.id, text: nameOf(mission) })),
])
const missionId = computed({
  get: () => missions.value.find(({ value }) => value === fight.value.missionId)?.value ?? null,
  set: (id) => edit(msg('fight.mission'), { ...fight.value, missionId: id }),
})

// Until its map is read, a fight would be judged without it.
const isReady = ref(!fight.value.map)
watch(
  () => fight.value.map?.id,
  async (mapId) => {
    if (mapId) await loadMap(data, mapId)
    isReady.value = true
  },
  { immediate: true },
)

// Another window may have brought in a character that this one has not read.
watchEffect(() => data.load(characterIdsOf(fight.value)))
onMounted(() => data.load(characterIdsOf(fight.value)).then(() => data.recallSteps(props.id)))
watchEffect(() => fight.value.phase === 'running' && playersScreen.follow(props.id))
</script>

<template>
  <div>
    <header class="row wrap">
      <RouterLink
        class="button quiet icon"
        :to="{ name: 'fights' }"
        :aria-label="t('fight.back')"
        :title="t('fight.back')"
      >
        <ChevronLeft />
      </RouterLink>
      <div class="name grow">
        <h1 class="visually-hidden">{{ fightName(fight) }}</h1>
        <TextField
          class="bare numeral"
          required
          :model-value="say(fight.name)"
          :label="t('fight.name')"
          @update:model-value="edit(msg('fight.name'), { ...fight, name: $event })"
        />
      </div>
      <PhaseTag v-if="fight.phase !== 'running'" :fight="fight" />
      <SelectField
        v-if="missions.length > 1"
        v-model="missionId"
        class="mission"
        :label="t('fight.mission')"
        :choices="missions"
      />
      <FightLevel />
      <slot v-if="fight.phase === 'prepared' || fight.phase === 'running'" />
      <button class="button" :title="t('fight.players.detail')" @click="playersScreen.open">
        <Tv />{{ t('fight.players.title') }}
      </button>
      <IconButton
        :icon="NotebookPen"
        :class="{ accent: fight.notes }"
        :label="t('fight.notes')"
        :aria-expanded="showsNotes"
        @click="showsNotes = !showsNotes"
      />
      <IconButton :icon="Printer" :label="t('print.open')" @click="printing.openFight(id)" />
      <ActionMenu
        :label="t('common.actionsFor', { name: fightName(fight) })"
        :actions="() => fights.menuFor(id, fight)"
      />
    </header>
    <FightNotes v-if="showsNotes" />
    <RenumberedNote v-if="fight.phase === 'prepared' || fight.phase === 'running'" :fight="fight" />
    <FightOutcome v-if="fight.phase === 'closed'" />
    <template v-else-if="fight.phase !== 'review'">
      <component :is="campaign.ui.fight" v-if="isReady" />
    </template>
    <component :is="campaign.ui.fightReview" v-else-if="campaign.ui.fightReview" />
    <FightReview v-else :open="open" />
  </div>
</template>

<style scoped>
header {
  gap: var(--space-3) var(--space-4);
  padding: 6px 14px 6px 12px;
  border-bottom: 1px solid var(--line);
  background: linear-gradient(100deg, color-mix(in srgb, var(--tint) 11%, var(--panel)), var(--panel) 55%);
}
.name {
  flex-basis: 140px;
  margin-left: -6px;
}
.name :deep(input) {
  text-overflow: ellipsis;
}
.mission {
  width: auto;
  max-width: 170px;
}
</style>
