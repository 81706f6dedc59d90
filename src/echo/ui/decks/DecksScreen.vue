<script setup lang="ts">
import { FolderOpen, Plus } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import { useDecks, type ListedDeck } from '@/echo/ui/decks'
import { dotted, say, t } from '@/ui/kit/i18n'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { useDeckEdits } from './deck-edits'
import DeckDetail from './DeckDetail.vue'

const workspace = useWorkspace()
const decks = useDecks()
const edits = useDeckEdits()

const root = useTemplateRef('root')
const chosen = ref<string>()
const shown = computed(() => decks.all.find(({ key }) => key === chosen.value) ?? decks.all[0])

function noteOn({ deck, packId }: ListedDeck): string {
  const pack = workspace.data.get('pack', packId)
  return dotted([t('echo.decks.cards', { count: deck.cards.length }), ...(pack ? [pack.name] : [])])
}

async function focusChosen(): Promise<void> {
  await nextTick()
  root.value?.querySelector<HTMLElement>('.deck[aria-current=true]')?.focus()
}

async function openToName(key: string): Promise<void> {
  chosen.value = key
  await focusChosen()
  const name = root.value?.querySelector('input')
  name?.focus()
  name?.select()
}

async function importPack(): Promise<void> {
  chosen.value = (await edits.importPack()) ?? chosen.value
  await focusChosen()
}

async function remove(listed: ListedDeck): Promise<void> {
  edits.remove(listed)
  await focusChosen()
}
</script>

<template>
  <div ref="root" class="stack">
    <div class="decks">
      <ul :aria-label="t('echo.decks.list')" class="scrolls">
        <li v-for="listed in decks.all" :key="listed.key">
          <button
            class="deck surface hoverable"
            :aria-current="listed === shown"
            @click="chosen = listed.key"
          >
            <span class="row">
              <span class="strong truncate grow">{{ say(listed.deck.name) }}</span>
              <SourceBadge :source="listed.deck.source" />
            </span>
            <span class="muted small truncate">{{ noteOn(listed) }}</span>
          </button>
        </li>
      </ul>
      <div class="stack tight">
        <button class="button compact" @click="openToName(edits.create())">
          <Plus />{{ t('echo.decks.new') }}
        </button>
        <button class="button compact" @click="importPack">
          <FolderOpen />{{ t('library.pack.import') }}
        </button>
      </div>
    </div>
    <DeckDetail
      v-if="shown"
      :listed="shown"
      @copy="openToName(edits.copy(shown.deck))"
      @remove="remove(shown)"
    />
  </div>
</template>

<style scoped>
.decks {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  gap: var(--space-5);
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(clamp(140px, 16%, 220px), 1fr));
  gap: var(--space-3);
  max-height: 156px;
}
.deck {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  width: 100%;
  height: 58px;
  padding: 0 10px;
  border-left: 3px solid var(--line-strong);
  outline-offset: -2px;
}
.deck[aria-current='true'] {
  border-color: var(--accent);
}
</style>
