<script setup lang="ts">
import SectionedPage from '@/ui/kit/SectionedPage.vue'
import { t } from '@/ui/kit/i18n'
import BackupsPanel from './BackupsPanel.vue'
import BinPanel from './BinPanel.vue'

const SECTIONS = ['backups', 'bin'] as const

defineProps<{ section?: string }>()
</script>

<template>
  <SectionedPage
    :title="t('command.safety')"
    :sections="SECTIONS"
    :section="section"
    :name-of="(it) => t(`safety.section.${it}`)"
  >
    <template #backups><BackupsPanel /></template>
    <template #bin><BinPanel /></template>
  </SectionedPage>
</template>
