<script setup lang="ts">
import { computed } from 'vue'
import { writeMatricule } from '@/formats/matricule/matricule-file'
import type { PdfJob } from '@/host/pdf-runner'
import { DECK_LAYOUT } from '@/print/decks'
import type { Deck } from '@/core/echo/deck'
import { say, t } from '@/ui/kit/i18n'
import { useRemembered } from '@/ui/features/print/choices'
import PageSwitches from '@/ui/features/print/PageSwitches.vue'
import PdfDialog from '@/ui/features/print/PdfDialog.vue'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { usePreferences } from '@/ui/features/workspace/preferences'

const props = defineProps<{ deck: Deck }>()
const emit = defineEmits<{ close: [] }>()

const campaign = useCampaign()
const preferences = usePreferences()
const { remembered, language } = useRemembered()

const title = computed(() => t('echo.print.title', { count: 1, name: say(props.deck.name) }))

/** The worker prints from files, and a deck travels in a pack, of whatever game. */
const job = computed((): PdfJob => {
  const { deck } = props
  const data = { game: campaign.current.game, name: deck.name, entries: [], tables: {}, decks: [deck] }
  return {
    bytes: writeMatricule({ content: 'pack', records: [{ id: deck.id, type: 'pack', data }] }),
    options: {
      layout: DECK_LAYOUT,
      paper: preferences.chosen.paper,
      language: language.value,
      ink: remembered.value.ink,
    },
  }
})
</script>

<template>
  <PdfDialog :subject="title" :preview="job" :whole="() => ({ ...job, title })" @close="emit('close')">
    <div class="stack">
      <p>{{ t('echo.print.contents', { count: deck.cards.length }) }}</p>
      <PageSwitches v-model:language="language" v-model:ink="remembered.ink" />
      <p class="muted small">{{ t('echo.print.hint') }}</p>
    </div>
  </PdfDialog>
</template>
