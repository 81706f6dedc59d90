<script setup lang="ts">
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import { choicesOf, t } from '@/ui/kit/i18n'

const ARMS = ['leftArm', 'rightArm'] as const

const arm = defineModel<(typeof ARMS)[number]>({ required: true })
</script>

<template>
  <div class="field">
    <span class="label">{{ t('halo.leadArm') }}</span>
    <SegmentedField v-model="arm" :label="t('halo.leadArm')" :choices="choicesOf(ARMS, 'halo.leadArm')" />
  </div>
</template>
