<script setup lang="ts">
import { toRef } from 'vue'
import type { Fighter } from '@/core/fight/fight'
import { t } from '@/ui/kit/i18n'
import { usePoints } from './points'

const props = defineProps<{ fighters: readonly Fighter[] }>()
const points = usePoints(toRef(props, 'fighters'))
</script>

<template>
  <span v-if="points" class="tag muted">{{ t('bands.points', { points }) }}</span>
</template>
