<script setup lang="ts">
import { ChevronLeft, ChevronRight, Copy, Pencil, Plus, Trash2 } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { msg } from '@/core/i18n/message'
import { rowFor, type Situation } from '@/echo/rules/conditions'
import { MAX_CARDS, type Card, type RowId } from '@/core/echo/deck'
import { blankCard, moved } from '@/echo/rules/editing'
import IconButton from '@/ui/kit/IconButton.vue'
import CardFace from '@/echo/ui/CardFace.vue'
import type { ListedDeck } from '@/echo/ui/decks'
import { t } from '@/ui/kit/i18n'
import CardDialog from './CardDialog.vue'
import { useDeckEdits } from './deck-edits'

const props = defineProps<{ listed: ListedDeck; situation?: Situation; inCommand: boolean }>()

const edits = useDeckEdits()
const grid = useTemplateRef('grid')
const cards = computed(() => props.listed.deck.cards)
const isFull = computed(() => cards.value.length >= MAX_CARDS)

/** The place of the card that is open in the editor. */
const opened = ref<number>()
// An undo may take that card away.
watch(cards, ({ length }) => {
  if ((opened.value ?? 0) >= length) opened.value = undefined
})

function litOn(card: Card): RowId | undefined {
  if (props.inCommand) return 'hero'
  return props.situation && rowFor(card, props.situation)
}

function change(verb: 'added' | 'changed' | 'moved' | 'removed', place: number, next: Card[]): void {
  const label = msg(`echo.cards.${verb}`, { number: place + 1, name: props.listed.deck.name })
  edits.setCards(props.listed, label, next, verb === 'removed')
}

/** Keeps the keyboard on the same tool of the card now at `place`, or else on its first. */
async function follow(place: number, tool: string): Promise<void> {
  await nextTick()
  const item = grid.value?.children[Math.min(place, cards.value.length - 1)]
  const button = item?.querySelector<HTMLElement>(`.${tool}:enabled`) ?? item?.querySelector('button')
  button?.focus()
}

function add(): void {
  const place = cards.value.length
  change('added', place, [...cards.value, blankCard()])
  opened.value = place
}

async function duplicate(place: number, card: Card): Promise<void> {
  change('added', place + 1, cards.value.toSpliced(place + 1, 0, card))
  await follow(place + 1, 'edit')
}

async function move(place: number, step: 1 | -1): Promise<void> {
  change('moved', place, moved(cards.value, place, place + step))
  await follow(place + step, step > 0 ? 'later' : 'earlier')
}

async function remove(place: number): Promise<void> {
  change('removed', place, cards.value.toSpliced(place, 1))
  await follow(place, 'remove')
}
</script>

<template>
  <ol ref="grid" :aria-label="t('echo.cards')">
    <li v-for="(card, place) in cards" :key="place">
      <CardFace
        :class="{ editable: listed.packId }"
        :card="card"
        :number="place + 1"
        :count="cards.length"
        :lit="litOn(card)"
        :situation="inCommand ? undefined : situation"
        @click="listed.packId && (opened = place)"
      />
      <div v-if="listed.packId" class="tools">
        <IconButton
          class="edit"
          :icon="Pencil"
          :label="t('echo.cards.edit', { number: place + 1 })"
          @click="opened = place"
        />
        <IconButton
          class="earlier"
          :icon="ChevronLeft"
          :label="t('echo.cards.earlier', { number: place + 1 })"
          :disabled="place === 0"
          @click="move(place, -1)"
        />
        <IconButton
          class="later"
          :icon="ChevronRight"
          :label="t('echo.cards.later', { number: place + 1 })"
          :disabled="place === cards.length - 1"
          @click="move(place, 1)"
        />
        <IconButton
          :icon="Copy"
          :label="t('echo.cards.duplicate', { number: place + 1 })"
          :disabled="isFull"
          @click="duplicate(place, card)"
        />
        <IconButton
          class="remove"
          :icon="Trash2"
          :label="t('echo.cards.remove', { number: place + 1 })"
          :disabled="cards.length === 1"
          @click="remove(place)"
        />
      </div>
    </li>
    <li v-if="listed.packId">
      <button class="button quiet add" :disabled="isFull" @click="add">
        <Plus />{{ isFull ? t('echo.cards.full', { max: MAX_CARDS }) : t('echo.cards.add') }}
      </button>
    </li>
  </ol>
  <CardDialog
    v-if="opened !== undefined"
    v-model:place="opened"
    :cards="cards"
    @change="change('changed', opened, cards.with(opened, $event))"
    @close="opened = undefined"
  />
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(132px, 1fr));
  gap: var(--space-5);
}
.editable {
  cursor: pointer;
}
.tools {
  display: flex;
  justify-content: space-between;
  margin-top: 2px;
}
.tools .button {
  width: 26px;
}
.button.add {
  flex-direction: column;
  width: 100%;
  aspect-ratio: 100 / 146;
  border: 1px dashed var(--line-strong);
  border-radius: 7px;
}
</style>
