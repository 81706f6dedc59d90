<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import type { Fight } from '@/core/fight/fight'
import { t } from '@/ui/kit/i18n'

/** The way back to a fight that is under way. */
defineProps<{ id: string; fight: Fight }>()
</script>

<template>
  <p class="notice calm">
    <Swords />
    <span class="grow"><slot /></span>
    <RouterLink class="button compact" :to="{ name: 'fight', params: { id } }">
      {{ t(fight.phase === 'review' ? 'fight.toReview' : 'fight.resume') }}
    </RouterLink>
  </p>
</template>
