<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { ref } from 'vue'
import { t } from './i18n'

/** What few people need, such as a seed, out of sight until it is asked for. */
const isOpen = ref(false)
</script>

<template>
  <div class="row wrap tight">
    <button type="button" class="button quiet compact" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      {{ t('common.advanced') }}<component :is="isOpen ? ChevronLeft : ChevronRight" />
    </button>
    <slot v-if="isOpen" />
  </div>
</template>
