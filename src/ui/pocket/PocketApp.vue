<script setup lang="ts">
import { Crosshair, Dices, HeartPulse, IdCard, NotebookPen, Redo2, Undo2, X } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import * as z from 'zod'
import { ofType } from '@/core/records/records'
import CharacterScope from '@/ui/features/character/CharacterScope.vue'
import { useDice } from '@/ui/features/dice/dice'
import DiePrompt from '@/ui/features/dice/DiePrompt.vue'
import { useLog } from '@/ui/features/dice/log'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { nameOf, t } from '@/ui/kit/i18n'
import IconButton from '@/ui/kit/IconButton.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { useStored } from '@/ui/kit/stored'
import ToastStack from '@/ui/shell/ToastStack.vue'
import type { PocketPage } from './page'
import PocketDice from './PocketDice.vue'
import PocketNotes from './PocketNotes.vue'
import PocketNotices from './PocketNotices.vue'
import PocketRoll from './PocketRoll.vue'

const TABS = { sheet: IdCard, fight: Crosshair, health: HeartPulse, dice: Dices, more: NotebookPen }

const props = defineProps<{ page: PocketPage }>()

const [workspace, campaign, log, dice] = [useWorkspace(), useCampaign(), useLog(), useDice()]
const tab = ref<keyof typeof TABS>('sheet')
const party = ofType(props.page.records, 'character')
const chosen = useStored('matricule-pocket-character', z.object({ id: z.string().catch('') }))
const character = computed(() => party.find(({ id }) => id === chosen.value.id) ?? party[0])

const main = useTemplateRef('main')
watch([tab, character], () => main.value?.scrollTo(0, 0))

// A result comes up where the thumb is, and goes once it has been seen.
const seen = ref(new Set(log.entries.map(({ id }) => id)))
const latest = computed(() => log.entries.slice(0, 1).find(({ id }) => !seen.value.has(id)))
const putAway = (): void => void (seen.value = new Set(log.entries.map(({ id }) => id)))
watch(tab, putAway)
</script>

<template>
  <div v-if="character" class="pocket">
    <header class="row snug">
      <h1 class="numeral truncate grow" :class="{ 'visually-hidden': party.length > 1 }">
        {{ nameOf(character.data) }}
      </h1>
      <SelectField
        v-if="party.length > 1"
        class="who numeral grow"
        :model-value="character.id"
        :label="t('pocket.character')"
        :choices="party.map(({ id, data }) => ({ value: id, text: nameOf(data) }))"
        @update:model-value="chosen.id = $event"
      />
      <IconButton
        :icon="Undo2"
        :label="t('command.undo')"
        :disabled="!workspace.undoLabel"
        data-repeats
        @click="workspace.undo"
      />
      <IconButton
        :icon="Redo2"
        :label="t('command.redo')"
        :disabled="!workspace.redoLabel"
        data-repeats
        @click="workspace.redo"
      />
    </header>
    <main ref="main" class="stack">
      <PocketNotices :page="page" />
      <CharacterScope :id="character.id" :key="character.id">
        <PocketDice v-if="tab === 'dice'" />
        <PocketNotes v-else-if="tab === 'more'" :page="page" />
        <component :is="campaign.screens.sheet" v-else :tab="tab" />
      </CharacterScope>
    </main>
    <section class="latest" aria-live="polite" :aria-label="t('pocket.lastRoll')">
      <PocketRoll v-if="latest && tab !== 'dice'" :key="latest.id" :entry="latest">
        <IconButton :icon="X" :label="t('common.dismiss')" @click="putAway" />
      </PocketRoll>
    </section>
    <nav :aria-label="t('pocket.sections')">
      <button
        v-for="(icon, id) in TABS"
        :key="id"
        class="tab label"
        :class="{ here: tab === id }"
        :aria-current="tab === id"
        @click="tab = id"
      >
        <component :is="icon" />{{ t(`pocket.tab.${id}`) }}
      </button>
    </nav>
  </div>
  <DiePrompt v-if="dice.question" :need="dice.question.need" @answer="dice.question.answer" />
  <ToastStack />
</template>

<style scoped>
.pocket {
  display: flex;
  flex-direction: column;
  height: 100%;
  max-width: 900px;
  margin-inline: auto;
}
header {
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-5);
  border-bottom: 1px solid var(--line);
  background: var(--rail);
}
h1,
.running .who.who {
  font: 600 var(--text-7)/1.2 var(--display);
}
main {
  position: relative;
  flex: 1;
  padding: var(--space-4);
  overflow-y: auto;
  container: screen / inline-size;
}
.latest {
  position: relative;
  flex: none;
  max-height: 40dvh;
  overflow-y: auto;
  box-shadow: var(--shadow);
}
nav {
  display: flex;
  padding-bottom: env(safe-area-inset-bottom);
  border-top: 1px solid var(--line);
  background: var(--rail);
}
.tab {
  display: grid;
  flex: 1;
  place-content: center;
  justify-items: center;
  gap: var(--space-1);
  min-height: 56px;
  border-top-width: 2px;
}
.tab.here {
  color: var(--accent);
}
.tab svg {
  width: 22px;
  height: 22px;
}
</style>
