<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import SectionedPage from '@/ui/kit/SectionedPage.vue'
import { t } from '@/ui/kit/i18n'
import SoloPlay from './SoloPlay.vue'

const DecksScreen = defineAsyncComponent(() => import('./decks/DecksScreen.vue'))

const SECTIONS = ['play', 'decks'] as const

defineProps<{ section?: string }>()
</script>

<template>
  <SectionedPage
    :title="t('command.echo')"
    :sections="SECTIONS"
    :section="section"
    :name-of="(it) => t(`echo.tab.${it}`)"
  >
    <template #play><SoloPlay /></template>
    <template #decks><DecksScreen /></template>
  </SectionedPage>
</template>
