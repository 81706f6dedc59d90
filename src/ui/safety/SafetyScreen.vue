<script setup lang="ts">
import { useRouter } from 'vue-router'
import SegmentedField from '@/ui/components/SegmentedField.vue'
import { t } from '@/ui/i18n'
import BackupsPanel from './BackupsPanel.vue'
import BinPanel from './BinPanel.vue'

const SECTIONS = ['backups', 'bin'] as const

defineProps<{ section?: string }>()
const router = useRouter()
</script>

<template>
  <div class="page stack">
    <div class="row wrap">
      <h1 class="title grow">{{ t('command.safety') }}</h1>
      <SegmentedField
        :model-value="section === 'bin' ? 'bin' : 'backups'"
        :label="t('command.safety')"
        :choices="SECTIONS.map((value) => ({ value, text: t(`safety.section.${value}`) }))"
        @update:model-value="router.replace({ name: 'safety', params: { section: $event } })"
      />
    </div>
    <BinPanel v-if="section === 'bin'" />
    <BackupsPanel v-else />
  </div>
</template>
