<script setup lang="ts">
import { Copy, Download, Printer, Trash2 } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { msg } from '@/core/i18n/message'
import type { Situation } from '@/echo/rules/conditions'
import { MAX_CREDIT_LENGTH } from '@/core/echo/deck'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import TextField from '@/ui/kit/TextField.vue'
import type { ListedDeck } from '@/echo/ui/decks'
import { say, t } from '@/ui/kit/i18n'
import BehaviourTable from './BehaviourTable.vue'
import CardGrid from './CardGrid.vue'
import { useDeckEdits } from './deck-edits'

const PrintDeckDialog = defineAsyncComponent(() => import('@/echo/ui/PrintDeckDialog.vue'))

/** The chance of passing the command test. */
const FIGURES = [
  ['other', 0],
  ['hero', 0.5],
  ['inCommand', 1],
] as const

const props = defineProps<{ listed: ListedDeck }>()
const emit = defineEmits<{ copy: []; remove: [] }>()

const edits = useDeckEdits()
const deck = computed(() => props.listed.deck)
const printing = ref(false)

// Both outlive a change of deck, so that decks can be compared.
const situation = ref<Situation>()
const command = ref<number>(0)

const figures = computed(() => FIGURES.map(([id, value]) => ({ value, text: t(`echo.behaviour.${id}`) })))
const actions = (): Action[] => [
  { label: t('echo.decks.duplicate'), icon: Copy, run: () => emit('copy') },
  { label: t('common.delete'), icon: Trash2, run: () => emit('remove') },
]
</script>

<template>
  <header :key="listed.key">
    <div class="row wrap">
      <h2 v-if="!listed.packId" class="numeral grow">{{ say(deck.name) }}</h2>
      <div v-else class="grow">
        <TextField
          class="bare numeral"
          required
          :model-value="say(deck.name)"
          :label="t('echo.decks.name')"
          @update:model-value="edits.describe(listed, msg('echo.decks.name'), { name: $event })"
        />
      </div>
      <button class="button" @click="printing = true"><Printer />{{ t('print.open') }}</button>
      <template v-if="listed.packId">
        <button class="button" @click="edits.exportPack(listed)">
          <Download />{{ t('echo.decks.export') }}
        </button>
        <ActionMenu :label="t('common.actionsFor', { name: deck.name })" :actions="actions" />
      </template>
      <button v-else class="button primary" @click="emit('copy')"><Copy />{{ t('echo.decks.copy') }}</button>
    </div>
    <TextField
      v-if="listed.packId"
      class="bare muted small credit"
      multiline
      :model-value="say(deck.credit)"
      :label="t('echo.decks.credit')"
      :placeholder="t('echo.decks.credit')"
      :max-length="MAX_CREDIT_LENGTH"
      @update:model-value="edits.describe(listed, msg('echo.decks.credit'), { credit: $event })"
    />
    <p v-else class="muted small credit">{{ say(deck.credit) }}</p>
  </header>
  <PanelBox :title="t('echo.behaviour')">
    <template #actions>
      <SegmentedField v-model="command" :label="t('echo.behaviour.figure')" :choices="figures" />
    </template>
    <BehaviourTable v-model="situation" :cards="deck.cards" :command="command" />
  </PanelBox>
  <CardGrid :key="listed.key" :listed="listed" :situation="situation" :in-command="command === 1" />
  <PrintDeckDialog v-if="printing" :deck="deck" @close="printing = false" />
</template>

<style scoped>
h2,
p {
  padding: 4px 9px;
}
header .credit {
  min-height: 0;
  margin-top: 2px;
}
</style>
