<script setup lang="ts">
import { describePrerequisite, type Prerequisite } from '@/games/halo/rules/advancement/prerequisite'
import { t } from '@/ui/kit/i18n'
import { usePrerequisiteChoices } from './prerequisite-choices'
import PrerequisiteRows from './PrerequisiteRows.vue'

defineProps<{ label: string }>()
const prerequisites = defineModel<Prerequisite[]>({ required: true })
const { nameOf } = usePrerequisiteChoices()
</script>

<template>
  <div class="stack tight" role="group" :aria-label="label">
    <PrerequisiteRows v-model="prerequisites" :depth="0" />
    <p v-if="prerequisites.length > 0" class="muted small">
      {{
        t('halo.prerequisite.reading', { all: prerequisites.map((it) => describePrerequisite(it, nameOf)) })
      }}
    </p>
  </div>
</template>
