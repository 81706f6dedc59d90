<script setup lang="ts">
import { computed } from 'vue'
import { citationOf } from '@/core/catalogue/citation'
import type { Entry } from '@/core/catalogue/entry'
import { say } from '@/ui/kit/i18n'

const props = defineProps<{ entry: Entry }>()
const citation = computed(() => citationOf(props.entry))
</script>

<template>
  <cite v-if="citation" class="muted small">{{ say(citation) }}</cite>
</template>

<style scoped>
cite {
  font-weight: normal;
}
:not(h3) + cite {
  margin-left: var(--space-3);
}
</style>
