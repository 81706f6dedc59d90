<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useRouter } from 'vue-router'
import SegmentedField from '@/ui/components/SegmentedField.vue'
import { t } from '@/ui/i18n'
import SoloPlay from './SoloPlay.vue'

const DecksScreen = defineAsyncComponent(() => import('./decks/DecksScreen.vue'))

const SECTIONS = ['play', 'decks'] as const

defineProps<{ section?: string }>()
const router = useRouter()
</script>

<template>
  <div class="page stack">
    <div class="row wrap">
      <h1 class="title grow">{{ t('command.echo') }}</h1>
      <SegmentedField
        :model-value="section === 'decks' ? 'decks' : 'play'"
        :label="t('command.echo')"
        :choices="SECTIONS.map((value) => ({ value, text: t(`echo.tab.${value}`) }))"
        @update:model-value="router.replace({ name: 'echo', params: { section: $event } })"
      />
    </div>
    <DecksScreen v-if="section === 'decks'" />
    <SoloPlay v-else />
  </div>
</template>
